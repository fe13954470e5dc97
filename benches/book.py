"""Measures `book` against the `typst` command on the same project, and its memory on a long book."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

# So many copies of the flagship's chapters, which are mostly tables and boxes, pass 300 pages.
COPIES = 9
MOST_MEBIBYTES = 1536


def long_game(flagship: Path, folder: Path) -> Path:
    game = shutil.copytree(flagship, folder)
    for chapter in (flagship / "book").glob("*.md"):
        for copy in range(1, COPIES):
            shutil.copy(chapter, game / "book" / f"{copy}{chapter.name}")
    return game


def page_count(pdf: Path) -> int:
    return len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes()))


def measure(program: Path, typst: str, flagship: Path, scratch: Path, medians: Callable, verdict: Callable) -> None:
    """`medians` and `verdict` are those of run.py."""
    for game, runs in [(flagship, 5), (long_game(flagship, scratch / "long"), 3)]:
        project = scratch / f"{game.name}-typst"
        subprocess.run([program, "book", game, "--typst", project], check=True, capture_output=True)
        ours_job = [program, "book", game, "-o", "ours.pdf"], scratch, "none"
        theirs_job = [typst, "compile", "--ignore-system-fonts", "--font-path", "fonts", "main.typ"], project, "none"
        ours, theirs = medians(runs, ours_job, theirs_job)
        pages = page_count(scratch / "ours.pdf")
        if pages != page_count(project / "main.pdf"):
            sys.exit(f"`typst` does not give the {pages} pages that `book` does")
        verdict(f"A book of {pages} pages", str(ours), f"`typst`: {theirs}", ours.seconds / theirs.seconds, 1.2)
    if pages < 300:
        sys.exit(f"The long book has only {pages} pages")
    verdict("Its memory", f"{ours.mebibytes:.0f} MiB", f"{MOST_MEBIBYTES} MiB", ours.mebibytes / MOST_MEBIBYTES, 1)
