"""Times a preview server from the save of a chapter to the signal that makes its pages reload."""

import json
import socket
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

SAVES = 9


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


def median_delay(chapters: Path, await_signal: Callable[[], None]) -> float:
    chapter = max(chapters.glob("*.md"), key=lambda path: path.stat().st_size)
    text, delays = chapter.read_text(encoding="utf-8"), []
    for save in range(SAVES):
        # Uneven pauses, so that a server which looks at intervals is caught at every phase.
        time.sleep(1 + save / SAVES)
        start = time.perf_counter()
        chapter.write_text(f"{text}\nSave number {save}.\n", encoding="utf-8")
        await_signal()
        delays.append(time.perf_counter() - start)
    return statistics.median(delays)


def rulesmith(program: Path, game: Path) -> float:
    with serving([program, "serve"], game) as port:

        def state(query: str) -> dict[str, object]:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"http://127.0.0.1:{port}/.rulesmith/state{query}", timeout=30) as answer:
                return json.load(answer)

        latest = state("")

        def await_new_site() -> None:
            shown = latest["site"]
            while latest["site"] == shown:
                latest.update(state(f"?after={latest['version']}"))
                assert not latest["problems"], latest["problems"]

        return median_delay(game / "book", await_new_site)


def hugo(program: str, site: Path) -> float:
    with serving([program, "server", "--quiet", "--renderToMemory"], site) as port:
        with socket.create_connection(("127.0.0.1", port), timeout=30) as pipe:
            pipe.sendall(
                f"GET /livereload HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                "Sec-WebSocket-Key: cnVsZXNtaXRoIGJlbmNoIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            assert b" 101 " in pipe.recv(4096)

            def await_reload() -> None:
                while b'"reload"' not in (frame := pipe.recv(65536)):
                    assert frame, "Hugo closed the connection"

            return median_delay(site / "content", await_reload)
