"""``rideway eval`` against a loopback server, which answers with the reference agent's actions."""

import asyncio
import heapq
import multiprocessing
import os
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import gymnasium as gym
import openai
import orjson
from common import Row, play

import rideway_gym

TASKS, AT_ONCE, SECONDS_A_CALL = 1000, 256, 1

Chat = list[dict[str, Any]]


def serve(listener: socket.socket, chats: list[Chat], delay: float) -> None:
    by_opening = {chat[1]["content"]: chat for chat in chats}

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                size = int(head.partition(b"content-length:")[2].split()[0])
                messages = orjson.loads(await reader.readexactly(size))["messages"]
                reply = orjson.dumps({"choices": [{"message": by_opening[messages[1]["content"]][len(messages)]}]})
                await asyncio.sleep(delay)
                writer.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n%s" % (len(reply), reply))

    async def main() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=2 * AT_ONCE)).serve_forever()

    asyncio.run(main())


@contextmanager
def server(chats: list[Chat], delay: float) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = multiprocessing.Process(target=serve, args=(listener, chats, delay))
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            process.kill()
            process.join()


def run_eval(url: str, seed: int, tasks: int, concurrency: int) -> tuple[float, float]:
    """The wall and CPU seconds of the whole command, from its imports to its report."""
    with TemporaryDirectory() as out:
        options = {"model": "m", "base-url": url, "split": "train", "limit": tasks, "seed": seed, "out": out}
        command = [sys.executable, "-m", "rideway_gym", "eval", f"--concurrency={concurrency}"]
        command += [f"--{name}={value}" for name, value in options.items()]
        started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"OPENAI_API_KEY": "none"})
        wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
        if orjson.loads(Path(out, "summary.json").read_bytes())["mean_utility"] != 1:
            raise RuntimeError("The run strayed from the recorded episodes")
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def bare_posts(url: str, bodies: list[dict[str, Any]], concurrency: int) -> float:
    """The CPU seconds of only sending the requests, with as many in flight."""

    def post(client: openai.OpenAI, share: list[dict[str, Any]]) -> None:
        for body in share:
            client.post("/chat/completions", body=body, cast_to=str)

    clients = [openai.OpenAI(base_url=url, api_key="none") for _ in range(concurrency)]
    with ThreadPoolExecutor(concurrency) as threads:
        started = time.process_time()
        list(threads.map(post, clients, [bodies[first::concurrency] for first in range(concurrency)]))
        return time.process_time() - started


def ideal_seconds(calls: list[int]) -> int:
    """If each episode started as soon as there was room, and nothing but the server took any time."""
    free_at = [0] * AT_ONCE
    for count in calls:
        heapq.heapreplace(free_at, free_at[0] + count * SECONDS_A_CALL)
    return max(free_at)


def rows() -> Iterator[Row]:
    env, seed, chats = gym.make("RideWay-v0"), int(time.time()), []
    for row in rideway_gym.dataset("train", TASKS, seed):
        play(env, row["task"])
        chats.append(env.unwrapped.messages)
    asked = [[chat[:at] for at, message in enumerate(chat) if message["role"] == "assistant"] for chat in chats]
    fields = {"model": "m", "tools": env.unwrapped.tools, "seed": seed}
    bodies = [fields | {"messages": messages} for each in asked for messages in each]

    with server(chats, 0) as url:
        start_up = run_eval(url, seed, 1, 1)[1]
        yield "`rideway eval`, CPU of a run of one episode", f"{start_up:.2f} s", ""
        for concurrency in (1, 16):
            pairs = [
                (run_eval(url, seed, TASKS, concurrency)[1] - start_up, bare_posts(url, bodies, concurrency))
                for _ in range(3)
            ]
            each, ratio = median(ours for ours, _ in pairs) / len(bodies), median(ours / bare for ours, bare in pairs)
            name = f"`rideway eval`, CPU of each further model call, {concurrency} at once"
            yield name, f"{each * 1e3:.2f} ms, {ratio:.2f} × a bare `client.post`", "1.5 ×"
    with server(chats, SECONDS_A_CALL) as url:
        wall = run_eval(url, seed, TASKS, AT_ONCE)[0]
    measured = f"{wall:.0f} s, {ideal_seconds(list(map(len, asked))) / wall:.0%} of the ideal rate"
    yield f"`rideway eval`, {AT_ONCE} at once, {SECONDS_A_CALL} s a call", measured, "90%"
