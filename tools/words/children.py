"""The words of `--vocabulary children`. No source tells what a child knows, so they are model-labelled."""

from . import corrections
from .files import DataError
from .language import Language

LENGTHS = range(3, 8)


def words(code: str) -> set[str]:
    return corrections.entries(code, "children.txt")


def checked(language: Language, accepted: set[str]) -> set[str]:
    """The words, if each is accepted in this very spelling and none may offend."""
    chosen = words(language.code)
    patterns = [corrections.Patterns(language.code, name) for name in ("block.txt", "offensive.txt")]
    unfit = [word for word in sorted(chosen) if word not in accepted or language.length(word) not in LENGTHS
             or any(word in pattern for pattern in patterns)]
    if unfit:
        raise DataError(f"children.txt: not accepted, blocked, or of a wrong length: {' '.join(unfit)}")
    return chosen
