"""Times in the forms that are the same in every language."""

from datetime import datetime, time


def minute_of_day(moment: time | datetime) -> int:
    return moment.hour * 60 + moment.minute


def timestamp(moment: datetime) -> str:
    """The form in which tools read and write a time."""
    return moment.isoformat(" ", "minutes")
