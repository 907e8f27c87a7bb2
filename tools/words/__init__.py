"""Makes the word data under resources/languages from Debian packages."""
