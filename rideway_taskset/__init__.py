"""``vf-eval rideway-taskset``. verifiers finds a taskset only as a top-level package."""

from rideway_gym.trainers.verifiers import RideWayHarness, RideWaySeat, RideWayTaskset

__all__ = ["RideWayHarness", "RideWaySeat", "RideWayTaskset"]
