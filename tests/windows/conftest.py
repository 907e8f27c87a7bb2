import json
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[1] / "desktop"))
from desktop import Desktop  # noqa: E402
from program import Program  # noqa: E402
from wine import ScreenReader, Wine  # noqa: E402


@pytest.fixture(scope="session")
def desktop():
    started = Desktop("1920x1440")
    yield started
    started.close()


@pytest.fixture(scope="session")
def wine(desktop):
    started = Wine(Path(desktop.home) / "wine")
    yield started
    started.close()


@pytest.fixture(scope="session")
def installed(wine):
    """The folder into which the installer has put Inkling."""
    return wine.install(wine.drive_c / "Игры" / "Inkling")


@pytest.fixture(scope="session")
def reader(wine):
    started = ScreenReader(wine)
    yield started
    started.close()


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "history"


@pytest.fixture
def launch(wine, reader, installed, data_dir):
    """Starts the installed program on a scratch history, and afterwards checks that it did not crash."""
    programs = []

    def start(*arguments, program=installed / "inkling.exe", history=True, **options):
        arguments += ("--data-dir", data_dir) if history else ()
        programs.append(Program(wine, reader, program, *arguments, **options))
        return programs[-1].wait_for_window()

    yield start
    crashes = [program.errors() for program in programs if program.process.poll() != program.expected_status]
    for program in reversed(programs):
        program.kill()
    assert crashes == []


@pytest.fixture
def cli(wine, installed, data_dir):
    """Runs the installed terminal program on the same history."""
    def call(*arguments, history=True, **options):
        arguments += ("--data-dir", data_dir) if history else ()
        output = wine.run(installed / "inkling-cli.exe", *arguments, **options).stdout
        return json.loads(output) if "--json" in arguments else output

    return call
