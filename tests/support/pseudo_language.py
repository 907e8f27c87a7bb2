"""A made-up translation of every sentence, which shows text that was missed or that has no room to grow."""

import functools
import re
import subprocess
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[2]
FOLDER = tempfile.TemporaryDirectory(prefix="inkling-pseudo-")
ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")
# Blanks, mnemonics and options keep their spelling.
KEPT = re.compile(r"(\{[^}]*\}|&\w|--[\w-]+)")


@functools.cache
def template():
    file = Path(FOLDER.name) / "inkling.pot"
    subprocess.run([ROOT / "tools/make-template", file], check=True)
    return file


def disguised(english):
    parts = KEPT.split(english)
    parts[::2] = [part.translate(ACCENTS) for part in parts[::2]]
    # The brackets are a part of the two fifths by which a translation may be longer.
    padding = "ñ" * max(0, len("".join(parts[::2])) * 2 // 5 - 2)
    if not any(character.isalpha() for character in "".join(parts[::2])):
        return english
    text = "".join(parts).rstrip("\n")
    padding = " ".join(padding[at:at + 7] for at in range(0, len(padding), 8))
    return f"⟦{text}{padding}⟧" + english[len(english.rstrip("\n")):]


@functools.cache
def pseudo_catalogue():
    """The compiled catalogue, for the variable INKLING_CATALOGUE."""
    catalogue = polib.pofile(str(template()))
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8",
                          "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
        else:
            entry.msgstr = disguised(entry.msgid)
    source, compiled = Path(FOLDER.name) / "pseudo.po", Path(FOLDER.name) / "pseudo.mo"
    catalogue.save(str(source))
    subprocess.run(["msgfmt", "--check-format", source, "-o", compiled], check=True)
    return compiled


def untranslated(text):
    """The words that stand outside every translated sentence."""
    while (outer := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = outer
    return re.findall(r"[^\W\d_]+", text)
