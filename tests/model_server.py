"""An OpenAI-compatible server on loopback, whose answers a test decides."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()  # close the connection with no answer


def completion(message):
    header = {"id": "reply", "object": "chat.completion", "created": 0, "model": "served"}
    usage = {"prompt_tokens": 100, "completion_tokens": 7, "total_tokens": 107}
    return 200, header | {"choices": [{"index": 0, "finish_reason": "stop", "message": message}], "usage": usage}


def said(text):
    return completion({"role": "assistant", "content": text})


def error(status, message):
    return status, {"error": {"message": message}}


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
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
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        assert self.headers["Content-Type"] == "application/json"
        self.server.requests.append(body)
        self.server.keys.add(self.headers["Authorization"])
        answer = self.server.answer(body) if self.path == "/v1/chat/completions" else error(404, "Not Found")
        if answer is DROP:
            self.close_connection = True
            return
        status, reply = answer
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
