"""``python -m rideway_gym`` is the ``rideway`` command."""

from rideway_gym.cli import app

app(prog_name="rideway")
