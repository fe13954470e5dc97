"""Runs the commands of the workflow that `init` writes, as GitHub's runner would. Needs pipx and PyYAML.

Usage: python3 tests/pages-workflow.py WHEEL RULESMITH. The wheel is what the workflow installs.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

wheel, rulesmith = (Path(argument).resolve() for argument in sys.argv[1:])


def run_workflow(game: Path, source: str | None) -> tuple[bool, str, Path]:
    """Whether the job passes with that setting, what it prints, and the folder that it would publish."""
    workflow = yaml.safe_load((game / ".github/workflows/publish.yml").read_text("utf-8"))
    runner, steps = Path(tempfile.mkdtemp(dir=game.parent)), workflow["jobs"]["build"]["steps"]
    setting = {} if source is None else {"RULESMITH_SOURCE": source}
    own = {"RUNNER_TEMP": runner, "PIPX_HOME": runner / "pipx", "PIPX_BIN_DIR": runner / "bin", "PIPX_MAN_DIR": runner / "man"}
    environment = os.environ | workflow["env"] | setting | own | {"PATH": f"{runner / 'bin'}:{os.environ['PATH']}"}
    script = "\n".join(step["run"] for step in steps if "run" in step)
    done = subprocess.run(["bash", "-ec", script], cwd=game, env=environment, capture_output=True, text=True, check=False)
    site = Path(steps[-1]["with"]["path"].replace("${{ runner.temp }}", str(runner)))
    return done.returncode == 0, done.stdout + done.stderr, site


with tempfile.TemporaryDirectory() as scratch:
    game = Path(scratch, "tides of war")
    subprocess.run([rulesmith, "init", game], check=True, stdout=subprocess.DEVNULL)
    shutil.copy(wheel, game)

    for source in [None, "rulesmith"]:
        passed, said, site = run_workflow(game, source)
        assert not passed and "set RULESMITH_SOURCE" in said and not (site.parent / "pipx").exists(), said

    passed, said, site = run_workflow(game, wheel.name)
    assert passed and "Tides of War" in (site / "index.html").read_text("utf-8") and (site / "builder.html").exists(), said

    (game / "rules.yaml").write_text("base_health: 1 +\n")
    passed, said, site = run_workflow(game, wheel.name)
    assert not passed and "rules.yaml:1" in said and not site.exists(), said

print("4 passed, 0 failed")
