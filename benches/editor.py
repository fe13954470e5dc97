"""Times the language server from a change in an editor to its diagnostics.

Usage: python3 benches/editor.py PROGRAM
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import games

CHANGES = 11
FLAGSHIP = Path(__file__).resolve().parent.parent / "content" / "tamriel-d20"


@dataclass
class Slip:
    """A file, some of its text, and what is typed in place of that."""

    what: str
    file: str
    right: str
    wrong: str


class Editor:
    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        assert server.stdin and server.stdout
        self.input, self.output = server.stdin, server.stdout

    def send(self, method: str, params: object, **more: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def wait_for(self, method: str, holds: Callable[[dict], object] = lambda _: True) -> dict:
        while True:
            length = int(self.output.readline().removeprefix(b"Content-Length:"))
            message = json.loads(self.output.read(length + 2))
            if message.get("method") == method and holds(message["params"]):
                return message["params"]


def delays(program: Path, game: Path, slip: Slip) -> tuple[float, float]:
    """The median seconds until the slip is shown, and once it is mended until the whole game is checked again."""
    uri, text = (game / slip.file).as_uri(), (game / slip.file).read_text(encoding="utf-8")
    before = text[: text.index(slip.right)]
    line, column = before.count("\n"), len(before.rpartition("\n")[2])
    with subprocess.Popen([program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server)

        def change(version: int, old: str, new: str) -> float:
            time.sleep(0.2)
            start, end = ({"line": line, "character": at} for at in [column, column + len(old)])
            edit, began = {"range": {"start": start, "end": end}, "text": new}, time.perf_counter()
            editor.send("textDocument/didChange", {"textDocument": {"uri": uri, "version": version}, "contentChanges": [edit]})
            return began

        editor.send("initialize", {"capabilities": {"general": {"positionEncodings": ["utf-32"]}}}, id=1)
        editor.send("textDocument/didOpen", {"textDocument": {"uri": uri, "version": 0, "text": text}})
        assert not editor.wait_for("$/rulesmith/checked")["errors"]
        shown, cleared = [], []
        for turn in range(CHANGES):
            began = change(2 * turn + 1, slip.right, slip.wrong)
            editor.wait_for("textDocument/publishDiagnostics", lambda params: params["diagnostics"])
            shown.append(time.perf_counter() - began)
            editor.wait_for("$/rulesmith/checked")
            began = change(2 * turn + 2, slip.wrong, slip.right)
            assert not editor.wait_for("$/rulesmith/checked")["errors"]
            cleared.append(time.perf_counter() - began)
    return statistics.median(shown), statistics.median(cleared)


def measure(program: Path, scratch: Path) -> list[tuple[str, float, float]]:
    """For each piece of work, its name, its seconds and their target."""
    on_flagship = [
        Slip("a formula", "rules/03-magic.yaml", "base_spell_difficulty: 20", "base_spell_difficulty: twenty"),
        Slip("a chapter", "book/07-combat.md", "{{ example(", "{{ exampel("),
    ]
    on_spells = [
        Slip("a record", "data/spells.yaml", "school: ", "school: x"),
        Slip("a formula", "model.yaml", "ceil(magnitude", "ceil(magnitud"),
        Slip("a chapter", "book/0050-circle.md", "spell.name", "spell.nam"),
    ]
    spells, rows = games.grimoire(scratch.resolve() / "spells", 10_000), []
    for name, game, slips, target in [("flagship", FLAGSHIP, on_flagship, 0.05), ("10,000 records", spells, on_spells, 0.3)]:
        times = [delays(program, game, slip) for slip in slips]
        rows += [(f"`lsp`, {name}: a slip in {slip.what} is shown", shown, target) for slip, (shown, _) in zip(slips, times)]
        rows.append((f"`lsp`, {name}: a sound change is wholly checked", max(cleared for _, cleared in times), target))
    return rows


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for work, seconds, target in measure(Path(sys.argv[1]).resolve(), Path(folder)):
            print(f"{work}: {seconds * 1000:.0f} ms, against {target * 1000:.0f} ms")
