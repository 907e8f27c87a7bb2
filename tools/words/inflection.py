"""Tells English inflected forms from the words that they are forms of."""

from .wordnet import WordNet

# For each part of speech: an ending, and what the base form has in its place.
PLURAL = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))
ENDINGS = {
    "noun": PLURAL,
    "verb": (*PLURAL[:3], ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")),
    "adjective": (("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")),
    "adverb": (),
}


def regular_bases(word: str, part: str) -> list[str]:
    """What the word would be a regular form of, whether or not those are words."""
    bases = []
    for ending, replacement in ENDINGS[part]:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or (ending == "s" and stem.endswith("s")):
            continue
        bases.append(stem + replacement)
        if not replacement and ending != "s" and stem[-1] == stem[-2]:
            bases.append(stem[:-1])
    return bases


def bases(word: str, part: str, wordnet: WordNet) -> list[str]:
    """The words of that part of speech of which this one is a form."""
    return [base for base in wordnet.irregular_bases(word, part) + regular_bases(word, part)
            if wordnet.senses(base, part)]


def is_plural_or_past(word: str, known: set[str], wordnet: WordNet) -> bool:
    """True of the regular -s and -ed forms, which setters avoid. Not of women, began, taller or going."""
    if not word.endswith(("s", "ed")):
        return False
    return bool(known.intersection(regular_bases(word, "verb")) or bases(word, "noun", wordnet)
                or bases(word, "verb", wordnet))


def is_inflected(word: str, known: set[str], wordnet: WordNet) -> bool:
    """True of plurals, comparatives and -s, -ed and -ing forms, but not of irregular pasts (began)."""
    if known.intersection(regular_bases(word, "verb")) or bases(word, "noun", wordnet):
        return True
    if word.endswith(("ed", "ing")) and bases(word, "verb", wordnet):
        return True
    return bool(bases(word, "adjective", wordnet)) and not wordnet.senses(word, "noun")
