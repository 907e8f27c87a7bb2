"""The command line of tools/make-words."""

import argparse
import sys
from pathlib import Path

from . import english, french, german, glossed, lists, spanish
from .files import DataError
from .language import LENGTHS, Language
from .recipes import RECIPES

LANGUAGES = Path(__file__).parents[2] / "resources" / "languages"
MAKERS = {"en": english.make, "es": spanish.make, "fr": french.make, "de": german.make}
MAKERS |= dict.fromkeys(RECIPES, glossed.make)


def main() -> int:
    parser = argparse.ArgumentParser(prog="make-words", description="Remakes the word data in place.")
    parser.add_argument("--language", choices=MAKERS, help="only this language (default: all)")
    chosen = parser.parse_args().language
    for code in [chosen] if chosen else MAKERS:
        try:
            language = Language(LANGUAGES / code, glossed.LENGTHS if code in RECIPES else LENGTHS)
            made = MAKERS[code](language)
            lists.write(language, made)
        except (DataError, OSError) as error:
            print(f"make-words: {code}: {error}", file=sys.stderr)
            return 1
        print(f"{code}: {len(made.secrets)} secrets")
    return 0


if __name__ == "__main__":
    sys.exit(main())
