"""Watching a process of the bot."""

import asyncio


async def ending(process):
    output, _ = await asyncio.wait_for(process.communicate(), 30)
    return process.returncode, output.decode()


async def one_line(process):
    code, output = await ending(process)
    assert code == 1 and len(output.splitlines()) == 1, output
    return output


async def until_said(process, words):
    return (await asyncio.wait_for(process.stdout.readuntil(words.encode()), 30)).decode()
