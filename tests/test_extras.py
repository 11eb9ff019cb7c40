"""Without an extra, whatever needs it says which one."""

import subprocess
import sys

import pytest
from support import ROOT

OF_EXTRAS = ["datasets", "matplotlib", "omegaconf", "ray", "sb3_contrib", "trl", "verifiers", "verl"]
PRELUDE = f"import sys; sys.modules.update(dict.fromkeys({OF_EXTRAS})); "


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        ("trl", "import rideway_gym.trainers.trl"),
        ("verl", "import rideway_gym.trainers.verl"),
        ("verifiers", "import rideway_taskset"),
        ("ray", "from rideway_gym.cli import app; app(['eval', '--ray', '127.0.0.1:1', '--out', sys.argv[1]])"),
        ("sb3", "import train_ppo"),
        ("sb3", "import compare_rewards"),
        ("trl", "import train_grpo"),
    ],
)
def test_a_missing_extra_is_named(extra, code, tmp_path):
    command = [sys.executable, "-B", "-c", PRELUDE + code, tmp_path]
    run = subprocess.run(command, cwd=ROOT / "examples", capture_output=True, text=True)
    assert run.returncode == 1
    assert f'pip install ".[{extra}]"' in run.stderr.splitlines()[-1]
