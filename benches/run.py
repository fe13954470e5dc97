"""Measures Rulesmith beside its peers, and prints the tables of docs/performance.md.

Usage: python3 benches/run.py [builds] [rules] [sheet] [dice] [serve] [typeset] [translations] [lsp] [limits], or pages
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import book
import editor
import games
import languages
import peers
import reload
from limits import measure as measure_limits

ROOT = Path(__file__).resolve().parent.parent
RULESMITH = ROOT / "target" / "release" / "rulesmith"
FLAGSHIP = ROOT / "content" / "tamriel-d20"

# What release 0.1.0 took, as a share of each peer's time. No later one may take more.
RELEASED_SHEET, RELEASED_SERVE, RELEASED_ODDS = 0.023, 0.371, {"mean(highest(10, 30d10))": 0.0145}

Command = Sequence[str | Path]
missed: list[str] = []


@dataclass
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mebibytes:.0f} MiB"


def once(command: Command, folder: Path) -> Cost:
    """GNU time reports the peak memory, since a child of this script would start with the script's own."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], cwd=folder, capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stderr}")
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024)


def medians(runs: int, *jobs: tuple[Command, Path, str]) -> list[Cost]:
    """Each job is a command, its folder and its output there, which is deleted first. They take turns."""
    costs: list[list[Cost]] = [[] for _ in jobs]
    for _ in range(runs):
        for own, (command, folder, output) in zip(costs, jobs):
            shutil.rmtree(folder / output, ignore_errors=True)
            own.append(once(command, folder))
    return [Cost(statistics.median(c.seconds for c in own), statistics.median(c.mebibytes for c in own)) for own in costs]


def verdict(work: str, ours: str, theirs: str, ratio: float, target: float) -> None:
    print(f"| {work} | {ours} | {theirs} | {ratio:.3g} | {target:.3g} | {'met' if ratio <= target else 'MISSED'} |", flush=True)
    if ratio > target:
        missed.append(work)


def builds(scratch: Path, tools: dict[str, str]) -> None:
    def job(count: int, files: int = 1) -> tuple[Command, Path, str]:
        return [RULESMITH, "build"], games.grimoire(scratch / f"spells-{count}-{files}", count, files), "out"

    small, middle, spread, large = job(1_000), job(10_000), job(10_000, 100), job(100_000)
    once(*middle[:2])
    built, hugos = middle[1] / "out" / middle[1].name, peers.hugos(tools)
    hugo_jobs = [([path, "--quiet"], peers.hugo_site(scratch / name, built), "public") for name, path in hugos.items()]
    mdbook_job = [tools["mdbook"], "build"], peers.mdbook_site(scratch / "mdbook", built), "book"
    tenth, ours, in_files, *of_hugos, mdbook, tenfold = medians(7, small, middle, spread, *hugo_jobs, mdbook_job, large)
    faster, slower = sorted(zip(hugos, of_hugos), key=lambda hugo: hugo[1].seconds)
    for work, cost, (name, hugo) in [("one file", ours, faster), ("100 files", in_files, faster), ("one file", ours, slower)]:
        verdict(f"Build, 10,000 records in {work}", str(cost), f"{name}: {hugo}", cost.seconds / hugo.seconds, 0.8)
    verdict("Build, 10,000 records in one file", str(ours), f"mdBook: {mdbook}", ours.seconds / mdbook.seconds, 0.2)
    verdict("Its memory", f"{ours.mebibytes:.0f} MiB", "200 MiB", ours.mebibytes / 200, 1)
    for name, more, fewer in [("10,000 records to 1,000", ours, tenth), ("100,000 records to 10,000", tenfold, ours)]:
        verdict(f"Time, {name}", f"{more.seconds:.2f} s", f"{fewer.seconds:.3f} s", more.seconds / fewer.seconds, 11)
    verdict("Memory, 100,000 records", f"{tenfold.mebibytes:.0f} MiB", "700 MiB", tenfold.mebibytes / 700, 1)


def rules(scratch: Path, _: dict[str, str]) -> None:
    fewer, more = medians(5, *(([RULESMITH, "build"], games.feats(scratch / f"feats-{count}", count), "out") for count in [2_000, 20_000]))
    verdict("Time, 20,000 records with rules to 2,000", str(more), str(fewer), more.seconds / fewer.seconds, 12)


def sheet(scratch: Path, tools: dict[str, str]) -> None:
    games.write(scratch, {"brynja.py": peers.FIGHTER})
    ours_job = [RULESMITH, "sheet", FLAGSHIP, FLAGSHIP / "characters" / "brynja.yaml", "-o", "ours.pdf"], scratch, "none"
    ours, theirs = medians(21, ours_job, ([tools["makesheets"], "brynja.py"], scratch, "none"))
    shown = f"{ours.seconds * 1000:.0f} ms", f"dungeonsheets: {theirs.seconds:.2f} s"
    verdict("A filled flagship sheet", *shown, ours.seconds / theirs.seconds, RELEASED_SHEET)


def dice(scratch: Path, tools: dict[str, str]) -> None:
    game = games.write(scratch / "dice", {"game.yaml": "format: 1\ntitle: Dice\n"})

    def whole_process(formula: str) -> float:
        start = time.perf_counter()
        subprocess.run([RULESMITH, "eval", game, formula], check=True, capture_output=True)
        return time.perf_counter() - start

    for formula, expression in peers.ODDS.items():
        pairs = [(whole_process(formula), whole_process("1")) for _ in range(301)]
        whole, more = statistics.median(own for own, _ in pairs), statistics.median(own - bare for own, bare in pairs)
        job = [tools["python"], "-c", peers.ICEPOOL.format(expression)]
        runs = [subprocess.check_output(job, text=True).split() for _ in range(7)]
        ours = subprocess.check_output([RULESMITH, "eval", game, formula], text=True)
        if Fraction(ours) != Fraction(runs[0][1]):
            raise SystemExit(f"`{formula}` is {ours.strip()}, but icepool gives {runs[0][1]}")
        theirs = statistics.median(float(seconds) for seconds, _ in runs)
        shown = f"{more * 1000:.1f} ms, of {whole * 1000:.1f} ms in all", f"icepool: {theirs * 1000:.0f} ms"
        verdict(f"Computing `{formula}`", *shown, more / theirs, RELEASED_ODDS.get(formula, 0.2))


def serve(scratch: Path, tools: dict[str, str]) -> None:
    flagship, spells = shutil.copytree(FLAGSHIP, scratch / "flagship"), games.grimoire(scratch / "spells", 10_000)
    chapter = reload.longest((flagship / "book").glob("*.md"))
    saves = {
        flagship: {"a chapter of the flagship": (chapter, f"{chapter.stem}.html")},
        spells: {
            "a chapter, at 10,000 records": (spells / "book" / "0001-circle.md", "0001-circle.html"),
            "a record, at 10,000 records": (spells / "data" / "spells.yaml", "reference/spells-20.html"),
        },
    }
    for game, files in saves.items():
        once([RULESMITH, "build", game], scratch)
        site = peers.hugo_site(scratch / f"hugo-{game.name}", scratch / "out" / game.name)
        theirs, name = min((reload.hugo(path, site), name) for name, path in peers.hugos(tools).items())
        for what, (file, page) in files.items():
            ours = reload.rulesmith(RULESMITH, game, file, page)
            shown = f"{ours * 1000:.0f} ms", f"{name}: {theirs * 1000:.0f} ms"
            verdict(f"`serve`, from saving {what}", *shown, ours / theirs, RELEASED_SERVE if game == flagship else 1)


def typeset(scratch: Path, tools: dict[str, str]) -> None:
    book.measure(RULESMITH, tools["typst"], FLAGSHIP, scratch, medians, verdict)


def translations(scratch: Path, _: dict[str, str]) -> None:
    languages.measure(RULESMITH, FLAGSHIP, scratch, medians, verdict)


def lsp(scratch: Path, _: dict[str, str]) -> None:
    for work, seconds, target in editor.measure(RULESMITH, scratch):
        verdict(work, f"{seconds * 1000:.0f} ms", f"{target * 1000:.0f} ms", seconds / target, 1)


def limits(_: Path, __: dict[str, str]) -> None:
    if not measure_limits(RULESMITH):
        missed.append("The limits")


def pages() -> None:
    print("| Spells | Form | Reference page opens | Builder opens | Search index loads | Slowest keystroke |\n|" + "--:|" * 6)
    for count in [1_000, 10_000, 100_000]:
        with tempfile.TemporaryDirectory() as scratch:
            game = games.grimoire(Path(scratch) / "spells", count)
            once([RULESMITH, "build"], game)
            built = game / "out" / game.name
            times = subprocess.check_output(["node", ROOT / "benches" / "pages.js", built], text=True).strip()
            print(f"| {count:,} | {(built / 'sheets' / 'fillable-a4.pdf').stat().st_size // 1000} KB | {times} |", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        game = games.feats(Path(scratch) / "feats", 2_000)
        once([RULESMITH, "build"], game)
        subprocess.run(["node", ROOT / "benches" / "picker.js", game / "out" / game.name], check=True)


def main() -> None:
    parts: list[Callable[[Path, dict[str, str]], None]] = [builds, rules, sheet, dice, serve, typeset, translations, lsp, limits]
    if unknown := set(sys.argv[1:]) - {part.__name__ for part in parts} - {"pages"}:
        sys.exit(f"there is no part `{unknown.pop()}`\n\n{__doc__}")
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    if sys.argv[1:] == ["pages"]:
        return pages()
    tools = peers.install(ROOT / "target" / "peers")
    print(f"On {os.cpu_count()} cores:\n\n| Work | Rulesmith | Against | Ratio | Target | |\n|---|---|---|--:|--:|---|")
    for part in parts:
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch), tools)
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
