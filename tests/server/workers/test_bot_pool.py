import asyncio
from functools import wraps
from unittest.mock import patch

from gurka.server.workers import fair_bot_pool
from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.fair_bot_pool import FairBotPool
from gurka.server.workers.job import Job
from gurka.server.workers.split_bot_pool import SplitBotPool


class Gated(BotPool):
    """Each job runs until the test ends it."""

    def __init__(self):
        self.begun, self.gates = [], {}

    async def run(self, work, about, job):
        self.begun.append(job.key)
        await self.gates.setdefault(job.key, asyncio.Event()).wait()
        return about

    async def end(self, key):
        self.gates[key].set()
        await settled()

    def close(self):
        pass


async def settled():
    for _ in range(50):
        await asyncio.sleep(0)


def on_a_loop(test):
    return wraps(test)(lambda: asyncio.run(test()))


async def ask(pool, *keys, **job):
    """A key's first letter is its player."""
    asked = [pool.run(None, key, Job(key=key, player=key[0], **job)) for key in keys]
    tasks = list(map(asyncio.create_task, asked))
    await settled()
    return tasks


@on_a_loop
async def test_players_take_turns():
    pool = FairBotPool(processes := Gated(), 2, 2)
    await ask(pool, "a1", "a2", "a3", "b1", "b2", "c1")
    for _ in range(5):
        await processes.end(processes.begun[-1])
    assert processes.begun == ["a1", "b1", "c1", "a2", "b2", "a3"]


@on_a_loop
async def test_a_move_goes_before_hints_and_has_a_process_kept_for_it():
    pool = FairBotPool(processes := Gated(), 2, 2)
    await ask(pool, "a1", "b1")
    await ask(pool, "c1", "c2", urgent=True)
    assert processes.begun == ["a1", "c1"]
    await processes.end("a1")
    assert processes.begun == ["a1", "c1", "c2"]


@on_a_loop
async def test_repeats_share_one_job_which_outlives_its_first_asker():
    pool = FairBotPool(processes := Gated(), 2, 2)
    await ask(pool, "b1")
    first, *others = await ask(pool, *["a1"] * 12)
    first.cancel()
    await processes.end("b1")
    await processes.end("a1")
    assert [task.result() for task in others] == ["a1"] * 11
    assert processes.begun == ["b1", "a1"]


@on_a_loop
async def test_a_job_is_dropped_when_its_askers_have_gone():
    pool = FairBotPool(processes := Gated(), 2, 2)
    _, gone, _ = await ask(pool, "a1", "a2", "a3")
    gone.cancel()
    await settled()
    await processes.end("a1")
    assert processes.begun == ["a1", "a3"]


@on_a_loop
async def test_own_bots_and_own_rules_have_queues_of_their_own():
    pool = SplitBotPool(*(parts := [Gated(), Gated(), Gated()]))
    await ask(pool, "a1")
    await ask(pool, "a2", own_code="my-game")
    await ask(pool, "a3", own_code="my-bot", own_bot=True)
    assert [part.begun for part in parts] == [["a1"], ["a2"], ["a3"]]


@on_a_loop
async def test_hung_jobs_make_way_and_one_players_bot_gets_half_of_the_processes():
    pool = FairBotPool(processes := Gated(), 2, 8, patience=0)
    await ask(pool, *[f"a{n}" for n in range(20)], urgent=True, own_code="hangs")
    assert len(processes.begun) == 4
    await ask(pool, "b1", urgent=True, own_code="hangs")
    await ask(pool, "a-other", urgent=True, own_code="good")
    assert processes.begun[4:] == ["b1", "a-other"]


@on_a_loop
async def test_only_so_many_players_turns_are_remembered():
    with patch.object(fair_bot_pool, "_REMEMBERED", 2):
        pool = FairBotPool(processes := Gated(), 2, 2)
    for key in ("a1", "b1", "c1"):
        await ask(pool, key)
        await processes.end(key)
    assert (len(processes.begun), len(pool._served)) == (3, 2)
