"""Under a cap of 1 GiB, builds a game that is just inside each limit, and times the refusal of one that is past it.
Then compares games of the usual size and of ten times that.

Usage: python3 benches/limits.py RULESMITH [WORD...], where the words pick cases by name. `run.py limits` runs them all.
"""

import functools
import math
import os
import re
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import games

CAP = 1 << 30
MIB = 1 << 20
SOURCE = (Path(__file__).resolve().parent.parent / "src" / "base" / "limits.rs").read_text(encoding="utf-8")
LIMIT = {
    name: int(number.replace("_", "")) << int(shift or 0)
    for name, number, shift in re.findall(r"const (\w+): \w+ = ([\d_]+)(?: << (\d+))?;", SOURCE)
}
PARAGRAPH = "Some words of *plain* prose that go on for a while and then a while longer, as prose does. " * 5 + "\n\n"
# docs/limits.md says why this refusal alone may take long.
WHOLE_GAME_STEPS = "steps, in the whole game"

Files = dict[str, str | bytes]
Maker = Callable[[], Files | Callable[[Path], object]]


def near(limit: str, each: int = 1) -> int:
    """How many things, which each take so much of a limit, stay just inside it."""
    return int(LIMIT[limit] * 0.99) // each


def rule(formula: str) -> Files:
    return {"rules.yaml": f"x: {formula}\n"}


def chapter(text: str, times: int) -> Files:
    return {"book/long.md": "# Long\n\n" + text * times}


def kind(width: int, derived: str = "") -> str:
    fields = ", ".join(f"x{at}: {{type: integer, default: 0}}" for at in range(width))
    return f"rows: {{fields: {{{fields}}}, derived: {{{derived}}}}}\n"


def table(width: int, height: int) -> Files:
    header = ",".join(f"x{at}" for at in range(width))
    return {"model.yaml": kind(width), "data/rows.csv": header + "\n" + (",".join("1" * width) + "\n") * height}


def blank_records(count: int, width: int, derived: str = "") -> Files:
    return {"model.yaml": kind(width, derived), "data/rows.yaml": "- {}\n" * count}


def workbook(ending: str, width: int, parts: dict[str, Iterable[str]]) -> Files:
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, pieces in parts.items():
                with archive.open(name, "w") as part:
                    for piece in pieces:
                        part.write(piece.encode())
        file.seek(0)
        return {"model.yaml": kind(width), f"data/rows.{ending}": file.read()}


def xlsx(width: int, rows: list[str]) -> Files:
    def link(sort: str, target: str) -> list[str]:
        return [f'<Relationships><Relationship Id="r" Type="/relationships/{sort}" Target="{target}"/></Relationships>']

    header = "".join(f'<c t="inlineStr"><is><t>x{at}</t></is></c>' for at in range(width))
    parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/a.xml"),
        "xl/workbook.xml": ['<workbook><sheets><sheet name="a" r:id="r"/></sheets></workbook>'],
        "xl/worksheets/a.xml": [f"<worksheet><sheetData><row>{header}</row>", *rows, "</sheetData></worksheet>"],
    }
    return workbook("xlsx", width, parts)


def repeating_ods() -> Files:
    cell = '<table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    return workbook("ods", 1, {"content.xml": [f"<table:table>{row}</table:table>"]})


def pictures(count: int) -> Files:
    picture = bytes(near("FILE_BYTES"))
    return {f"assets/{at}.png": picture for at in range(count)}


def described(text: str, count: int) -> Files:
    return {"model.yaml": "rows: {}", "data/rows.yaml": "".join(f"r{at}:\n  description: {text}\n" for at in range(count))}


def changes(records: int, each: int, worn: int, change: str = "{to: guard, add: 1}") -> Files:
    """So many records with `each` changes, and a character who wears so many copies of the first."""
    model = "characters: {fields: {worn: list of relics}, changed_by: [worn], derived: {guard: 0}}"
    return {
        "model.yaml": "relics: {fields: {grants: changes to characters}}\n" + model,
        "data/relics.yaml": "".join(f"r{at}: {{grants: [{','.join([change] * each)}]}}\n" for at in range(records)),
        "characters/a.yaml": f"worn: [{'r0,' * worn}]",
        "templates/sheet.yaml": "- stat: guard",
    }


def rows_of_xlsx(count: int) -> Files:
    return xlsx(12, ["<row>" + "<c><v>1</v></c>" * 12 + "</row>"] * count)


def sheets_of_ods(count: int) -> Files:
    row = "<table:table-row><table:table-cell><text:p>{}</text:p></table:table-cell></table:table-row>"
    sheets = [f'<table:table table:name="s{at}">{row.format("x0")}{row.format(at)}</table:table>' for at in range(count)]
    return workbook("ods", 1, {"content.xml": sheets})


def heavy_records(count: int) -> Files:
    """Each takes about 9,000,000 steps, nearly as many as one value may."""
    return blank_records(count, 1, "y: 'count(a for a in 1..1000 for b in 1..1500 if b == x0)'")


def translated(count: int) -> Files:
    """A chapter of so many paragraphs, and a translation of each."""
    entries = "".join(f'msgid "Words {"a" * (at % 40)}x{at:x}."\nmsgstr "Mots {"a" * (at % 40)}x{at:x}."\n\n' for at in range(count))
    text = "".join(f'Words {"a" * (at % 40)}x{at:x}.\n\n' for at in range(count))
    return {"book/long.md": "# Long\n\n" + text, "translations/fr.po": entries}


def entries(count: int) -> Files:
    return {"translations/fr.po": "".join(f'msgid "{at}"\nmsgstr "{at}"\n' for at in range(count))}


def languages(count: int) -> Files:
    return {f"translations/q{chr(97 + at // 26)}{chr(97 + at % 26)}.po": "" for at in range(count)}


def settings(more: str) -> Files:
    return {"game.yaml": f"format: 1\ntitle: Large\n{more}\n"}


def cards(count: int) -> Files:
    return settings("cards: [rows]") | described(PARAGRAPH[:180], count)


def book(pages: int) -> Files:
    """As the limit counts pages."""
    return settings("print: true") | chapter(PARAGRAPH, pages * LIMIT["PRINT_LETTERS_PER_PAGE"] // len(PARAGRAPH))


def book_of_spells(count: int) -> Maker:
    """All that it prints is its reference."""

    def make(folder: Path) -> None:
        shutil.rmtree(games.grimoire(folder, count) / "book")
        games.write(folder, settings("print: true") | chapter("", 0))

    return lambda: make


def png(side: int, shade: int) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    rows = zlib.compress((b"\0" + shade.to_bytes(3, "big") * side) * side, 1)
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def illustrated(count: int, pixels: int) -> Files:
    """A book of so many square pictures, no two alike."""
    files: Files = {f"assets/{at}.png": png(math.isqrt(pixels), at) for at in range(count)}
    return files | settings("print: true") | chapter("".join(f"![A plate](../{name})\n\n" for name in files), 1)


# What a large published game has of each thing, and how to make a game with so many.
USUAL: dict[str, tuple[int, Callable[[int], Files]]] = {
    "rows of a workbook": (2_000, rows_of_xlsx),
    "changes in a game": (4_000, lambda count: changes(count // 2, 2, 20)),
    "changes to one value": (100, lambda count: changes(1, 2, count // 2)),
    "translated paragraphs": (5_000, translated),
    "cards": (100, cards),
    "pages of a book": (40, book),
    "pictures of a million pixels, in a book": (30, lambda count: illustrated(count, 1_000_000)),
}

INSIDE: dict[str, Maker] = {
    "100,000 spells": lambda: lambda folder: games.grimoire(folder, 100_000),
    "pictures": lambda: pictures(LIMIT["GAME_BYTES"] // LIMIT["FILE_BYTES"]),
    "files": lambda: {"model.yaml": kind(1)} | {f"data/rows/{at}.yaml": "- x0: 1" for at in range(near("GAME_FILES"))},
    "text, in one chapter": lambda: chapter(PARAGRAPH, near("TEXT_BYTES", len(PARAGRAPH))),
    "text, in descriptions": lambda: described(PARAGRAPH.strip() * 4, near("TEXT_BYTES", 4 * len(PARAGRAPH) + 25)),
    "nodes, in one list": lambda: {
        "model.yaml": "rows: {fields: {x: list of integer}}",
        "data/rows.yaml": f"a: {{x: [{'1,' * near('NODES')}]}}",
    },
    "nodes, in records": lambda: {
        "model.yaml": kind(9),
        "data/rows.yaml": ("- {" + ", ".join(f"x{at}: 1" for at in range(9)) + "}\n") * near("NODES", 19),
    },
    "cells of CSV": lambda: table(12, near("NODES", 12)),
    "cells of a workbook": lambda: rows_of_xlsx(near("NODES", 12)),
    "sheets of a workbook": lambda: sheets_of_ods(LIMIT["WORKBOOK_SHEETS"]),
    "changes, in all records": lambda: changes(near("NODES", 5 * LIMIT["CHANGES"] + 4), LIMIT["CHANGES"], 1),
    "changes, to one value": lambda: changes(1, LIMIT["CHANGES"], near("APPLIED_CHANGES", LIMIT["CHANGES"])),
    "entries of a translation": lambda: entries(near("TRANSLATION_ENTRIES")),
    "languages": lambda: languages(LIMIT["LANGUAGES"]),
    "pixels of one picture": lambda: illustrated(1, near("PICTURE_PIXELS")),
    "records": lambda: table(1, near("RECORDS")),
    "values, as defaults": lambda: blank_records(near("VALUES", 20), 20),
    "values, in computed lists": lambda: blank_records(near("VALUES", 1000), 0, "y: '[a for a in 1..999]'"),
    "marks, as emphasis": lambda: chapter("*a* " * 19 + "\n\n", near("PROSE_MARKS", 40)),
    "marks, as list items": lambda: chapter("- a\n", near("PROSE_MARKS", 3)),
    "marks, as headings": lambda: chapter("# a\n", near("PROSE_MARKS", 8)),
    "marks, as cells": lambda: {"book/t.md": "# T\n\n" + "a|" * 9 + "a\n" + "-|" * 9 + "-\n" + ("a|" * 9 + "a\n") * near("PROSE_MARKS", 11)},
    "prose, from a template": lambda: chapter(f"{{% for a in range(end={near('PROSE_BYTES', 20 * len(PARAGRAPH))}) %}}{PARAGRAPH * 20}{{% endfor %}}", 1),
}

PAST: dict[str, Maker] = {
    "file size": lambda: {"rules.yaml": "#" * (65 * MIB)},
    "pictures": lambda: pictures(LIMIT["GAME_BYTES"] // LIMIT["FILE_BYTES"] + 1),
    "files": lambda: {f"assets/{at}.svg": "" for at in range(LIMIT["GAME_FILES"] + 1)},
    "a chapter of 54 MB": lambda: chapter(PARAGRAPH, 54_000_000 // len(PARAGRAPH)),
    "a CSV of 2,900,000 rows": lambda: table(1, 2_900_000),
    "nodes": lambda: rule("[" + "1," * LIMIT["NODES"] + "]"),
    "records": lambda: table(1, near("NODES")),
    "values, as defaults": lambda: blank_records(100_000, 200),
    "values, in computed lists": lambda: blank_records(10_000, 0, "y: '[a for a in 1..1000000]'"),
    "marks": lambda: chapter("*a* ", near("TEXT_BYTES", 4)),
    "prose, from templates": lambda: {
        f"book/{at}.md": f"# T\n{{% for a in range(end=2000) %}}{PARAGRAPH * 20}{{% endfor %}}" for at in range(200)
    },
    "a workbook that unpacks to 1 GiB": lambda: xlsx(1, [" " * MIB] * 1024),
    "a workbook with far cells": lambda: xlsx(1, [f'<row><c r="XFD{at}"><v>1</v></c></row>' for at in range(2, 100_000)]),
    "a workbook that repeats a cell": repeating_ods,
    "sheets of a workbook": lambda: sheets_of_ods(10 * LIMIT["WORKBOOK_SHEETS"]),
    "changes, in one record": lambda: changes(1, near("NODES", 5), 1),
    "changes, to one value": lambda: changes(1, LIMIT["CHANGES"], 50_000),
    "changes, by a loop": lambda: changes(1, 1, 9, "{to: guard, add: 1, each: n in 1..1000000}"),
    "entries of a translation": lambda: entries(2 * LIMIT["TRANSLATION_ENTRIES"]),
    "languages": lambda: languages(10 * LIMIT["LANGUAGES"]),
    "cards": lambda: cards(10 * LIMIT["CARDS"]),
    "pages of a book": lambda: book(LIMIT["PRINT_PAGES"] * 11 // 10),
    "pages of a book, many times over": lambda: book(8 * LIMIT["PRINT_PAGES"]),
    "pages of a book, in its reference": book_of_spells(100_000),
    "pixels of one picture": lambda: illustrated(1, 4 * LIMIT["PICTURE_PIXELS"]),
    "pixels of a book": lambda: illustrated(LIMIT["PRINT_PIXELS"] // LIMIT["PICTURE_PIXELS"] + 2, near("PICTURE_PIXELS")),
    WHOLE_GAME_STEPS: lambda: heavy_records(10_000),
    "aliases": lambda: {"rules.yaml": f"a: &a [{'1,' * 3000}]\nb: [{'*a,' * 3000}]\n"},
    "nesting": lambda: rule("[" * 1_000_000),
    "nesting, by dashes": lambda: {"rules.yaml": "x:\n" + "- " * 3_000_000 + "a"},
    "formula length": lambda: rule("a" * 30_000_000),
    "formula depth": lambda: rule("(" * 5000 + "1" + ")" * 5000),
    "chain of values": lambda: {"rules.yaml": "".join(f"v{n}: v{n + 1} + 1\n" for n in range(20_000)) + "v20000: 0\n"},
    "steps": lambda: rule("count(a for a in 1..1000000 for b in 1..1000000 if false)"),
    "steps, on fractions": lambda: rule("floor(sum(1 / b for a in 1..100000 for b in 1..1000))"),
    "steps, in every record": lambda: {
        "model.yaml": "rows:\n  derived:\n    x: count(a for a in 1..100000 for b in 1..100000)\n",
        "data/rows.yaml": "- {}\n" * 10_000,
    },
    "range": lambda: rule("sum(1..10000000000)"),
    "dice": lambda: rule("mean(highest(100, 200d100))"),
    "template output": lambda: {"book/t.md": "# T\n{% for a in range(end=9999) %}" + "words " * 5000 + "{% endfor %}"},
    "sheet pages": lambda: {
        "model.yaml": "characters:\n  fields:\n    notes: text\n",
        "characters/long.yaml": "notes: " + "word " * 3_000_000,
    },
}


def run_capped(rulesmith: Path, make: Maker, cap: int = CAP) -> tuple[int, str, float, float]:
    """The status, errors, seconds and peak MiB of a build whose address space is capped."""
    with tempfile.TemporaryDirectory() as scratch:
        game, made = Path(scratch) / "game", make()
        if callable(made):
            made(game)
        else:
            for name, content in ({"game.yaml": "format: 1\ntitle: Large\n"} | made).items():
                (game / name).parent.mkdir(parents=True, exist_ok=True)
                (game / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        start = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", rulesmith, "build", "game"],
            cwd=scratch,
            capture_output=True,
            text=True,
            check=False,
            env=os.environ | {"RULESMITH_TEMPLATE_SECONDS": "600"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
        )
        return done.returncode, done.stderr, time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def measure(rulesmith: Path, words: Sequence[str] = ()) -> bool:
    """Prints a table of the cases, and says whether all held."""
    print("\n| Input | Result | Time | Memory | |\n|---|---|--:|--:|---|")
    all_hold = True
    for side, cases in [("Inside", INSIDE), ("Past", PAST)]:
        for name, make in cases.items():
            if words and not any(word in f"{side}: {name}" for word in words):
                continue
            status, errors, seconds, memory = run_capped(rulesmith, make)
            is_refused = status == 1 and "the limit is" in errors
            result = "built" if status == 0 else "refused" if is_refused else " ".join(errors.split())[:200]
            holds = status == 0 if cases is INSIDE else is_refused and seconds <= (60 if name == WHOLE_GAME_STEPS else 2)
            all_hold &= holds
            print(f"| {side}: {name} | {result} | {seconds:.2f} s | {memory:.0f} MiB | {'met' if holds else 'MISSED'} |", flush=True)
    return measure_growth(rulesmith, words) and all_hold


def measure_growth(rulesmith: Path, words: Sequence[str]) -> bool:
    """Prints what the usual size and ten times that take, and says whether no cost grew much faster than the job."""
    print("\n| Input | Usual size | Time | Memory | Time at ten times | Memory | |\n|---|--:|--:|--:|--:|--:|---|")
    all_hold = True
    for name, (size, make) in USUAL.items():
        if words and not any(word in f"Usual: {name}" for word in words):
            continue
        # A long book needs more than the usual cap.
        small, large = (run_capped(rulesmith, functools.partial(make, count), 8 * CAP) for count in (size, 10 * size))
        holds = small[0] == large[0] == 0 and large[2] <= 15 * small[2] and large[3] <= 10 * small[3]
        all_hold &= holds
        figures = " | ".join(f"{seconds:.2f} s | {memory:.0f} MiB" for _, _, seconds, memory in (small, large))
        print(f"| {name} | {size:,} | {figures} | {'met' if holds else 'MISSED ' + ' '.join(large[1].split())[:200]} |", flush=True)
    return all_hold


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    names = [f"{side}: {name}" for side, cases in [("Inside", INSIDE), ("Past", PAST), ("Usual", USUAL)] for name in cases]
    for word in sys.argv[2:]:
        if not any(word in name for name in names):
            sys.exit(f"No case has `{word}` in its name.")
    sys.exit(0 if measure(Path(sys.argv[1]).resolve(), sys.argv[2:]) else 1)
