from datetime import time

import pytest
from published import TERMINAL, published_task, written

from rideway_gym.locales.zh.numbers import read_number, say_number
from rideway_gym.locales.zh.times import clocks_in, say_clock
from rideway_gym.support.clock import minute_of_day
from rideway_gym.tasks.reader import read_tasks
from rideway_gym.world.city import city_keys, load_city
from rideway_gym.world.fleet import list_fare
from rideway_gym.world.places import Place, drive_minutes, road_km, straight_km


def test_the_published_distance_and_fares_come_out():
    km = road_km((Place("a", 113.38, 23.10), Place("b", 113.30, 23.39)))
    assert km == 43.2
    assert [list_fare(car_type, km) for car_type in ("express", "taxi", "premier")] == [97.6, 142.6, 162.9]


def test_durations_follow_the_two_speeds_and_the_minimum():
    assert [drive_minutes(43.2, False), drive_minutes(43.2, True), drive_minutes(0.4, True)] == [104, 152, 5]


@pytest.mark.parametrize("key", city_keys())
def test_a_city_is_large_and_finds_each_place_however_it_is_written(key):
    city = load_city(key)
    assert len(city.places) >= 80
    assert all(
        city.by_kind[kind] for kind in ("airport", "station", "hospital", "school", "office", "housing", "sight")
    )
    for place in city.places:
        wide = place.name.replace("(", "（").replace(")", "）")
        spellings = [
            place.name,
            *place.aliases,
            wide,
            " ".join(place.name),
            f"{city.name}市{place.name}",
            place.address,
        ]
        spellings += [f"{city.province}{city.name}市{place.address}", f"{place.name}（{place.address}）"]
        for spelling in [*spellings, f"{place.lng},{place.lat}"]:
            assert city.find(spelling) == (place,), spelling
        assert not place.group or len(city.find(place.group)) > 1, place.group
        assert straight_km(place, city.by_kind["office"][0]) < 90


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("广州白云国际机场 t2 航站楼", ["白云国际机场T2"]),
        ("白云机场2号航站楼", ["白云国际机场T2"]),
        ("天河区骏景花园小区南门", ["骏景花园"]),
        ("白云机场", ["白云国际机场T1", "白云国际机场T2", "白云国际机场T3"]),
        ("广州", []),
        ("天河区", []),
        ("暨南大学附属第一医院", []),
        ("虹桥机场", []),
        ("113.0,22.0", []),
    ],
)
def test_a_name_is_never_snapped_to_a_place_that_it_does_not_mean(text, names):
    assert [place.name for place in load_city("guangzhou").find(text)] == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("南京禄口国际机场T2", ["禄口国际机场T2"]),
        ("江苏省南京市禄口机场2号航站楼", ["禄口国际机场T2"]),
        ("宝安国际机场T3航站楼", ["宝安国际机场"]),
        ("深圳宝安机场T3国内出发", ["宝安国际机场"]),
        ("禄口国际机场T4", []),
        ("南京大校场机场", []),
    ],
)
def test_an_airport_is_found_with_its_own_city_or_its_only_terminal(tmp_path, text, names):
    airports = [TERMINAL | {"displayname": name, "address": name} for name in ("禄口国际机场T2", "宝安国际机场")]
    task = published_task(environment={"start_poi": airports[0], "end_poi": airports[1]})
    [task] = read_tasks(written(tmp_path / "tasks.json", [task]))
    assert [place.name for place in task.setting.city.find(text)] == names


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("15:50", (950,)),
        ("2027-03-02 15：50:00", (950,)),
        ("下午 **3:50**", (950,)),
        ("下午三点五十", (950,)),
        ("下午四点差十分", (950,)),
        ("下午差一刻四点", (945,)),
        ("明早七点半", (450,)),
        ("八点一刻", (495, 1215)),
        ("15时50分", (950,)),
        ("早上八点零五", (485,)),
    ],
)
def test_a_time_is_heard_in_any_usual_spelling(text, readings):
    assert clocks_in(text) == [readings]


def test_every_spoken_time_and_number_reads_back():
    for clock in (time(hour, minute) for hour in range(24) for minute in range(60)):
        assert minute_of_day(clock) in clocks_in(say_clock(clock))[0]
    assert [read_number(say_number(number)) for number in range(100)] == list(range(100))
    assert [read_number(text) for text in ("一百二", "一百零五", "一百五十")] == [120, 105, 150]
