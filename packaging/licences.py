"""Writes LICENSE-THIRD-PARTY, with the licences of all that is linked into the command. Needs cargo-about.

cargo-about gives the licence of each library's code. The fonts, colour profiles, character maps and C sources
inside the libraries have terms of their own, in files that it does not report, so those are added whole.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# By their paths inside a library.
NOTICES = re.compile(r"(.*/)?(NOTICES?|ACKNOWLEDGE?MENTS)(\.md|\.txt)?|.+/(LICEN[CS]E|COPYING|OFL)[^/]*", re.IGNORECASE)
NOT_LINKED = {"benches", "examples", "tests", "test"}
# These hold others' data, and keep its terms only in their repositories.
ELSEWHERE = {"hypher": "hyphenation patterns", "two-face": "definitions of syntax"}
FONTS = ["Libertinus", "DejaVu", "NewCM"]


def section(title: str, text: str) -> str:
    return f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n\n"


def named(crate: dict) -> str:
    return f"{crate['name']} {crate['version']}"


def notices(crate: dict) -> list[str]:
    folder, found = Path(crate["manifest_path"]).parent, []
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if NOTICES.fullmatch(inside.as_posix()) and path.is_file() and path.suffix != ".rs" and not NOT_LINKED & set(inside.parts):
            found.append(section(f"{named(crate)}: {inside.as_posix()}", path.read_text("utf-8", "replace")))
    if data := ELSEWHERE.get(crate["name"]):
        found.append(section(f"{named(crate)}: {data}", f"Each has its own licence, which is given at {crate['repository']}"))
    return found


def main() -> None:
    subprocess.run(["cargo", "fetch", "--locked", "--quiet"], cwd=ROOT, check=True)
    command = ["cargo-about", "generate", "--frozen", "--fail", "--config", "packaging/about.toml", "--format", "json"]
    about = json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
    sections, libraries = [], {}
    for licence in about["licenses"]:
        users = {named(use["crate"]): use["crate"] for use in licence["used_by"] if use["crate"]["name"] != "rulesmith"}
        libraries |= users
        if users:
            sections.append(section(f"{licence['name']}, for {', '.join(users)}", licence["text"]))
    sections += [notice for _, crate in sorted(libraries.items()) for notice in notices(crate)]
    text = "Rulesmith holds the libraries, fonts and data below, each under its own terms.\n\n" + "".join(sections)
    if missing := [font for font in FONTS if font not in text]:
        sys.exit(f"no licence was found for the fonts {', '.join(missing)}")
    (ROOT / "LICENSE-THIRD-PARTY").write_text(text, "utf-8")
    print(f"Wrote the licences of {len(libraries)} libraries to LICENSE-THIRD-PARTY")


if __name__ == "__main__":
    main()
