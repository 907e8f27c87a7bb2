"""The Spanish words that are accepted as guesses and used for nothing else.

Hunspell's dictionary gives diminutives and attached pronouns to few words, and some nouns no plural.
"""

import re
from collections import Counter
from collections.abc import Iterable

from . import corrections
from .hunspell import Dictionary, Entry

CONJUGATION = frozenset("REIX")
DECLENSION = frozenset("SG")
MUCH_USED = 5000
LONGEST_ABBREVIATION = 4  # such as dcho, which has a feminine
NO_PLURAL = re.compile("([aeií]r|rse|mente|s)$|^.{,3}$")
PLAIN = str.maketrans("áéíóú", "aeiou")
ACCENTED = str.maketrans("aeiou", "áéíóú")
# The vowels of a syllable. The group is the one that would bear its accent.
SYLLABLE = re.compile("[iuü]*([aeoáéíóú])[iu]?|[iuü]?([iu])")
THIRD_PERSON = ("lo", "la", "los", "las")
PRONOUNS = ("me", "nos", "le", "les", *THIRD_PERSON)
SHORT_IMPERATIVES = {"poner": "pon", "tener": "ten", "venir": "ven", "hacer": "haz", "salir": "sal"}
OTHER_IMPERATIVES = {"decir": ["di"], "ir": ["ve"]}


def attach(verb: str, pronouns: str) -> str:
    """The stress stays where it was, and is written if two syllables now follow it."""
    if verb != verb.translate(PLAIN):
        return verb + pronouns
    syllables = list(SYLLABLE.finditer(verb))
    after_stress = 1 if len(syllables) > 1 and verb[-1] in "aeiouns" else 0
    if after_stress + len(SYLLABLE.findall(pronouns)) < 2:
        return verb + pronouns
    stressed = syllables[-1 - after_stress]
    place = max(stressed.start(1), stressed.start(2))
    return verb[:place] + verb[place].translate(ACCENTED) + verb[place + 1:] + pronouns


def _commands(infinitive: str, forms: set[str]) -> set[str]:
    """Those to tú and usted, which are the third persons of the present indicative and subjunctive."""
    def is_past(form: str) -> bool:
        return (form == infinitive[:-1] + "ba" or (form.endswith("ía") and form + "mos" in forms)
                or {form[:-2] + "ra", form[:-2] + "se"} <= forms)

    return {form for form in forms
            if form[-1] in "ae" and {form + "s", form + "n"} <= forms and not is_past(form)}


def with_pronouns(infinitive: str, forms: set[str]) -> set[str]:
    def attached(verbs: Iterable[str], reflexive: Iterable[str]) -> set[str]:
        pairs = [first + second for first in ("me", "nos", "se", *reflexive) for second in THIRD_PERSON]
        return {attach(verb, end) for verb in verbs for end in (*PRONOUNS, *reflexive, *pairs)}

    commands = _commands(infinitive, forms)
    theirs = "e" if infinitive.endswith("ar") else "a"  # the subjunctive's vowel
    polite = {form for form in commands if form.endswith(theirs)}
    familiar = (commands - polite).union(OTHER_IMPERATIVES.get(infinitive, []))
    if infinitive in SHORT_IMPERATIVES:
        familiar.add(SHORT_IMPERATIVES[infinitive])
    ours = {form for form in forms if form.endswith(theirs + "mos") and form == form.translate(PLAIN)
            and not form.startswith(infinitive)}
    gerunds = {form for form in forms if re.search("(a|ie|ye)ndo$", form)}
    return (attached({infinitive, *gerunds}, ["te", "se", "os"]) | attached(familiar, ["te"])
            | attached(polite | {form + "n" for form in polite}, ["se"])
            | attached([infinitive[:-1] + "d"], [])
            | {attach(form, end) for form in ours for end in ("le", "les", *THIRD_PERSON)})


def diminutives(word: str) -> set[str]:
    """In the singular. Where countries differ, as in pueblito and pueblecito, both are given."""
    plain = word.translate(PLAIN)
    if re.fullmatch(".{,2}[aeiou]{2}", plain):  # zoo and dúo leave too short a stem
        return set()
    genders = plain[-1] if plain[-1] in "oa" else "a" if re.search("(dad|i[oó]n|z)$", word) else "o"
    syllables = len(SYLLABLE.findall(word))
    if plain[-1] in "oae" and word[-1] == plain[-1]:
        stem = re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", plain[:-1]))).removesuffix("i")
        stems = [stem + "it"] if syllables > 1 else []
        if syllables == 2 and (word[-1] == "e" or re.search("ie|(?<![qg])ue", word)):
            stems.append(stem + "ecit")
    elif syllables == 1 and plain[-1] not in "aeiou":
        stems = [re.sub("z$", "c", plain) + "ecit", *([plain + "cit"] if plain[-1] in "lnr" else [])]
    else:
        stems = [plain + "cit" if plain[-1] in "nraeiou" else re.sub("z$", "c", plain) + "it"]
    # Nothing here tells the gender of leche or flor.
    if word[-1] == "e" or syllables == 1:
        genders = "oa"
    return {stem + gender for stem in stems for gender in genders}


def _plurals(dictionary: Dictionary, headwords: Iterable[str], counts: Counter[str]) -> set[str]:
    """The list gives no parts of speech. A much used word whose plural was never seen has none."""
    much_used = {word for word, _ in counts.most_common(MUCH_USED)}
    return {form for word in headwords for form in dictionary.forms(Entry(word, frozenset("S")))
            if form in counts or not (word in much_used or NO_PLURAL.search(word))}


def words(dictionary: Dictionary, headwords: list[str], counts: Counter[str]) -> set[str]:
    labelled = [Entry(word, frozenset(flags)) for word, flags in corrections.flagged("es", "guesses.txt")]
    homely = corrections.entries("es", "familiar.txt") | {entry.word for entry in labelled}
    found = _plurals(dictionary, headwords, counts) | set(filter(str.islower, counts))
    for entry in [*labelled, *(entry for entry in dictionary.entries if entry.word.islower())]:
        forms = dictionary.inflections([Entry(entry.word, entry.flags & (CONJUGATION | DECLENSION))])
        inflected = forms[entry.word]
        found |= inflected
        if entry.flags & CONJUGATION:
            if entry.word in homely or entry.word in counts or max(entry.flags) > "z":  # flags of pronouns
                found |= with_pronouns(entry.word, inflected)
        elif entry.flags & DECLENSION:
            if len(entry.word) > LONGEST_ABBREVIATION:
                found |= dictionary.forms(Entry(entry.word, frozenset("S")))
            if entry.word in homely or any(form in counts for form in inflected):
                singulars = {entry.word} | {form for form in inflected if form.endswith("a")}
                found |= {small + end for word in singulars for small in diminutives(word)
                          for end in ("", "s")}
    return found
