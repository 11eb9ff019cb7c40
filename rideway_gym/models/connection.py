"""One HTTP request to a model server, within a time limit."""

import ssl
import time
from collections.abc import Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from rideway_gym.models.complaints import NO_ANSWER, ComplaintError
from rideway_gym.support.threads import by_deadline

if TYPE_CHECKING:
    import httpx2

MAX_BYTES = 200_000_000  # a streamed reply takes some hundreds of bytes a token


class Answer(NamedTuple):
    status: int
    text: str
    retry_after: float | None


class Connection:
    def __init__(self, base_url: str, api_key: str | None) -> None:
        parts = urlsplit(base_url)
        self._url = parts._replace(path=f"{parts.path.rstrip('/')}/chat/completions").geturl()
        self._headers = {"Authorization": f"Bearer {api_key or 'none'}", "Content-Type": "application/json"}
        # One client for each request in flight: a shared pool slows down with the square of its size.
        self._idle: list[httpx2.Client] = []

    def post(self, body: bytes, timeout: float) -> Answer:
        import httpx2  # slow to import, and most uses of the package need no model

        # The library's timeout starts again with each byte, so a server that trickles blank lines never meets it.
        deadline = time.monotonic() + timeout
        try:
            return by_deadline(partial(self._exchange, body, timeout, deadline), deadline)
        except (TimeoutError, httpx2.TimeoutException):
            raise ComplaintError(NO_ANSWER, f"no whole answer within {timeout:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            is_absent = isinstance(error, httpx2.ConnectError | httpx2.InvalidURL)
            raise ComplaintError(NO_ANSWER, str(error) or type(error).__name__, is_wrong_address=is_absent) from None

    def _exchange(self, body: bytes, timeout: float, deadline: float) -> Answer:
        client, content = self._client(), bytearray()
        try:
            with client.stream("POST", self._url, content=body, timeout=timeout) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if time.monotonic() > deadline:  # hang up, so that the server stops working on it
                        raise TimeoutError
                    if len(content) > MAX_BYTES:
                        raise ComplaintError(NO_ANSWER, f"an answer of over {MAX_BYTES:,} bytes")
        finally:
            self._idle.append(client)
        return Answer(response.status_code, content.decode("utf-8-sig", "replace"), _retry_after(response.headers))

    def _client(self) -> "httpx2.Client":
        import httpx2

        try:
            return self._idle.pop()
        except IndexError:
            return httpx2.Client(headers=self._headers, verify=_tls_context(), follow_redirects=True)


def _retry_after(headers: Mapping[str, Any]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if (value := headers.get(name, "")).replace(".", "", 1).isdecimal():
            return float(value) * unit
    return None


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()
