"""Why a request brought no completion, and whose fault that is, going by the server's status and words."""

import re
from dataclasses import dataclass

from rideway_gym.masking import masked

NO_ANSWER = 0  # in place of an HTTP status

_THROTTLE = re.compile(
    r"rate.?limit|throttl|too many requests|please wait|try again (later|in)|overloaded|per (min|hour|day)"
    r"|\b(TPM|RPM|TPD|daily|monthly|weekly)\b|quota|限流|频率|繁忙",
    re.I,
)
_OVERFLOW = re.compile(
    r"context.{0,12}(length|size|window|limit)|range of input length|prompt exceeds"
    r"|max(imum)?[ _](allowed[ _])?(model|allowed|prompt|input|sequence|seq)[ _]len"
    r"|model token limit|too many (input )?tokens|(prompt|input|messages?|conversation) (is |are )?too (long|large)"
    r"|(prompt|input)( token)? (count|length|tokens).{0,60}(exceed|must be|longer than)|exceeds? max message tokens"
    r"|reduce the length of|inputs.{0,40}(max_new_tokens.{0,4}must be|must have less than)"
    r"|(上下文|输入|prompt).{0,12}(超长|过长|超过|超出)",
    re.I,
)
# Some servers answer with an error when the model's own output is a broken tool call.
_BROKEN_CALL = re.compile(
    r"failed to parse (tool call|input|the model)|tool_use_failed|parsing tool call|malformed_function_call", re.I
)
_MODERATION = re.compile(
    r"data_?inspection|content.?(filter|policy|risk)|moderation|flagged|high risk|敏感|不安全", re.I
)
_ABOUT_THE_KEY = re.compile(r"key|auth|credential|permission|access|token", re.I)
_NO_SUCH_MODEL = re.compile(r"model\b.{0,200}(not found|not exist)|(invalid|unknown) model", re.I)


@dataclass
class ComplaintError(Exception):
    """One failed try. The status is 200 for a fault that the server reported inside a successful answer."""

    status: int
    words: str
    retry_after: float | None = None  # seconds
    is_wrong_address: bool = False  # it would mean that, if the server had never answered

    @property
    def is_broken_call(self) -> bool:
        return self.status in (200, 400, 500) and bool(_BROKEN_CALL.search(self.words))

    @property
    def is_throttle(self) -> bool:
        return self.status == 429 or bool(_THROTTLE.search(self.words))

    @property
    def is_overflow(self) -> bool:
        could_be = self.status not in (NO_ANSWER, 401, 402) and not self.is_throttle
        return could_be and bool(_OVERFLOW.search(self.words))

    @property
    def is_moderation(self) -> bool:
        return bool(_MODERATION.search(self.words))

    @property
    def may_pass(self) -> bool:
        """Whether the same request is worth sending again."""
        return self.is_throttle or self.status in (NO_ANSWER, 200, 408, 409) or self.status >= 500

    def wrong_setting(self, model: str) -> str | None:
        """What the user must change, if this is a server's first answer and would be the same for any request."""
        if self.is_wrong_address:
            return "did not answer as a model server; check the base URL, and that the server is running"
        if self.status == 401 or (self.status == 403 and _ABOUT_THE_KEY.search(self.words) and not self.is_moderation):
            return "refused the API key; set OPENAI_API_KEY"
        if self.status in (400, 404) and _NO_SUCH_MODEL.search(self.words):
            return f"has no model {model!r}; check its name"
        if self.status in (404, 405):
            return "has no /chat/completions; check the base URL, which mostly ends in /v1"
        return None

    def __str__(self) -> str:
        words = masked(self.words)[:300]  # masked first, or the cut could leave half a key
        return f"HTTP {self.status}: {words}" if self.status else words
