"""Numbers, clock times and dates as Chinese speakers say and write them."""

import re
from datetime import date, datetime, time

WEEKDAYS = "一二三四五六日"
_DIGITS = "零一二三四五六七八九"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)} | {"〇": 0, "两": 2, "俩": 2, "仨": 3}
_UNITS = {"十": 10, "百": 100}
_PARTS_OF_DAY = ((5, "凌晨"), (9, "早上"), (12, "上午"), (13, "中午"), (18, "下午"), (24, "晚上"))
_NEAR_DAYS = ("今天", "明天", "后天")

NUMBER = r"(?:[0-9]{1,4}|[零〇一二两俩仨三四五六七八九十百]{1,5})"
_CLOCK = re.compile(
    rf"(?P<hour>{NUMBER}) ?(?:[:：] ?(?P<digits>[0-9]{{2}})(?::[0-9]{{2}})?|[点时]钟? ?(?P<short>差)?过?"
    rf"(?:(?P<half>半)|(?P<quarters>[一三13])刻|(?P<minutes>{NUMBER}))?)"
)
_SHORT_BEFORE = re.compile(rf"差(?:(一刻)|({NUMBER})分?)$")
_MORNING = re.compile(r"(?:凌晨|清晨|早|早晨|早上|上午)[的\s*]{0,3}$")
_AFTERNOON = re.compile(r"(?:下午|傍晚|晚|晚上)[的\s*]{0,3}$")


def read_number(text: str) -> int:
    """The value of a match of ``NUMBER``."""
    if text.isascii():
        return int(text)
    total, digit, unit = 0, 0, 1
    for character in text:
        if character in _UNITS:
            unit = _UNITS[character]
            total, digit = total + (digit or 1) * unit, 0
        else:
            digit = _VALUES[character]
            unit = unit if digit else 1
    return total + digit * (10 if unit == 100 else 1)  # 一百二 is 120


def say_number(value: int) -> str:
    """A count below 100, as it stands before a measure word."""
    if value == 2:
        return "两"
    tens, ones = divmod(value, 10)
    if not tens:
        return _DIGITS[ones]
    return f"{_DIGITS[tens] if tens > 1 else ''}十{_DIGITS[ones] if ones else ''}"


def clocks_in(text: str) -> list[tuple[int, ...]]:
    """Each clock time in the text, as the minutes of the day that it may mean: two where am or pm is left open."""
    clocks: list[tuple[int, ...]] = []
    if not ("点" in text or ":" in text or "：" in text or "时" in text):
        return clocks
    for match in _CLOCK.finditer(text):
        hour = read_number(match["hour"])
        minute = 30 if match["half"] else read_number(match["digits"] or match["minutes"] or "0")
        if match["quarters"]:
            minute = 15 * read_number(match["quarters"])
        if hour > 24 or minute > 59:
            continue
        before = text[max(0, match.start() - 8) : match.start()]
        if short := _SHORT_BEFORE.search(before):
            minute, before = -(15 if short[1] else read_number(short[2])), before[: short.start()]
        minutes = hour * 60 + (-minute if match["short"] else minute)
        if hour > 12 or hour == 0 or (hour < 12 and _MORNING.search(before)):
            clocks.append((minutes % 1440,))
        elif 2 < hour < 12 and _AFTERNOON.search(before):
            clocks.append((minutes + 720,))
        else:
            clocks.append((minutes % 1440, (minutes + 720) % 1440))
    return clocks


def minute_of_day(moment: time | datetime) -> int:
    return moment.hour * 60 + moment.minute


def say_hour(clock: time) -> str:
    """五点半: a time on the twelve-hour dial, which leaves am or pm open."""
    hour = f"{say_number(clock.hour % 12 or 12)}点"
    if clock.minute in (0, 30):
        return hour + ("半" if clock.minute else "")
    if clock.minute < 10:
        return f"{hour}零{_DIGITS[clock.minute]}分"
    return hour + say_number(clock.minute) + ("分" if clock.minute == 10 else "")


def say_clock(clock: time) -> str:
    """下午五点半."""
    return next(part for before, part in _PARTS_OF_DAY if clock.hour < before) + say_hour(clock)


def say_day(day: date, today: date) -> str:
    ahead = (day - today).days
    return _NEAR_DAYS[ahead] if 0 <= ahead < len(_NEAR_DAYS) else f"{day.month}月{day.day}号"


def say_minutes(minutes: int) -> str:
    """A length of time: 十分钟, 半小时, 一个半小时."""
    hours, rest = divmod(minutes, 60)
    if rest not in (0, 30):
        return f"{say_number(hours)}小时{say_number(rest)}分钟" if hours else f"{say_number(rest)}分钟"
    if not hours:
        return "半小时"
    return f"{say_number(hours)}个{'半' if rest else ''}小时"


def with_weekday(moment: datetime) -> str:
    return f"{timestamp(moment)} 周{WEEKDAYS[moment.weekday()]}"


def timestamp(moment: datetime) -> str:
    """The form in which tools read and write a time."""
    return moment.isoformat(" ", "minutes")
