"""Repacks a wheel as an archive of the command and its licences, for those who have no Python.

Usage: python3 packaging/archive.py WHEEL SYSTEM, which writes rulesmith-VERSION-SYSTEM.tar.gz or .zip beside the wheel.
"""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath


def main(wheel: Path, system: str) -> None:
    name = "-".join([*wheel.name.split("-")[:2], system])
    with zipfile.ZipFile(wheel) as packed, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        for path in map(PurePosixPath, packed.namelist()):
            if path.parent.name in ("scripts", "licenses"):
                (folder / path.name).write_bytes(packed.read(str(path)))
        [command] = folder.glob("rulesmith*")
        command.chmod(0o755)
        if not (folder / "LICENSE-THIRD-PARTY").exists():
            sys.exit("the wheel lacks its libraries' licences; run packaging/licences.py, and build it again")
        form = "zip" if command.suffix == ".exe" else "gztar"
        print(shutil.make_archive(str(wheel.resolve().with_name(name)), form, scratch, name))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2])
