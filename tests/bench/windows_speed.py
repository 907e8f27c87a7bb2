#!/usr/bin/python3 -B
"""Measures inkling.exe beside an empty wxFrame, under Wine and Xvfb. Run `tools/windows empty_frame` first.

A moment is when the X server's pixels show it, so neither program is asked.
"""

import argparse
import ctypes
import statistics
import sys
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "windows"))
from desktop_speed import Keys  # noqa: E402
from desktop import PATIENCE, Desktop, until  # noqa: E402
from program import Program  # noqa: E402
from wine import BUILD, ScreenReader, Wine  # noqa: E402


class Image(ctypes.Structure):
    _fields_ = [("numbers", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Screen(Keys):
    def pixels(self, x, y, width, height):
        self.x11.XGetImage.restype = ctypes.POINTER(Image)
        image = self.x11.XGetImage(self.display, ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display)),
                                   x, y, width, height, ctypes.c_ulong(0xFFFFFF), 2)
        data = ctypes.string_at(image.contents.data, 4 * width * height)
        self.x11.XDestroyImage(image)
        return data


def milliseconds_until(condition, since):
    while not condition():
        assert time.monotonic() < since + PATIENCE, "nothing was painted"
        time.sleep(0.0005)
    return (time.monotonic() - since) * 1000


def summary(times):
    return f"{statistics.median(times):.1f} ms (least {min(times):.1f}, most {max(times):.1f})"


class Bench:
    def __init__(self, wine, build):
        self.wine = wine
        self.reader = ScreenReader(wine)
        self.screen = Screen()
        self.empty = [BUILD / "empty_frame.exe"]
        self.inkling = [build, "--data-dir", wine.drive_c / "history"]

    @contextmanager
    def running(self, command):
        program = Program(self.wine, self.reader, *command)
        try:
            yield program
        finally:
            program.kill()
            until(lambda: not any(self.screen.pixels(200, 200, 1, 1)), "an empty screen")
            time.sleep(0.3)

    def start_once(self, command, box, wanted):
        started = time.monotonic()
        with self.running(command):
            return milliseconds_until(lambda: self.screen.pixels(*box) == wanted, started)

    def start(self, runs):
        """Until the frame has its own colour, or Inkling's last key has its face and its drawing."""
        marks = []
        for command, name in (self.empty, "Empty"), (self.inkling, "Backspace"):
            # The first start makes the history, and shows how to play.
            with self.running(command) as program:
                program.wait_for_window()
            with self.running(command) as program:
                x, y = program.wait_for_window().middle_of(name)
                time.sleep(1)
                marks.append((command, (x - 8, y - 8, 16, 16), self.screen.pixels(x - 8, y - 8, 16, 16)))
        empty, ours = zip(*([self.start_once(*mark) for mark in marks] for _ in range(runs)))
        usual, least = (pick(ours) / pick(empty) for pick in (statistics.median, min))
        print(f"on screen: {summary(ours)} against {summary(empty)}, {usual:.2f}x (least {least:.2f}x)")

    def play(self, boards, scale):
        """Until the letter shows on the last board."""
        self.wine.set_scale(scale)
        # One that began at another scale would be given scaled positions.
        self.reader.close()
        self.reader = ScreenReader(self.wine)
        delays = []
        options = ["--practice", "--seed", 1, "--any-guess", "--boards", boards]
        with self.running(self.inkling + options) as program:
            program.wait_for_window()
            self.screen.press("Escape")
            time.sleep(2)
            prefix = f"Board {boards}, " * (boards > 1)
            for row, word in enumerate(["qwert", "yuiop", "asdfg", "hjklz", "xcvbn"], 1):
                for place, letter in enumerate(word, 1):
                    box = program.find(f"{prefix}Row {row}, letter {place}, empty").box
                    before = self.screen.pixels(*box)
                    delays.append(milliseconds_until(lambda: self.screen.pixels(*box) != before,
                                                     self.screen.press(letter)))
                    time.sleep(0.3)
                self.screen.press("Return")
                time.sleep(1.5)
        print(f"{boards} board(s) at {scale}%: key to paint {summary(delays)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=BUILD / "staged" / "inkling" / "inkling.exe")
    parser.add_argument("--runs", type=int, default=21, help="launches of each program")
    parser.add_argument("--only", choices=["start", "play"])
    arguments = parser.parse_args()
    desktop = Desktop("2732x1536")
    wine = Wine(Path(desktop.home) / "wine")
    try:
        bench = Bench(wine, arguments.program)
        if arguments.only != "play":
            bench.start(arguments.runs)
        if arguments.only != "start":
            for scale in 100, 200:
                for boards in 1, 8:
                    bench.play(boards, scale)
    finally:
        wine.close()
        desktop.close()


if __name__ == "__main__":
    main()
