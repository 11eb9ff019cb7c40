"""``rideway eval`` against a loopback server, which answers with the reference agent's actions."""

import asyncio
import heapq
import multiprocessing
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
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


def run_eval(url: str, seed: int, *options: str) -> tuple[float, float]:
    """The wall and CPU seconds of the whole command, from its imports to its report."""
    with TemporaryDirectory() as out:
        tasks = ["--split", "train", "--limit", str(TASKS), "--seed", str(seed)]
        command = [sys.executable, "-m", "rideway_gym", "eval", "--model", "m", "--base-url", url, "--out", out]
        started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*command, *tasks, *options], check=True, stdout=subprocess.DEVNULL)
        wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
        if orjson.loads(Path(out, "summary.json").read_bytes())["mean_utility"] != 1:
            raise RuntimeError("The run strayed from the recorded episodes")
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def bare_posts(url: str, bodies: list[dict[str, Any]]) -> float:
    with openai.OpenAI(base_url=url, api_key="none") as client:
        started = time.process_time()
        for body in bodies:
            client.post("/chat/completions", body=body, cast_to=str)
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
        ours, bare = run_eval(url, seed)[1] / len(bodies), bare_posts(url, bodies) / len(bodies)
    yield "`rideway eval`, CPU a model call", f"{ours * 1e3:.2f} ms, {ours / bare:.2f} × a bare `client.post`", "1.5 ×"
    with server(chats, SECONDS_A_CALL) as url:
        wall = run_eval(url, seed, "--concurrency", str(AT_ONCE))[0]
    measured = f"{wall:.0f} s, {ideal_seconds(list(map(len, asked))) / wall:.0%} of the ideal rate"
    yield f"`rideway eval`, {AT_ONCE} at once, {SECONDS_A_CALL} s a call", measured, "90%"
