"""A shell in a real terminal emulator, tmux, whose screen can be read as a player sees it."""

import shlex
import subprocess
import tempfile
import time

from player import PATIENCE


class Emulator:
    def __init__(self, player, columns=80, rows=24):
        self.player = player
        # The path of a socket must be short.
        self.folder = tempfile.TemporaryDirectory(prefix="inkling-")
        self.tmux("new-session", "-d", "-x", columns, "-y", rows,
                  "env", "PS1=shell>", "HISTFILE=", "bash", "--norc", "--noediting",
                  ";", "set", "status", "off")
        self.resize(columns, rows)
        self.ends_with("shell>")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tmux("kill-server")
        self.folder.cleanup()

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{self.folder.name}/tmux", *map(str, arguments)]
        return subprocess.run(command, env=self.player.env, cwd=self.player.home, check=True,
                              stdout=subprocess.PIPE, encoding="utf-8", timeout=PATIENCE).stdout

    def start(self, *arguments, env=()):
        self.enter(shlex.join(["env", *env, *map(str, [self.player.program, *arguments])]))

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def enter(self, *lines):
        self.type("".join(line + "\r" for line in lines))

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options).rstrip()

    def scrollback(self):
        return self.screen("-J", "-S", "-")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(screen := self.screen()):
            assert time.monotonic() < deadline, screen
            time.sleep(0.02)
        return screen

    def ends_with(self, text):
        return self.until(lambda screen: screen.endswith(text))

    def asks(self, prompt, *beside):
        return self.until(lambda screen: screen.endswith(prompt) and all(text in screen for text in beside))

    def is_sane(self, status):
        """True if the shell has its screen and its echo back, and the program ended with that status."""
        self.ends_with("shell>")
        self.enter("echo status $?; stty -a | grep -oE -- '-?\\<(icanon|echo)\\>' | xargs echo modes")
        screen = self.until(lambda screen: "\nmodes " in screen and screen.endswith("shell>"))
        return (screen.endswith(f"status {status}\nmodes icanon echo\nshell>")
                and self.tmux("display", "-p", "#{alternate_on}") == "0\n")
