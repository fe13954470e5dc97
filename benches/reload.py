"""Times a preview server from the save of a file until an open page has been told to reload, and has its new text."""

import json
import socket
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

SAVES = 10


@contextmanager
def serving(command: Sequence[str | Path], folder: Path) -> Iterator[int]:
    """Runs a server on a free port of this computer, and gives the port once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*command, "--port", str(port)], cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield port
        finally:
            server.terminate()


def longest(files: Iterable[Path]) -> Path:
    return max(files, key=lambda path: path.stat().st_size)


def fetch(port: int, path: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=30) as answer:
        return answer.read()


def median_delay(file: Path, reload: Callable[[], bytes]) -> float:
    """Each save adds to the last line: a chapter's last paragraph, or the description of the last record."""
    text, delays = file.read_text(encoding="utf-8").rstrip(), []
    gap = " " if file.suffix == ".yaml" else "\n\n"
    for save in range(-1, SAVES):
        # Uneven pauses, so that a server which looks at intervals is caught at every phase.
        time.sleep(1 + (save + 0.5) / SAVES)
        start = time.perf_counter()
        file.write_text(f"{text}{gap}Save number {save}.\n", encoding="utf-8")
        page = reload()
        delays.append(time.perf_counter() - start)
        assert f"Save number {save}.".encode() in page, f"the page lacks the save of {file}"
    # The first comes at no known phase.
    return statistics.median(delays[1:])


def rulesmith(program: Path, game: Path, saved: Path, page: str) -> float:
    """`page` is one that shows the end of the file that is `saved`."""
    with serving([program, "serve"], game) as port:
        latest = json.loads(fetch(port, ".rulesmith/state"))

        def reload() -> bytes:
            shown = latest["site"]
            while latest["site"] == shown:
                latest.update(json.loads(fetch(port, f".rulesmith/state?after={latest['version']}")))
                assert not latest["problems"], latest["problems"]
            return fetch(port, f"{game.name}/{page}")

        return median_delay(saved, reload)


def hugo(program: str, site: Path) -> float:
    # Older versions serve from memory unasked, and lack the flag.
    flags = [flag for flag in ["--renderToMemory"] if flag in subprocess.check_output([program, "server", "--help"], text=True)]
    with serving([program, "server", "--quiet", *flags], site) as port:
        with socket.create_connection(("127.0.0.1", port), timeout=30) as pipe:
            pipe.sendall(
                f"GET /livereload HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                "Sec-WebSocket-Key: cnVsZXNtaXRoIGJlbmNoIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            assert b" 101 " in pipe.recv(4096)

            saved = longest((site / "content").glob("*.md"))

            def reload() -> bytes:
                while b'"reload"' not in (frame := pipe.recv(65536)):
                    assert frame, "Hugo closed the connection"
                return fetch(port, f"{saved.stem}/")

            return median_delay(saved, reload)
