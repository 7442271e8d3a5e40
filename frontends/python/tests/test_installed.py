"""The wheel in a fresh virtual environment, the manual's first agent, and the examples."""

import os
import re
import subprocess
import sys
from pathlib import Path

from playing import ROOT, replayed


def run(*command, folder=None):
    # Nothing of the checkout may be on the path.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_runs_the_manuals_first_agent_in_a_fresh_environment(tmp_path):
    assert ROOT not in tmp_path.parents
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv" / Path(sys.executable).parent.name / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", os.environ["HUEBOX_WHEEL"])

    first_agent = re.search(r"```python\n(.*?)```", (ROOT / "docs/agents.md").read_text(), re.DOTALL)[1]
    assert len([line for line in first_agent.splitlines() if line]) <= 10
    printed = run(python, "-c", first_agent, folder=tmp_path)
    assert int(printed) == replayed((tmp_path / "first.jsonl").read_text())["score"] > 0

    other_parts = """
import importlib.resources, importlib.util
from huebox_gym import switch_versus_v0
env = switch_versus_v0.parallel_env(render_mode="rgb_array")
env.reset(seed=1)
assert env.render().ndim == 3
assert importlib.util.find_spec("huebox") is None
files = importlib.resources.files("huebox_gym")
assert (files / "py.typed").is_file() and (files / "_native.pyi").is_file()
print(files)
"""
    assert tmp_path in Path(run(python, "-c", other_parts, folder=tmp_path).strip()).parents


def test_the_tree_search_beats_the_good_bot_and_writes_its_log(tmp_path):
    log = tmp_path / "search.jsonl"
    script = ROOT / "examples/agents/tree_search.py"
    printed = run(sys.executable, script, "--episodes", "1", "--simulations", "200", "--log", log)
    score = replayed(log.read_text())["score"]
    assert printed == f"seed 0: {score}\nmean: {score}\n"
    # The good bot's mean is about 1,400, and random play's about 850.
    assert score > 1500


def test_the_learner_has_begun_to_learn_after_a_short_run():
    printed = run(sys.executable, ROOT / "examples/agents/learner.py", "--steps", "700000", "--test-episodes", "64")
    scores = [float(line.split(",")[2]) for line in printed.splitlines()[1:]]
    assert len(scores) == 11
    assert scores[-1] > 2 * scores[0]
