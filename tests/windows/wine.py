"""A private Windows, under Wine, on the desktop that this process's environment names."""

import json
import os
import select
import subprocess
from pathlib import Path

from desktop import PATIENCE

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("INKLING_BUILD_DIR", ROOT / "build-windows")).resolve()
SILENT = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Wine:
    def __init__(self, prefix):
        prefix.mkdir(exist_ok=True)
        self.drive_c = prefix / "drive_c"
        self.environment = {**os.environ, "WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LANG": "C.UTF-8",
                            "WINEDLLOVERRIDES": "mscoree,mshtml,winepulse.drv=;winemenubuilder.exe=d"}
        # Both leave programs running, which would hold any pipe open.
        for command in ["wineserver", "--persistent"], ["wine", "wineboot"]:
            subprocess.run(command, env=self.environment, check=True, timeout=20 * PATIENCE, **SILENT)

    @staticmethod
    def path(file):
        """As Windows names it."""
        return "Z:" + str(file).replace("/", "\\")

    def command(self, program, arguments):
        words = [self.path(word) if isinstance(word, Path) else str(word) for word in arguments]
        return ["wine", str(program), *words]

    def start(self, program, *arguments, env=None, **options):
        """Arguments that are Paths arrive as Windows names them."""
        return subprocess.Popen(self.command(program, arguments), env={**self.environment, **(env or {})},
                                **{**SILENT, **options})

    def run(self, program, *arguments, env=None, input="", check=True, **options):
        done = subprocess.run(self.command(program, arguments), env={**self.environment, **(env or {})},
                              input=input, capture_output=True, text=True, timeout=4 * PATIENCE, **options)
        assert done.returncode == 0 or not check, done
        return done

    def set_number(self, key, name, value):
        """In the player's part of the registry."""
        self.run("reg", "add", rf"HKCU\{key}", "/v", name, "/t", "REG_DWORD", "/d", value, "/f")

    def set_dark(self, dark):
        self.set_number(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize", "AppsUseLightTheme",
                        int(not dark))

    def set_text_size(self, percent):
        self.set_number(r"Software\Microsoft\Accessibility", "TextScaleFactor", percent)

    def set_scale(self, percent):
        """For programs that start afterwards."""
        self.set_number(r"Control Panel\Desktop", "LogPixels", 96 * percent // 100)

    def install(self, folder):
        [installer] = BUILD.glob("inkling-*-setup.exe")
        self.run(installer, "/S", "/D=" + self.path(folder))
        return folder

    def close(self):
        """Ends the programs of this prefix, and of no other."""
        for option in "--kill", "--wait":
            subprocess.run(["wineserver", option], env=self.environment, **SILENT)


class ScreenReader:
    """Puts requests to screen_reader.cpp."""

    def __init__(self, wine):
        self.process = wine.start(BUILD / "screen_reader.exe", stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  encoding="utf-8")
        self.ask("alerts")

    def ask(self, *request):
        print(*request, file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], 4 * PATIENCE)[0], f"no answer to {request}"
        return json.loads(self.process.stdout.readline())

    def close(self):
        self.process.kill()
        self.process.wait()
