"""The task tables of a release."""

from annotator.release.tasks.clips import CLIP_TASKS
from annotator.release.tasks.steps import STEP_TASKS
from annotator.release.tasks.table import TaskTable, csv_text, schema

__all__ = ["TASKS", "TaskTable", "csv_text", "schema"]

TASKS = (*STEP_TASKS, *CLIP_TASKS)
