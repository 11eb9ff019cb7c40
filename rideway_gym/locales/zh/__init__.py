"""Mandarin Chinese, in simplified characters."""

from rideway_gym.locales.base import Locale
from rideway_gym.locales.zh import numbers, times


class Chinese(Locale):
    say_number = staticmethod(numbers.say_number)
    numbers_in = staticmethod(numbers.numbers_in)
    say_minutes = staticmethod(times.say_minutes)
    say_hour = staticmethod(times.say_hour)
    say_clock = staticmethod(times.say_clock)
    say_day = staticmethod(times.say_day)
    say_moment = staticmethod(times.say_moment)
    clocks_in = staticmethod(times.clocks_in)
    gives_minutes = staticmethod(times.gives_minutes)
    gives_date = staticmethod(times.gives_date)


LOCALE = Chinese()
