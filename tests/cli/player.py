"""Runs the real inkling-cli as a player or a script would, never near the real home folder."""

import json
import os
import pty
import re
import resource
import select
import subprocess
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("INKLING_BUILD_DIR", SOURCE / "build")).resolve()
SANITIZED = re.search(r"^INKLING_SANITIZE:STRING=.", (BUILD / "CMakeCache.txt").read_text(), re.M) is not None
PATIENCE = 60
ESC = "\x1b"
ANIMALS = "horse mouse tiger zebra sheep camel otter whale snake eagle goose koala".split()


def marks(guess, secret):
    """A second scorer, written plainly."""
    spare = [s for g, s in zip(guess, secret) if g != s]
    result = ""
    for g, s in zip(guess, secret):
        result += "G" if g == s else "Y" if g in spare else "-"
        if result[-1] == "Y":
            spare.remove(g)
    return result


def tiles(word, pattern):
    colours = {"G": 102, "Y": 103, "-": 107}
    return "".join(f"{ESC}[30;{colours[mark]}m {letter} {ESC}[0m" for letter, mark in zip(word, pattern))


def rows(output):
    return re.findall(r"^\w+ [GY-]{3,10}$", output, re.M)


def header(output):
    return re.search(r"^Inkling .*", output, re.M).group()


def limit(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


class Player:
    def __init__(self, home):
        home.mkdir(parents=True)
        self.home = home
        self.program = BUILD / "inkling-cli"
        self.history = home / ".local/share/inkling/history.sqlite3"
        self.prefix = []
        self.env = {
            "HOME": str(home), "PATH": os.environ["PATH"], "TZ": "UTC",
            # faketime is preloaded before the sanitizer's runtime. A finding must not pass for exit status 1.
            "ASAN_OPTIONS": "verify_asan_link_order=0:exitcode=99", "UBSAN_OPTIONS": "exitcode=99",
        }

    def at(self, moment, zone="UTC"):
        """Later runs start at this local time."""
        # Not the faketime command, which fails on a semaphore that any killed program may have left.
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))
        self.env.update(LD_PRELOAD=str(library), FAKETIME=f"@{moment}:00", TZ=zone,
                        FAKETIME_DONT_FAKE_MONOTONIC="1", FAKETIME_FORCE_MONOTONIC_FIX="0")
        return self

    def write(self, name, words):
        (self.home / name).write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
        return name

    def start(self, *arguments, **options):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*self.prefix, self.program, *map(str, arguments)], cwd=self.home,
                                env=self.env, **{**streams, **options})

    def run(self, *arguments, typed=(), status=0, **options):
        """Returns standard output and standard error, which have to be UTF-8."""
        text = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
        with self.start(*arguments, **options) as process:
            try:
                out, err = process.communicate(text if process.stdin else None, timeout=PATIENCE)
            finally:
                process.kill()
        assert process.returncode == status, err
        return (out or b"").decode(), err.decode()

    def out(self, *arguments, **options):
        """Standard output of a run that has nothing to warn of."""
        out, err = self.run(*arguments, **options)
        assert err == ""
        return out

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options)[0])

    def error(self, *arguments, status, **options):
        """The one line of a run that fails."""
        err = self.run(*arguments, status=status, **options)[1]
        assert err.startswith("inkling-cli: ") and err.count("\n") == 1 and ESC not in err
        return err

    def words(self, *arguments):
        return self.out("words", *arguments).split()

    def games(self):
        self.run("export", "all.json")
        return json.loads((self.home / "all.json").read_text(encoding="utf-8"))["games"]


class Reader:
    """Reads a running program's output as it comes."""

    def __init__(self, descriptor):
        self.descriptor = descriptor
        self.seen = b""
        self.passed = 0

    def more(self, deadline):
        assert select.select([self.descriptor], [], [], max(0, deadline - time.monotonic()))[0], self.seen
        chunk = os.read(self.descriptor, 65536)
        self.seen += chunk
        return chunk

    def expect(self, text):
        deadline = time.monotonic() + PATIENCE
        while (found := self.seen.find(text.encode(), self.passed)) < 0:
            assert self.more(deadline), self.seen
        self.passed = found + len(text.encode())


class Terminal(Reader):
    """The program on a pseudo-terminal of its own, where Ctrl+C sends a signal."""

    def __init__(self, player, *arguments, **options):
        keyboard, self.device = pty.openpty()
        super().__init__(keyboard)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        self.process = player.start(*arguments, start_new_session=True, preexec_fn=self.take_terminal,
                                    **{**streams, **options})

    def take_terminal(self):
        os.close(os.open(os.ttyname(self.device), os.O_RDWR))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        os.close(self.descriptor)
        os.close(self.device)

    def type(self, text):
        os.write(self.descriptor, text.encode())

    def finish(self, status=0):
        """All that the terminal showed."""
        assert self.process.wait(PATIENCE) == status
        while select.select([self.descriptor], [], [], 0.05)[0]:
            self.more(time.monotonic())
        return self.seen.decode().replace("\r\n", "\n")
