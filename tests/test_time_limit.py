"""A test that hangs cannot stall a run, even after it has failed."""

import subprocess
import sys
from pathlib import Path

import pytest

HANGS = """
import time, pytest

@pytest.fixture
def stuck():
    yield
    time.sleep(600)

def test_twice():
    time.sleep(600)

def test_in_teardown(stuck):
    raise ValueError
"""


@pytest.mark.parametrize(("name", "reruns"), [("test_twice", 1), ("test_in_teardown", 0)])
def test_the_time_limit_outlasts_a_failure(tmp_path, name, reruns):
    (tmp_path / "test_hangs.py").write_text(HANGS)
    options = ["-p", "tests.time_limit", "-p", "no:asyncio", "--timeout=1", f"--reruns={reruns}"]
    command = [sys.executable, "-m", "pytest", *options, f"{tmp_path}/test_hangs.py::{name}"]
    run = subprocess.run(
        command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 1 and "Timeout" in run.stdout
