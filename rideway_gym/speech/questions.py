"""What a whole message asks. Each question is read in the light of those before it, and of the text around."""

from rideway_gym.locales import Locale
from rideway_gym.speech.kinds import Asked, classify
from rideway_gym.speech.meaning import Proposal
from rideway_gym.speech.sentences import QUESTION_MARKS, questions_of
from rideway_gym.tasks.script import Topic

MAX_CONTEXT = 70  # characters on each side of a question that may explain it
MAX_SEARCHED = 600  # characters from the start that are searched for listed candidates

_PROPOSALS: dict[Proposal, str] = {"redo": "offer_to_redo", "extra": "offer_of_extra", "book": "offer_to_book"}
_MENTIONED: tuple[Topic, ...] = ("origin", "destination", "time")


class Questions:
    def __init__(self, text: str, locale: Locale) -> None:
        self.kinds: set[str] = set()
        self.topics: list[Topic] = []
        self.asks_for_a_place = False
        self.proposal: Proposal | None = None
        self.words = ""  # of all the questions
        self._text, self._patterns = text, locale.listening

        asked = Asked()
        for question in questions_of(text, self._patterns):
            if not (self.kinds and self._has("awaits_a_yes", self._patterns["aside"].sub("", question.words))):
                asked = self._in_context(classify(question, locale), question.words, follows_a_topic=bool(asked.topics))
                self._note(asked, question.words)

    def _has(self, pattern: str, text: str) -> bool:
        return self._patterns[pattern].search(text) is not None

    def _in_context(self, asked: Asked, question: str, follows_a_topic: bool) -> Asked:
        if asked.topics == ("destination",) and self._picks_among_candidates(question):
            asked, self.asks_for_a_place = Asked(other="choose"), True
        if asked.other == "place":
            # After the first such question, the others only help to find the place.
            side = None if self.asks_for_a_place else self._side(question)
            self.asks_for_a_place = True
            return Asked((side,) if side else ())
        if asked.other == "choose":
            return self._choice(question, follows_a_topic)
        if asked.other == "confirm" and "choose" in self.kinds and self._patterns["one_more_option"].match(question):
            return Asked(asked.topics)
        return asked

    def _picks_among_candidates(self, question: str) -> bool:
        return self._has("which_one", question) and self._has("candidates", self._text[:MAX_SEARCHED])

    def _choice(self, question: str, follows_a_topic: bool) -> Asked:
        if follows_a_topic and (self._has("or_rather", question) or question[-1] not in QUESTION_MARKS):
            self.asks_for_a_place |= self._has("terminal_or_branch", question)
            return Asked()  # it spells out the options of the question before
        if self.kinds.isdisjoint(("choose", "car_type")) and self._is_among_classes(question):
            return Asked(("car_type",))
        return Asked(other="choose")

    def _is_among_classes(self, question: str) -> bool:
        """As opposed to a choice among drivers or places."""
        if any(self._has(pattern, question) for pattern in ("counts_people", "or_rather", "terminal_or_branch")):
            return False
        return (
            not self._has("named_driver", self._text) and len(set(self._patterns["car_class"].findall(self._text))) > 1
        )

    def _side(self, question: str) -> Topic | None:
        """Whether an address that is asked for is the start or the end, by the nearest words that tell."""
        if self._has("about_the_end", question):
            return "destination"
        if self._has("about_the_start", question):
            return "origin"
        is_new_item = self._patterns["list_item"].match(question) and self._has("labelled", question)
        if not self.kinds.isdisjoint(("origin", "destination")) and not is_new_item:
            return None
        at = self._text.find(question[-6:])
        around = self._text[max(0, at - MAX_CONTEXT) : at + MAX_CONTEXT]
        is_start = self._has("about_the_start", around) or self._has("about_the_start", self._text[:MAX_CONTEXT])
        is_origin = is_start and "origin" not in self.kinds and not self._has("about_the_end", around)
        return "origin" if is_origin else "destination"

    def _note(self, asked: Asked, question: str) -> None:
        self.words += question
        if asked.other == "confirm":
            offered = (proposal for proposal, pattern in _PROPOSALS.items() if self._has(pattern, question))
            self.proposal = next(offered, self.proposal or "check")
        if asked.other == "choose" or (asked.other == "confirm" and self.proposal == "check"):
            options = [each for each in self._patterns["end_of_clause"].split(question) if self._has("choose", each)]
            is_in_one_clause = len(options) == 1 and not self._patterns["or_rather"].match(options[0])
            subject = options[0] if is_in_one_clause else question
            self.topics += [topic for topic in _MENTIONED if self._has(f"mentions_{topic}", subject)]
            self.asks_for_a_place |= self._has("terminal_or_branch", question)
        self.kinds.update(asked.topics, filter(None, [asked.other]))
        self.topics += asked.topics
