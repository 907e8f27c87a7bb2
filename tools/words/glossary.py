"""Dictionaries from English. Their translations are base forms, and more homely than an encyclopaedia's."""

import gzip
import re
from collections import Counter

from .dictd import FOLDER
from .files import installed

# Remarks in brackets, Mueller's labels such as `_n.`, and the numbers of senses.
ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|<[^<>]*>|_\S+|\d+[.)]")


def counts(name: str, package: str) -> Counter[str]:
    """How often each word is a whole translation."""
    text = gzip.decompress(installed(FOLDER / f"{name}.dict.dz", package).read_bytes()).decode()
    translations = (part.strip(" .") for part in re.split("[,;\n]", ASIDE.sub(",", text)))
    return Counter(filter(str.isalpha, translations))
