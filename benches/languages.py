"""Measures what each translation adds to a build."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import games

LANGUAGES = ["fr", "pt", "es"]
EMPTY_ENTRY = re.compile(r'^msgid ((?:".*"\n)+)msgstr ""\n(?!")', re.MULTILINE)


def translate(program: Path, game: Path, language: str) -> None:
    """Fills in every entry, so that each text differs from its original."""
    subprocess.run([program, "translate", game, language], check=True, capture_output=True)
    path = game / "translations" / f"{language}.po"

    def filled(entry: re.Match[str]) -> str:
        original = "".join(json.loads(line) for line in entry[1].split("\n")[:-1])
        return f"msgid {entry[1]}msgstr {json.dumps(f'{original} {language}', ensure_ascii=False)}\n"

    path.write_text(EMPTY_ENTRY.sub(filled, path.read_text(encoding="utf-8")), encoding="utf-8")


def measure(program: Path, flagship: Path, scratch: Path, medians: Callable, verdict: Callable) -> None:
    """`medians` and `verdict` are those of run.py."""
    originals = {
        "the flagship": shutil.copytree(flagship, scratch / "flagship"),
        "10,000 records": games.grimoire(scratch / "spells", 10_000),
    }
    for name, original in originals.items():
        translated = shutil.copytree(original, scratch / "translated" / original.name)
        for language in LANGUAGES:
            translate(program, translated, language)
        one, several = medians(15, *(([program, "build"], game, "out") for game in [original, translated]))
        each = (several.seconds - one.seconds) / len(LANGUAGES)
        verdict(f"Each of three translations of {name}", f"{each:.2f} s", f"Its own build: {one}", each / one.seconds, 1)
