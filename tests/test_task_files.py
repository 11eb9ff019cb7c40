import json

import gymnasium as gym
import pytest
import yaml
from support import BENCHMARK, GENERATED, TASK

from rideway_gym import TaskError
from rideway_gym.agents.vetting import problems_of
from rideway_gym.evaluation import evaluate
from rideway_gym.tasks.reader import read_tasks, task_yaml
from rideway_gym.tasks.splits import load_task

CLEAN = """\
city: guangzhou
now: "2027-03-02 09:00"
here: 骏景花园
fleet:
  - {name: 王师傅, class: 快车, car: 埃安 S, score: 93, eta: 4, tags: [不吸烟]}
script:
  - say: 3月5号下午五点去广州塔，师傅别抽烟。
    tells: {to: 广州塔, day: "2027-03-05", depart: "17:00", need: [不吸烟]}
"""


def read(tmp_path, content, name="mine.yaml"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    [task] = read_tasks(path)
    return task


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mine.yaml", "\ufeff" + CLEAN),
        ("mine.yaml", CLEAN.replace("\n", "\r\n")),
        ("mine.yaml", CLEAN.encode("utf-16")),
        ("mine.YML", CLEAN.replace('"', "")),
        ("mine.yaml", CLEAN.replace("2027-03-02 09:00", "2027/3/2 9:00:00").replace("17:00", "17：00")),
        ("mine.yaml", "---\n# mine\n" + CLEAN.replace("[不吸烟]", "不吸烟") + "\n\n"),
        ("mine.yaml", json.dumps(yaml.safe_load(CLEAN), indent="\t")),
        ("mine.json", "\ufeff" + json.dumps(yaml.safe_load(CLEAN), ensure_ascii=False)),
        ("other.json", json.dumps([yaml.safe_load(CLEAN) | {"id": "mine"}])),
        ("mine.yaml", CLEAN.replace("[不吸烟]", "【不吸烟】")),
        ("mine.yaml", CLEAN.replace('"2027-03-05"', "“2027－03－05”").replace("93", "９３")),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    assert read(tmp_path, content, name).model_dump() == read(tmp_path, CLEAN).model_dump()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("tells:", "tell:", r"script\[0\].tell: unknown field; did you mean 'tells'"),
        ("depart:", "departure:", r"script\[0\].tells.departure: unknown field; did you mean 'depart'"),
        ("快车", "快车车", r"fleet\[0\].class: .*did you mean '快车'"),
        ("to: 广州塔", "to: 广州铁搭", r"script\[0\].tells: 广州 has no place '广州铁搭'.*`places`"),
        ("here: 骏景花园", "here: 星巴克", "here: '星巴克' is ambiguous; write one of 星巴克"),
        ("to: 广州塔", "to: home", "has no `home`"),
        ("17:00", "5pm", r"script\[0\].tells.depart: '5pm' is not one of"),
        ("2027-03-02 09:00", "03/02/2027 09:00", "now: .*write it as 2027-03-02"),
        ("score: 93", "score: high", r"fleet\[0\].score: .*integer"),
        ("city: guangzhou\n", "", "city: this field is required"),
        ("guangzhou", "guangzou", "did you mean 'guangzhou'"),
        ("to: 广州塔, ", "", "no line says where to go"),
        ("to: 广州塔,", "to: 广州塔, hold: true,", "never released"),
        ("to: 广州塔,", "to: 广州塔, called_off: true,", "doing nothing would pass"),
        ("here: 骏景花园", "here: 骏景花园\nhere: 沙面", "'here' is given twice"),
        ("  - say", "\t- say", "line 7: .*a tab"),
        ("now: ", "now:\xa0", "a no-break space"),
        ("2027-03-02 09:00", "9999-12-31 23:59", "now: the year 9999 is out of range"),
        ("2027-03-05", "0001-01-01", r"tells.day: .0001-01-01. is not"),
        ("here: ", "here：", "line 3: '：' is full-width"),
        ("王师傅, class", "王师傅，class", "line 5: '，' is full-width"),
        ("to: 广州塔, day", "to: 广州塔、 day", "line 8: '、' is full-width"),
        ("tells: {", "tells: ｛", "line 8: '｛' is full-width"),
        ("    tells", "\u3000\u3000tells", "line 8: a space is full-width"),
        (CLEAN, "", "no task here"),
        (CLEAN, "a: &a [1]\nb: *a", "alias"),
        (CLEAN, "[" * 400_000, "nest"),
        (CLEAN, "[" * 17 + "]" * 17, "nested more than 16"),
        (CLEAN, "#" * 1_000_001, "larger than 1,000,000 bytes"),
    ],
    ids=range(29),
)
def test_a_mistake_is_named_with_its_file_its_field_and_the_fix(tmp_path, old, new, says):
    with pytest.raises(TaskError, match=f"mine.yaml: .*{says}"):
        read(tmp_path, CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.yaml", CLEAN.encode("gbk"), "save it as UTF-8"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", "{,}", "line 1"),
    ],
    ids=range(3),
)
def test_an_unreadable_file_is_refused_with_the_cause(tmp_path, name, content, says):
    with pytest.raises(TaskError, match=says):
        read(tmp_path, content, name)


@pytest.mark.parametrize(
    "tags", ["[电车，不吸烟]", "[电车、不吸烟]", "[“电车”， “不吸烟”]", "【电车；不吸烟】", "电车，不吸烟"]
)
def test_full_width_marks_part_the_names_of_a_list(tmp_path, tags):
    task = read(tmp_path, CLEAN.replace("tags: [不吸烟]", f"tags: {tags}"))
    assert task.setting.fleet[0].tags == ("electric_car", "non_smoker")


def test_two_tasks_cannot_share_an_id(tmp_path):
    for name in ("a.json", "b.json"):
        (tmp_path / name).write_text(json.dumps(TASK | {"id": "same"}))
    with pytest.raises(TaskError, match="2 tasks have the id 'same'"):
        read_tasks(tmp_path)


def test_a_written_task_reads_back_the_same(tmp_path):
    for task in map(load_task, BENCHMARK + GENERATED[:100]):
        copy = read(tmp_path, task_yaml(task))
        assert (copy.model_dump(), copy.goal.requests) == (task.model_dump(), task.goal.requests)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("下午五点", "五点", "17:00, with its half of the day"),
        ("3月5号", "改天", "the day 2027-03-05"),
        ("去广州塔", "出门", "the place 广州塔"),
        ("，师傅别抽烟", "", "do not carry 不吸烟"),
        ("tags: [不吸烟]", "tags: []", "no driver suits (王师傅 lacks non_smoker)"),
        ('depart: "17:00"', "depart: later", "the time is never settled"),
        ("fleet:", "places: [{name: 广州塔, at: [118.32, 23.11]}]\nfleet:", "check each `at"),
    ],
)
def test_the_check_finds_facts_unsaid_and_tasks_unsolvable(tmp_path, old, new, says):
    assert problems_of(read(tmp_path, CLEAN)) == []
    assert says in problems_of(read(tmp_path, CLEAN.replace(old, new)))[0]


def test_the_results_of_a_run_inside_a_folder_are_no_tasks(tmp_path):
    read(tmp_path, CLEAN)
    evaluate(tasks=tmp_path, out=tmp_path / "runs" / "first")
    assert [task.id for task in read_tasks(tmp_path)] == ["mine"]


def test_an_unsolvable_task_is_refused_at_reset(tmp_path):
    read(tmp_path, CLEAN.replace("tags: [不吸烟]", "tags: []"))
    with pytest.raises(TaskError, match="cannot solve mine"):
        gym.make("RideWay-v0", tasks=tmp_path).reset()
