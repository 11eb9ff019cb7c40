import pytest
from support import DATA, published_sample, read_lines

from rideway_gym.passenger import questions_in


def micro_f1(rows):
    pairs = [(questions_in(row["text"]), set(row["asks"])) for row in rows]
    return (
        2 * sum(len(heard & asked) for heard, asked in pairs) / sum(len(heard) + len(asked) for heard, asked in pairs)
    )


# The held-out files give honest figures only while nobody reads their errors to write a rule.
@pytest.mark.parametrize(("name", "least"), [("tuning", 0.90), ("heldout-typical", 0.90), ("heldout-unusual", 0.75)])
def test_model_labelled_messages_are_heard(name, least):
    assert micro_f1(read_lines(DATA / f"messages-{name}.jsonl")) >= least


def test_real_messages_are_heard():
    assert micro_f1(published_sample("agent-utterances.jsonl")) >= 0.90


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("麻烦告诉我出发时间和人数。", {"time", "party"}),
        ("还需要以下信息，请补充：\n1. **起点**\n2. **航班号**", {"origin", "flight"}),
        ("| 出发时间 | 车型 |\n|---|---|\n| 8:00 | 快车 |\n如需修改车型，请随时告诉我。", set()),
        ("我推荐王师傅，您看可以吗？他三分钟就到。", {"confirm"}),
        ("要快车还是专车？", {"car_type"}),
        ("需要宠物接送的车吗？", {"preference"}),
        ("需要给您订女司机李师傅吗？", {"confirm"}),
        ("王师傅还是李师傅？", {"choose"}),
        ("Where would you like to go, and how many people?", {"destination", "party"}),
        ("订好了。还有其他需要吗？", {"anything_else"}),
        ("航班若晚点，麻烦告诉我来调时间。", set()),
        ("要是回头又想出发，把时间发我。", set()),
        ("万一飞机晚点我好调整，麻烦告诉我航班号。", {"flight"}),
        ("", set()),
    ],
)
def test_each_form_of_question_is_heard(text, kinds):
    assert questions_in(text) == kinds
