import asyncio

from bot.fair_queue import FairQueue


async def served(queue, servers):
    order = []

    async def job(server):
        async with queue.turn(server):
            order.append(server)
            await asyncio.sleep(0)

    await asyncio.gather(*map(job, servers))
    return order


async def test_a_server_waits_for_one_job_of_each_of_the_others_at_most():
    assert (await served(FairQueue(), [1] * 60 + [2, 2, 3]))[:6] == [1, 2, 3, 1, 2, 1]


async def test_one_server_never_holds_two_turns_and_the_total_is_bounded():
    queue = FairQueue(at_once=2)
    async with queue.turn(1):
        same = asyncio.create_task(served(queue, [1]))
        await asyncio.sleep(0.01)
        async with queue.turn(2):
            third = asyncio.create_task(served(queue, [3]))
            await asyncio.sleep(0.01)
            assert not same.done() and not third.done()
    assert await same + await third == [1, 3]


async def test_a_job_given_up_while_it_waits_blocks_nobody():
    queue = FairQueue()
    async with queue.turn(1):
        waiting = asyncio.create_task(served(queue, [2]))
        await asyncio.sleep(0.01)
        waiting.cancel()
    assert await asyncio.wait_for(served(queue, [2, 1]), 1) == [2, 1]
