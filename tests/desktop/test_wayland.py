"""A whole game on a Wayland compositor, with no X server anywhere."""

import io
import json
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from desktop import PATIENCE, Desktop, run, until
from window import Window, atspi

SWAY_CONFIG = """
xwayland disable
swaybg_command -
default_border none
output * resolution 470x660
input * repeat_rate 0
"""


class WaylandDesktop(Desktop):
    def start_display(self, _size):
        # Sway refuses to run as root. It alone runs as nobody, who may not be able to read the project.
        self.sway_home = Path(tempfile.mkdtemp(prefix="inkling-sway-", dir="/tmp"))
        config, log = self.sway_home / "config", self.sway_home / "log"
        config.write_text(SWAY_CONFIG)
        environment = {"PATH": os.defpath, "HOME": self.sway_home, "XDG_RUNTIME_DIR": self.sway_home,
                       "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        user = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in self.sway_home, config:
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        with log.open("w") as errors:
            # The flag lets it start beside Nvidia's driver, of which it uses nothing here.
            sway = self.start("sway", "--unsupported-gpu", "--config", config,
                              cwd="/", stderr=errors, env=environment, **user)

        def socket(pattern):
            assert sway.poll() is None, log.read_text()
            return str(next(self.sway_home.glob(pattern), ""))

        os.environ.pop("DISPLAY", None)
        os.environ.update(WAYLAND_DISPLAY=until(lambda: socket("wayland-?"), log.read_text),
                          SWAYSOCK=until(lambda: socket("sway-ipc.*"), log.read_text))
        until(lambda: self.ask("get_outputs"), log.read_text)
        # Keys are lost if they come while a program is still finding the first keyboard.
        self.keys()
        until(lambda: self.ask("get_inputs"), "a keyboard")

    def ask(self, question):
        return json.loads(run("swaymsg", "--raw", "--type", question) or "null")

    def keys(self, *arguments):
        """Each wtype is a keyboard with a layout of its own, which must stay until its keys have been read.

        So it is left waiting for input, and the caller waits for the keys' effect before it sends others.
        GTK overlooks a layout's last key when it matches shortcuts, so that is one which is never pressed.
        """
        self.start("wtype", *arguments, "-", "-k", "Shift_L", stdin=subprocess.PIPE)

    def close(self):
        super().close()
        shutil.rmtree(self.sway_home, ignore_errors=True)


class WaylandWindow(Window):
    def active_window(self):
        frames = [node for node in self.application if node is not None]
        return any(frame.getState().contains(atspi().STATE_ACTIVE) for frame in frames)


@pytest.fixture(scope="session", autouse=True)
def desktop():
    started = WaylandDesktop()
    yield started
    started.close()


def screenshot():
    done = subprocess.run(["grim", "-t", "ppm", "-"], capture_output=True, check=True, timeout=PATIENCE)
    return Image.open(io.BytesIO(done.stdout))


def pixels_of(colour):
    return sum(count for count, found in screenshot().getcolors(1 << 24) if bytes(found).hex() == colour[1:])


def test_a_whole_game_is_played_drawn_and_copied(desktop, launch):
    window = launch("--secret", "pause", kind=WaylandWindow)
    assert pixels_of("#2f7d4f") < 6000

    desktop.keys("earthx", "-k", "Return")
    window.has_row(1, "EARTH YG---")
    desktop.keys("pausx", "-k", "BackSpace", "e", "-k", "Return")
    window.has_row(2, "PAUSE GGGGG")
    window.sees("Copy result")
    until(lambda: pixels_of("#2f7d4f") > 6000, "green tiles on the screen")

    desktop.keys("-M", "ctrl", "c", "-m", "ctrl")
    copied = until(lambda: run("wl-paste", "--no-newline"), "the copy")
    assert copied.splitlines()[2:4] == ["🟨🟩⬜⬜⬜", "🟩🟩🟩🟩🟩"]

    desktop.keys("-M", "ctrl", "q", "-m", "ctrl")
    assert window.process.wait(PATIENCE) == 0, window.errors()
