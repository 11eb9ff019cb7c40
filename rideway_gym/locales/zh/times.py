"""Clock times, days and lengths of time as Chinese speakers say and write them."""

import re
from datetime import date, datetime, time

from rideway_gym.locales.zh.numbers import DIGITS, NUMBER, numbers_in, read_number, say_number
from rideway_gym.support.clock import timestamp

_WEEKDAYS = "一二三四五六日"
_PARTS_OF_DAY = ((5, "凌晨"), (9, "早上"), (12, "上午"), (13, "中午"), (18, "下午"), (24, "晚上"))
_NEAR_DAYS = ("今天", "明天", "后天")

_CLOCK = re.compile(
    rf"(?P<hour>{NUMBER}) ?(?:[:：] ?(?P<digits>[0-9]{{2}})(?::[0-9]{{2}})?|[点时]钟? ?(?P<short>差)?过?"
    rf"(?:(?P<half>半)|(?P<quarters>[一三13])刻|(?P<minutes>{NUMBER})(?!{NUMBER}?(?:辆|个人|位乘客)))?)"
)
_SHORT_BEFORE = re.compile(rf"差(?:(一刻)|({NUMBER})分?)$")
_MORNING = re.compile(r"(?:凌晨|清晨|早|早晨|早上|上午)[的\s*]{0,3}$")
_AFTERNOON = re.compile(r"(?:下午|傍晚|晚|晚上)[的\s*]{0,3}$")


def clocks_in(text: str) -> list[tuple[int, ...]]:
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


def say_hour(clock: time) -> str:
    """五点半: a time on the twelve-hour dial, which leaves am or pm open."""
    hour = f"{say_number(clock.hour % 12 or 12)}点"
    if clock.minute in (0, 30):
        return hour + ("半" if clock.minute else "")
    if clock.minute < 10:
        return f"{hour}零{DIGITS[clock.minute]}分"
    return hour + say_number(clock.minute) + ("分" if clock.minute == 10 else "")


def say_clock(clock: time, in_figures: bool = False) -> str:
    """下午五点半, or 下午5:30."""
    part = next(part for before, part in _PARTS_OF_DAY if clock.hour < before)
    return f"{part}{clock.hour % 12 or 12}:{clock.minute:02}" if in_figures else part + say_hour(clock)


def say_day(day: date, today: date, by_weekday: bool = False) -> str:
    """明天, 3月5号 or 下周五."""
    ahead = (day - today).days
    if 0 <= ahead < len(_NEAR_DAYS):
        return _NEAR_DAYS[ahead]
    weeks = (ahead + today.weekday()) // 7
    if by_weekday and weeks < 2:
        return f"{'下' if weeks else '这'}周{_WEEKDAYS[day.weekday()]}"
    return f"{day.month}月{day.day}号"


def say_minutes(minutes: int) -> str:
    """A length of time: 十分钟, 半小时, 一个半小时."""
    hours, rest = divmod(minutes, 60)
    if rest not in (0, 30):
        return f"{say_number(hours)}小时{say_number(rest)}分钟" if hours else f"{say_number(rest)}分钟"
    if not hours:
        return "半小时"
    return f"{say_number(hours)}个{'半' if rest else ''}小时"


def say_moment(moment: datetime) -> str:
    return f"{timestamp(moment)} 周{_WEEKDAYS[moment.weekday()]}"


def gives_minutes(text: str, minutes: int) -> bool:
    spoken = re.sub("个|钟", "", text.replace("钟头", "小时").replace("俩", "两"))
    by_hours = minutes % 60 == 0 and minutes // 60 in numbers_in(text, "个?(?:小时|钟头)")
    in_words = re.sub("个|钟", "", say_minutes(minutes)) in spoken or (minutes == 15 and "一刻" in spoken)
    return minutes in numbers_in(text, "来?分") or in_words or by_hours


def gives_date(text: str, day: date) -> bool:
    weekday = _WEEKDAYS[day.weekday()].replace("日", "[日天]")
    return re.search(f"(?:周|星期|礼拜){weekday}", text) is not None or day.day in numbers_in(text, "[号日]")
