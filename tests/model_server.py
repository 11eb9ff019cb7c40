"""An OpenAI-compatible server on loopback, whose answers a test decides."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()  # close the connection with no answer


def completion(message, finish_reason="stop", prompt_tokens=100):
    header = {"id": "reply", "object": "chat.completion", "created": 0, "model": "served"}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 7, "total_tokens": prompt_tokens + 7}
    return 200, header | {"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}], "usage": usage}


def said(text):
    return completion({"role": "assistant", "content": text})


def error(status, message):
    return status, {"error": {"message": message}}


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.route = "/v1/chat/completions"
        self.requests = []
        self.other_paths = []
        self.keys = set()
        self.answer = lambda body: said("###STOP###")

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # one write a reply, or delayed acknowledgements cost 40 ms each

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.server.keys.add(self.headers["Authorization"])
        if self.path != self.server.route:
            self.server.other_paths.append(self.path)
            self.send_whole(*error(404, "Not Found"))
            return
        assert self.headers["Content-Type"] == "application/json"
        self.server.requests.append(body := json.loads(content))
        if (answer := self.server.answer(body)) is DROP:
            self.close_connection = True
        elif isinstance(answer[1], Iterator):
            self.send_in_pieces(*answer)
        else:
            self.send_whole(*answer)

    def do_GET(self):
        self.do_POST()

    def send_in_pieces(self, status, pieces):
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        for piece in pieces:
            self.wfile.write(piece)
            self.wfile.flush()

    def send_whole(self, status, reply):
        content = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(content)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
