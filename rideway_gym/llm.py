"""The one model client, for any OpenAI-compatible server."""

import json
import os
import re
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar
from urllib.parse import urlsplit

import orjson

from rideway_gym.errors import ContextOverflowError, ServiceError, SetupError, UnreadableReplyError
from rideway_gym.markup import without_reasoning

if TYPE_CHECKING:
    import openai

Answer = TypeVar("Answer")

OPENAI_URL = "https://api.openai.com/v1"

_OVERFLOW = re.compile(
    r"context.{0,12}(length|size|window)|maximum (model|context) length|too many tokens|(prompt|input) is too long",
    re.I,
)
# Some servers answer with an error when the model's own output is a broken tool call.
_UNPARSED_OUTPUT = re.compile(r"failed to parse (tool call|input|the model)|tool_use_failed|parsing tool call", re.I)
_BROKEN_CALL = {"role": "assistant", "content": "<tool_call></tool_call>"}
_ASK_AGAIN = {"role": "user", "content": "这个回答的格式不符合要求，请严格按要求的格式重新回答。"}
_SET_BY_US = frozenset({"model", "messages", "tools", "stream"})


class Completion(NamedTuple):
    message: dict[str, Any]
    prompt_tokens: int = 0
    completion_tokens: int = 0


@dataclass
class Model:
    """A model behind an OpenAI-compatible endpoint. The URL and the key default to the usual variables."""

    name: str
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    temperature: float | None = None
    max_tokens: int | None = None
    seed: int | None = None
    extra_body: dict[str, Any] = field(default_factory=dict)
    timeout: float = 600
    max_retries: int = 4

    def __post_init__(self) -> None:
        self.base_url = (self.base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).rstrip("/")
        if urlsplit(self.base_url).scheme not in ("http", "https"):
            raise ValueError("The base URL must start with http:// or https://, as in http://localhost:8000/v1")
        if not self.timeout > 0:
            raise ValueError(f"The timeout must be above 0 seconds, got {self.timeout:g}")
        try:  # as the server will get them, so that a key such as a token's id in logit_bias is text
            self.extra_body = orjson.loads(orjson.dumps(self.extra_body, option=orjson.OPT_NON_STR_KEYS))
        except orjson.JSONEncodeError as error:
            raise ValueError(f"The extra request fields must be JSON: {error}") from None
        if clashes := sorted(_SET_BY_US.intersection(self.extra_body)):
            raise ValueError(f"The extra request fields cannot set {', '.join(clashes)}")
        self.api_key = os.environ.get("OPENAI_API_KEY") if self.api_key is None else self.api_key
        self._idle: list[openai.OpenAI] = []
        self._has_answered = False

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_idle": []}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def public_url(self) -> str:
        """The URL without the parts in which people put secrets."""
        parts = urlsplit(self.base_url or "")
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def settings(self) -> dict[str, Any]:
        """All that affects the replies, and never the key."""
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens, "seed": self.seed}
        return {"model": self.name, "base_url": self.public_url, **sampling, "extra_body": _masked(self.extra_body)}

    def complete(self, messages: list[dict[str, Any]], tools: object = None, seed_offset: int = 0) -> Completion:
        """``tools`` is a list of schemas, or an ``orjson.Fragment`` of one."""
        import openai  # slow to import, and most uses of the package need no model

        seed = None if self.seed is None else self.seed + seed_offset
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens, "seed": seed}
        body: dict[str, Any] = {"model": self.name, "messages": messages, **({"tools": tools} if tools else {})}
        body |= {name: value for name, value in sampling.items() if value is not None} | self.extra_body
        try:
            # chat.completions.create would spend milliseconds on checking the messages' types, and `body=` on JSON.
            with self._client() as client:
                text = client.post(f"{self.base_url}/chat/completions", content=orjson.dumps(body), cast_to=str)
        except openai.APIStatusError as error:
            return self._after_refusal(error.status_code, error.response.text)
        except openai.APITimeoutError:
            raise self.failure(f"gave no answer within {self.timeout:g} s", is_setup=False) from None
        except openai.APIConnectionError as error:
            is_absent = not self._has_answered and "Connect" in type(error.__cause__).__name__
            advice = "; check the base URL, and that the server is running" * is_absent
            raise self.failure(f"could not be reached ({error.__cause__}){advice}", is_absent) from None
        return self._read(text)

    def ask(self, instructions: str, data: str, read: Callable[[str], Answer], tries: int = 3) -> Answer:
        """A passenger's or judge's answer, without its reasoning. ``read`` raises ``ValueError`` to ask again."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        for _ in range(tries):
            try:
                content = self.complete(messages).message["content"]
            except ContextOverflowError as error:
                raise self.failure(f"has too small a context for {self.name}'s part: {error}", False) from None
            reply = without_reasoning(content).strip() if isinstance(content, str) else ""
            try:
                return read(reply)
            except ValueError as error:
                problem = str(error).splitlines()[0]
                # At temperature 0 the same request would get the same reply.
                messages = [*messages[:2], {"role": "assistant", "content": reply[:2000] or "…"}, _ASK_AGAIN]
        raise UnreadableReplyError(f"{self.name} gave no readable answer in {tries} tries: {problem}")

    @contextmanager
    def _client(self) -> Iterator["openai.OpenAI"]:
        # One client for each request in flight: a shared connection pool slows down with the square of its size.
        import openai

        try:
            client = self._idle.pop()
        except IndexError:
            client = openai.OpenAI(
                base_url=self.base_url,
                api_key=self.api_key or "none",
                timeout=self.timeout,
                max_retries=self.max_retries,
                http_client=openai.DefaultHttpxClient(verify=_tls_context()),
            )
        try:
            yield client
        finally:
            self._idle.append(client)

    def _read(self, text: str) -> Completion:
        try:
            # Servers cut characters in half at the token limit, which strict parsers refuse.
            reply = json.loads(text)
            message, usage = reply["choices"][0]["message"], reply.get("usage") or {}
            said = {"role": "assistant", "content": message.get("content"), "tool_calls": message.get("tool_calls")}
            tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
        except (ValueError, LookupError, TypeError, AttributeError):
            is_not_an_api = not self._has_answered and text.lstrip().startswith("<")
            advice = "; check the base URL" * is_not_an_api
            raise self.failure(f"did not answer with a chat completion{advice}: {text[:200]}", is_not_an_api) from None
        self._has_answered = True
        return Completion(said, *tokens)

    def _after_refusal(self, status: int, text: str) -> Completion:
        if status in (400, 413, 422, 500) and _OVERFLOW.search(text):
            raise ContextOverflowError(text[:300])
        if status in (400, 500) and _UNPARSED_OUTPUT.search(text):
            return Completion(dict(_BROKEN_CALL))
        if status in (401, 403):
            problem = "refused the API key; set OPENAI_API_KEY"
        elif status in (400, 404) and re.search(
            r"model\b.{0,200}(not found|not exist)|(invalid|unknown) model", text, re.I
        ):
            problem = f"has no model {self.name!r}; check its name"
        elif status in (404, 405):
            problem = "has no /chat/completions; check the base URL, which mostly ends in /v1"
        else:
            problem = "refused the request"
        is_setup = status == 401 or (status < 500 and status not in (408, 409, 429) and not self._has_answered)
        raise self.failure(f"{problem} (HTTP {status}: {text[:300]})", is_setup)

    def failure(self, problem: str, is_setup: bool) -> ServiceError:
        """The error to raise for a problem with this server. It never holds the key."""
        problem = problem.replace(key, "***") if len(key := self.api_key or "") > 5 else problem
        return (SetupError if is_setup else ServiceError)(f"The server at {self.public_url} {problem}")


def json_in(reply: str) -> Any:
    """The JSON value in a reply, which may have a code fence or a remark round it."""
    fenced = re.search(r"```(?:json)?(.*?)```", reply, re.DOTALL)
    start = re.search(r'\[\s*\{|\{\s*"', text := fenced[1] if fenced else reply)
    try:
        return json.JSONDecoder().raw_decode(text, start.start() if start else 0)[0]
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()


def _masked(fields: Any) -> Any:
    if not isinstance(fields, dict):
        return fields
    is_secret = re.compile(r"key$|secret|password|authorization|(^|access_|auth_|api_)token$", re.I).search
    return {name: "***" if is_secret(name) else _masked(value) for name, value in fields.items()}
