"""A loopback relay in front of the tests' PostgreSQL, which can lose a commit or its answer, or go silent."""

import asyncio
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


class Relay:
    def __init__(self, url):
        self.target, self.url = make_url(url), None
        self.lose = None  # "commit" or "answer", of the next commit
        self.then_silent = False
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.tasks = set()

    async def serve(self, from_bot, to_bot):
        self.tasks.add(asyncio.current_task())
        from_database, to_database = await asyncio.open_connection(self.target.host, self.target.port)
        answer_lost = False

        async def up():
            nonlocal answer_lost
            while (data := await from_bot.read(1 << 16)) and await self.flowing.wait():
                if self.lose and b"COMMIT;" in data:
                    lose, self.lose = self.lose, None
                    if lose == "commit":
                        return
                    answer_lost = True
                to_database.write(data)

        async def down():
            while (data := await from_database.read(1 << 16)) and await self.flowing.wait() and not answer_lost:
                to_bot.write(data)
            if answer_lost and self.then_silent:
                self.flowing.clear()

        both = [asyncio.create_task(each()) for each in (up, down)]
        with suppress(asyncio.CancelledError):
            await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
        for task, end in zip(both, (to_bot, to_database), strict=True):
            task.cancel()
            end.close()
        await asyncio.gather(*both, return_exceptions=True)


@asynccontextmanager
async def relayed(url):
    relay = Relay(url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        here = relay.target.set(host="127.0.0.1", port=server.sockets[0].getsockname()[1], query={"ssl": "disable"})
        relay.url = here.render_as_string(hide_password=False)
        yield relay
        for task in relay.tasks:
            task.cancel()
        await asyncio.gather(*relay.tasks, return_exceptions=True)
