"""Reading and writing the generator's text files."""

from collections.abc import Iterable
from pathlib import Path


class DataError(Exception):
    """A source or a correction that the generator cannot use."""


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(line + "\n" for line in lines).encode("utf-8"))


def installed(path: Path, package: str) -> Path:
    """A file that a Debian package installs."""
    if not path.is_file():
        raise DataError(f"{path} is missing: install the Debian package {package}")
    return path


def read_source(path: Path, package: str, encoding: str = "utf-8-sig") -> list[str]:
    return installed(path, package).read_text(encoding=encoding).splitlines()
