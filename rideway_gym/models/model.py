"""A model behind a server: its settings, and getting a completion out of it."""

import json
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from random import SystemRandom
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import orjson

from rideway_gym.chat.markup import without_reasoning
from rideway_gym.chat.messages import SILENCE, ChatMessage
from rideway_gym.chat.shapes import parts_of
from rideway_gym.errors import ContextOverflowError, RefusalError, ServiceError, SetupError, UnreadableReplyError
from rideway_gym.locales import Locale
from rideway_gym.masking import keep_secret, keep_secrets_of_url, masked, masked_fields
from rideway_gym.models import truncation
from rideway_gym.models.adjustments import ADJUSTMENTS, Body, adjusted, adjustment_for
from rideway_gym.models.complaints import ComplaintError
from rideway_gym.models.connection import Connection
from rideway_gym.models.replies import Completion, read_completion

Answer = TypeVar("Answer")

OPENAI_URL = "https://api.openai.com/v1"
ADVISED_CONTEXT = 32_768
FIRST_WAIT, LONGEST_WAIT, LONGEST_WAIT_ASKED_FOR = 0.5, 8, 120  # seconds before a retry

_BROKEN_CALL = {"role": "assistant", "content": "<tool_call></tool_call>"}
_SET_BY_US = frozenset({"model", "messages", "tools"})


@dataclass(repr=False)
class Model:
    """A model behind an OpenAI-compatible endpoint. The URL and the key default to the usual variables."""

    name: str
    base_url: str | None = None
    api_key: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    seed: int | None = None
    extra_body: dict[str, Any] = field(default_factory=dict)
    timeout: float = 600
    max_retries: int = 4

    def __post_init__(self) -> None:
        self.base_url = (self.base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).strip()
        self.api_key = (os.environ.get("OPENAI_API_KEY", "") if self.api_key is None else self.api_key).strip()
        try:  # as the server will get them, so that a key such as a token's id in logit_bias is text
            self.extra_body = orjson.loads(orjson.dumps(self.extra_body, option=orjson.OPT_NON_STR_KEYS))
        except orjson.JSONEncodeError as error:
            raise ValueError(f"The extra request fields must be JSON: {error}") from None
        self._check_settings()
        self._connect()
        # What has been learnt about the server.
        self._has_answered = False
        self._adjustments: frozenset[str] = frozenset()
        self._proven_context = 0.0

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_connection": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._connect()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __repr__(self) -> str:
        return masked(f"Model({self.name!r}, {self.public_url!r})")

    @property
    def public_url(self) -> str:
        """The URL without the parts in which people put secrets."""
        parts = urlsplit(self.base_url or "")
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"

    @property
    def notices(self) -> list[str]:
        """Each setting that the server would not take."""
        return [f"{self.name} {notice}" for name in sorted(self._adjustments) if (notice := ADJUSTMENTS[name].notice)]

    def settings(self) -> dict[str, Any]:
        """All that affects the replies, and never the key."""
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens, "seed": self.seed}
        return {
            "model": self.name,
            "base_url": self.public_url,
            **sampling,
            "extra_body": masked_fields(self.extra_body),
        }

    def complete(
        self,
        messages: list[ChatMessage],
        tools: object = None,
        seed_offset: int = 0,
        previous: Completion | None = None,
    ) -> Completion:
        """``tools`` is a list of schemas, or an ``orjson.Fragment`` of one.

        ``previous`` is the last completion of the same conversation, against which a truncated prompt shows.
        """
        seed = None if self.seed is None else self.seed + seed_offset
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens, "seed": seed}
        body: Body = {"model": self.name, "messages": messages, **({"tools": tools} if tools else {})}
        body |= {name: value for name, value in sampling.items() if value is not None} | self.extra_body
        completion = self._send(body)
        if truncation.is_suspect(messages, completion.prompt_tokens, previous):
            self._check_reads_whole_prompts(body, completion.prompt_tokens)
        return completion._replace(prompt_messages=len(messages))

    def ask(
        self, instructions: str, data: str, read: Callable[[str], Answer], locale: Locale, tries: int = 3
    ) -> Answer:
        """A passenger's or judge's answer, without its reasoning. ``read`` raises ``ValueError`` to ask again."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        for _ in range(tries):
            try:
                parts = parts_of(self.complete(messages).choice)
            except ContextOverflowError as error:
                raise ServiceError(self.about(f"has too small a context for {self.name}'s part: {error}")) from None
            reply = "" if parts.is_cut_off else without_reasoning(parts.text).strip()
            try:
                return read(reply)
            except ValueError as error:
                problem = "it was cut off; raise its max_tokens" if parts.is_cut_off else str(error).splitlines()[0]
                # At temperature 0 the same request would get the same reply.
                messages = [*messages[:2], {"role": "assistant", "content": reply[:2000] or SILENCE}]
                messages.append({"role": "user", "content": locale.service.say("ask_again")})
        raise UnreadableReplyError(f"{self.name} gave no readable answer in {tries} tries: {problem}")

    def about(self, problem: str) -> str:
        return f"The server at {self.public_url} {problem}"

    def _check_settings(self) -> None:
        url = self.base_url or ""
        if not re.fullmatch(r"https?://[^\s/]\S*", url, re.I):
            raise ValueError("The base URL must start with http:// or https://, as in http://localhost:8000/v1")
        if not re.fullmatch(r"[ -~]*", self.api_key or ""):
            raise ValueError("The API key holds a line break or a character outside ASCII; copy it again")
        if not 0 < self.timeout < inf:
            raise ValueError(f"The timeout must be above 0 seconds, got {self.timeout:g}")
        if self.max_retries < 0:
            raise ValueError(f"max_retries must not be negative, got {self.max_retries}")
        if clashes := sorted(_SET_BY_US.intersection(self.extra_body)):
            raise ValueError(f"The extra request fields cannot set {', '.join(clashes)}")

    def _connect(self) -> None:
        keep_secret(self.api_key)
        keep_secrets_of_url(self.base_url or "")
        masked_fields(self.extra_body)
        self._connection = Connection(self.base_url or "", self.api_key)

    def _send(self, body: Body) -> Completion:
        adjustments, retries = self._adjustments, 0
        while True:
            request = adjusted(body, adjustments)
            try:
                completion = read_completion(self._connection.post(orjson.dumps(request), self.timeout))
            except ComplaintError as complaint:
                if complaint.is_broken_call:
                    return Completion(dict(_BROKEN_CALL))
                if complaint.is_overflow:
                    raise ContextOverflowError(str(complaint)) from None
                if another := adjustment_for(complaint, request, adjustments):
                    adjustments |= {another}
                elif retries < self.max_retries and self._is_worth_retrying(complaint):
                    time.sleep(_wait_before_retry(retries, complaint.retry_after))
                    retries += 1
                else:
                    raise self._failure(complaint) from None
            else:
                self._has_answered = True
                self._adjustments |= adjustments
                return completion

    def _is_worth_retrying(self, complaint: ComplaintError) -> bool:
        is_a_website = complaint.status == 200 and complaint.is_wrong_address and not self._has_answered
        return complaint.may_pass and not is_a_website

    def _failure(self, complaint: ComplaintError) -> ServiceError:
        if (complaint.status == 401 or not self._has_answered) and (problem := complaint.wrong_setting(self.name)):
            return SetupError(self.about(f"{problem} ({complaint})"))
        if complaint.may_pass:
            return ServiceError(self.about(f"failed ({complaint})"))
        kind = ServiceError if complaint.is_moderation else RefusalError
        return kind(self.about(f"refused the request ({complaint})"))

    def _check_reads_whole_prompts(self, body: Body, tokens: int) -> None:
        if truncation.PROOF * tokens <= self._proven_context:
            return
        limit = "max_completion_tokens" if "max_completion_tokens" in body else "max_tokens"
        try:
            read = self._send(body | {"messages": truncation.lengthened(body["messages"], tokens), limit: 16})
        except ContextOverflowError:  # so it says when a prompt is too long
            self._proven_context = inf
            return
        if 0 < read.prompt_tokens < truncation.PROOF * tokens:
            raise SetupError(
                self.about(
                    f"silently truncates the prompt: of a far longer one it read {read.prompt_tokens:,} tokens. "
                    f"Give it a context of {ADVISED_CONTEXT:,}; for Ollama, set OLLAMA_CONTEXT_LENGTH={ADVISED_CONTEXT}"
                )
            )
        self._proven_context = read.prompt_tokens


def _wait_before_retry(retries: int, asked_for: float | None) -> float:
    if asked_for:
        return min(asked_for, LONGEST_WAIT_ASKED_FOR)
    # Episodes that failed together should not come back together.
    return float(min(FIRST_WAIT * 2 ** min(retries, 10), LONGEST_WAIT)) * SystemRandom().uniform(0.75, 1)


def json_in(reply: str) -> Any:
    """The JSON value in a reply, which may have a code fence or a remark round it."""
    fenced = re.search(r"```(?:json)?(.*?)```", reply, re.DOTALL)
    start = re.search(r'\[\s*\{|\{\s*"', text := fenced[1] if fenced else reply)
    try:
        return json.JSONDecoder().raw_decode(text, start.start() if start else 0)[0]
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
