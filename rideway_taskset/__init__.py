"""``vf-eval rideway-taskset``. verifiers finds a taskset only as a top-level package."""

import os
import sys

from rideway_gym.trainers.verifiers import RideWayHarness, RideWaySeat, RideWayTaskset

__all__ = ["RideWayHarness", "RideWaySeat", "RideWayTaskset"]

# vf-eval uploads every run to its makers' platform unless told not to. It imports this first, so here an upload is
# turned into something that must be asked for.
if "verifiers.v1.cli.eval.runner" in sys.modules and "--push" not in sys.argv:
    os.environ.setdefault("PRIME_RUNS_MODE", "disabled")
