"""The Debian package's copyright file, as Debian's own parser reads it."""

import re
import shutil
from pathlib import Path

import pytest
from debian.copyright import Copyright

from debian_copyright import LICENCES, copyright_file


def parsed(folder=LICENCES):
    return Copyright(copyright_file(folder).splitlines(), strict=True)


def texts(copyright):
    return {part.license.synopsis: part.license.text for part in copyright.all_license_paragraphs()}


def with_work(folder, licence):
    shutil.copytree(LICENCES, folder, dirs_exist_ok=True)
    readme = folder / "README.md"
    row = f"| New list | Words | 2020 Its makers | {licence} |\n"
    readme.write_text(readme.read_text().replace("---|\n", "---|\n" + row, 1))
    return folder


def test_every_licence_is_there_in_full_or_is_one_that_debian_keeps():
    common = Path("/usr/share/common-licenses")
    given = {name.lower(): text for name, text in texts(parsed()).items()}
    for file in LICENCES.glob("*.txt"):
        text = given[file.stem]
        assert text.split() == file.read_text().split() or str(common / file.stem.upper()) in text
    referred_to = re.findall(rf"{common}/\S*\w", "\n".join(given.values()))
    assert referred_to and all(Path(path).is_file() for path in referred_to)


def test_the_data_names_its_authors_and_exactly_the_licences_that_follow():
    copyright = parsed()
    data = copyright.find_files_paragraph("resources/languages/de/words.txt")
    assert "Björn Jacke" in data.copyright and "Princeton University" in data.copyright
    assert set(re.split(", and | or ", data.license.synopsis)) == set(texts(copyright))
    assert copyright.find_files_paragraph("src/gui/main.cpp").license.synopsis == "GPL-3+"


def test_a_new_work_brings_its_notice(tmp_path):
    (with_work(tmp_path, "MIT: [new.txt](new.txt)") / "new.txt").write_text("Use it.\n\nKeep this.\n")
    assert texts(parsed(tmp_path))["new"] == "Use it.\n\nKeep this."


def test_a_licence_without_its_text_is_refused(tmp_path):
    with pytest.raises(ValueError, match="'MIT' needs a link"):
        copyright_file(with_work(tmp_path, "MIT"))


def test_a_text_without_its_work_is_refused(tmp_path):
    (with_work(tmp_path, "GPL-3.0") / "stray.txt").write_text("Use it.\n")
    with pytest.raises(ValueError, match="links to stray.txt"):
        copyright_file(tmp_path)
