"""A language's finished lists, and the files that hold them."""

from dataclasses import dataclass, field

from . import schedule
from .files import write_lines
from .language import Language


@dataclass(frozen=True)
class WordLists:
    secrets: set[str]
    common: set[str]
    rare: set[str]
    accepted: set[str]
    definitions: list[str] = field(default_factory=list)


def write(language: Language, lists: WordLists) -> None:
    # First, because a schedule that cannot be mended must stop the run before the secrets change.
    for length, words in language.by_length(lists.secrets).items():
        schedule.update(language.folder / "schedule" / f"{length}.txt", set(words))
    write_lines(language.secrets_file, sorted(lists.secrets))
    write_lines(language.folder / "common.txt", sorted(lists.common))
    write_lines(language.folder / "rare.txt", sorted(lists.rare))
    accepted = language.distinct([*lists.secrets, *sorted(lists.accepted)])
    for length, words in language.by_length(accepted).items():
        write_lines(language.folder / "accepted" / f"{length}.txt", words)
    if lists.definitions:
        write_lines(language.folder / "definitions.txt", lists.definitions)
