"""Scoring an agent on many tasks, and reading the results."""

from rideway_gym.evaluation.calibration import calibrate
from rideway_gym.evaluation.report import write_report
from rideway_gym.evaluation.rescoring import rescore
from rideway_gym.evaluation.runner import evaluate
from rideway_gym.models.model import Model

__all__ = ["Model", "calibrate", "evaluate", "rescore", "write_report"]
