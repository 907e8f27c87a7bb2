"""Prints the Debian package's copyright file, in the machine-readable format, from resources/licences.

A work's licence is the last column of the table in README.md there: either one that every Debian system has,
or a name and a link to its text.
"""

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

LICENCES = Path(__file__).resolve().parents[1] / "resources" / "licences"
LINK = re.compile(r"\[([^]]*)\]\(([^)]*)\)")
# Debian's name for each licence that it keeps in /usr/share/common-licenses.
COMMON = {
    "Apache-2.0": "Apache-2.0", "CC0-1.0": "CC0-1.0", "GPL": "GPL-1+", "GPL-2.0": "GPL-2",
    "GPL-2.0-or-later": "GPL-2+", "GPL-3.0": "GPL-3", "GPL-3.0-or-later": "GPL-3+", "LGPL-2.1": "LGPL-2.1",
    "LGPL-3.0": "LGPL-3", "MPL-2.0": "MPL-2.0",
}


@dataclass
class Work:
    title: str
    use: str
    holders: str
    # Each licence that it may be passed on under, by name, with its text.
    licences: dict[str, str]


def common_text(name: str) -> str:
    later = ", or at your option any later version" if name.endswith("+") else ""
    path = f"/usr/share/common-licenses/{name.rstrip('+')}"
    return f"The terms are those of this licence{later}.\nOn Debian systems its full text is in {path}."


def licences_in(cell: str, folder: Path) -> dict[str, str]:
    names = re.split("[,:]", cell)[0]
    files = [folder / target for _, target in LINK.findall(cell) if "://" not in target]
    # Notices of one kind differ in whom they name, so each is known by its file.
    given = {names if file.stem == names.lower() else file.stem: file for file in files}
    if given.keys() - COMMON.keys():
        return {name: file.read_text(encoding="utf-8") for name, file in given.items()}
    if names == "Public domain":
        return {"public-domain": "Its authors have placed the work in the public domain."}
    if not set(names.split(" or ")) <= COMMON.keys():
        raise ValueError(f"the licence '{cell}' needs a link to its text in {folder}")
    return {COMMON[name]: common_text(COMMON[name]) for name in names.split(" or ")}


def plain(markdown: str) -> str:
    return LINK.sub(r"\1", markdown).replace("`", "")


def works_in(readme: str, folder: Path) -> list[Work]:
    rows = [[cell.strip() for cell in line.strip("|").split("|")]
            for line in readme.splitlines() if line.startswith("|")]
    return [Work(plain(title), plain(use), plain(holders), licences_in(licence, folder))
            for title, use, holders, licence in rows[2:]]


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 78, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def field(name: str, first: str, text: str = "") -> str:
    lines = [f"{name}: {first}".rstrip()] + [f" {line.rstrip() or '.'}" for line in text.splitlines()]
    return "\n".join(lines) + "\n"


def copyright_file(folder: Path) -> str:
    readme = (folder / "README.md").read_text(encoding="utf-8")
    works = works_in(readme, folder)
    linked = {target for _, target in LINK.findall(readme)} | {"README.md"}
    if unused := sorted(file.name for file in folder.iterdir() if file.name not in linked):
        raise ValueError(f"no work in {folder / 'README.md'} links to {', '.join(unused)}")

    choices = [" or ".join(work.licences) for work in works]
    holders = [wrapped(work.holders, "  ") for work in works if work.holders != "None"]
    sources = [wrapped(f"* {work.title}. {work.use}. Copyright: {work.holders}. Licence: {choice}.", "  ")
               for work, choice in zip(works, choices)]
    notes = [wrapped(plain(part)) for part in readme.strip().split("\n\n") if not part.startswith(("#", "|"))]
    texts = {"GPL-3+": common_text("GPL-3+")} | {name: text.strip("\n") for work in works
                                                 for name, text in work.licences.items()}
    return "\n".join([
        field("Format", "https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/")
        + field("Upstream-Name", "Inkling"),
        field("Files", "*") + field("Copyright", "2026 the Inkling developers") + field("License", "GPL-3+"),
        field("Files", "words.txt resources/languages/*")
        + field("Copyright", "2026 the Inkling developers", "\n".join(dict.fromkeys(holders)))
        # After a comma, "and" binds less tightly than "or".
        + field("License", ", and ".join(dict.fromkeys(["GPL-3+", *choices])))
        + field("Comment", "", "\n\n".join([notes[0], "\n".join(sources), *notes[1:]])),
        *(field("License", name, text) for name, text in texts.items())])


if __name__ == "__main__":
    sys.stdout.buffer.write(copyright_file(LICENCES).encode())
