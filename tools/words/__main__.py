import sys
from pathlib import Path

from . import english, lists
from .language import Language
from .wordnet import WordNet

language = Language(Path(__file__).parents[2] / "resources" / "languages" / "en")
lists.write(language, english.make(language, WordNet()))
sys.exit(0)
