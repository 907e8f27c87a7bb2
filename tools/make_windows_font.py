#!/usr/bin/python3
"""Turns one of Inter's OpenType files into the TrueType font that inkling.exe carries.

The program reads kerning only from a `kern` table, and only quadratic outlines. The result has a name of
its own, as the font's licence asks of a changed copy.
"""

import argparse
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

FAMILY = "Inkling Sans"
# Latin, Greek, Cyrillic, punctuation and signs. Windows sets a line with anything else in its own fonts.
KEPT = [*range(0x20, 0x250), *range(0x370, 0x530), *range(0x1E00, 0x1F00), *range(0x2000, 0x2800)]
KERNED = [*range(0x20, 0x7F), *range(0xC0, 0x100), *range(0x391, 0x3CF), *range(0x410, 0x450), 0x2019]
MOST_PAIRS = 10_000  # what a `kern` table has room for


def pair_tables(font: Any) -> Iterator[Any]:
    table = font["GPOS"].table
    features = [record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
    for index in sorted({index for feature in features for index in feature.LookupListIndex}):
        for part in table.LookupList.Lookup[index].SubTable:
            yield getattr(part, "ExtSubTable", part)


def pairs_in(table: Any, glyphs: list[str]) -> Iterator[tuple[str, str, Any]]:
    for index, first in enumerate(table.Coverage.glyphs):
        if first in glyphs and table.Format == 1:
            yield from ((first, pair.SecondGlyph, pair.Value1)
                        for pair in table.PairSet[index].PairValueRecord if pair.SecondGlyph in glyphs)
        elif first in glyphs:
            row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
            yield from ((first, second, row[table.ClassDef2.classDefs.get(second, 0)].Value1)
                        for second in glyphs)


def kern_table(font: Any, glyphs: list[str]) -> Any:
    amounts: dict[tuple[str, str], int] = {}
    for table in pair_tables(font):
        for first, second, value in pairs_in(table, glyphs):
            amounts.setdefault((first, second), getattr(value, "XAdvance", 0))
    largest = sorted((pair for pair in amounts if amounts[pair]), key=lambda pair: -abs(amounts[pair]))
    part = KernTable_format_0()
    part.coverage, part.kernTable = 1, {pair: amounts[pair] for pair in largest[:MOST_PAIRS]}
    kern = newTable("kern")
    kern.version, kern.kernTables = 0, [part]
    return kern


def quadratic(glyph: Any) -> Any:
    pen = TTGlyphPen(None)
    glyph.draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
    return pen.glyph()


def convert(source: Path, target: Path) -> None:
    style, font = target.stem, TTFont(source)
    bold, full_name = style == "Bold", f"{FAMILY} {style}"
    known, shapes, lines = font.getBestCmap(), font.getGlyphSet(), font["hhea"]
    characters = {code: known[code] for code in KEPT
                  if code in known and not unicodedata.combining(chr(code))}
    names = [".notdef", *dict.fromkeys(characters.values())]
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
    builder.updateHead(macStyle=int(bold), created=font["head"].created, modified=font["head"].modified)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(characters)
    builder.setupGlyf({name: quadratic(shapes[name]) for name in names})
    builder.setupHorizontalMetrics({name: font["hmtx"][name] for name in names})
    builder.setupHorizontalHeader(ascent=lines.ascent, descent=lines.descent)
    builder.setupNameTable({"copyright": font["name"].getDebugName(0), "familyName": FAMILY,
                            "styleName": style, "uniqueFontIdentifier": full_name, "fullName": full_name,
                            "version": "Version 1.0", "psName": full_name.replace(" ", "")}, mac=False)
    builder.setupOS2(usWeightClass=700 if bold else 400, fsSelection=0x20 if bold else 0x40,
                     fsType=0, usWinAscent=lines.ascent, usWinDescent=-lines.descent,
                     sTypoAscender=lines.ascent, sTypoDescender=lines.descent,
                     ulCodePageRange1=font["OS/2"].ulCodePageRange1)
    builder.setupPost(keepGlyphNames=False)
    builder.font["gasp"] = newTable("gasp")
    builder.font["gasp"].gaspRange = {0xFFFF: 0xF}  # smooth at every size
    kerned = sorted({characters[code] for code in KERNED if code in characters})
    builder.font["kern"] = kern_table(font, kerned)
    builder.save(target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("target", type=Path, help="Regular.ttf or Bold.ttf")
    convert(**vars(parser.parse_args()))
