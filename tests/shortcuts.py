"""Work that the tests' own process would repeat for each bot that it starts. Child processes take no shortcut."""

import gc

from discord import app_commands

from bot.db import engine


def translate_commands_once(patch):
    """Every bot has the same commands, and discord.py tries each of their texts in each of Discord's languages."""
    payloads = {}

    def remembering(translate):
        async def once(command, tree, translator):
            if command not in payloads:
                payloads[command] = await translate(command, tree, translator)
            return payloads[command]

        return once

    for kind in (app_commands.Command, app_commands.Group):
        patch.setattr(kind, "get_translated_payload", remembering(kind.get_translated_payload))


def commit_without_waiting_for_the_disk(patch):
    """Only a power cut could tell."""
    configure = engine._configure_sqlite

    def unsynced(foreign_keys, connection, record):
        configure(foreign_keys, connection, record)
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous=OFF")
        cursor.close()

    patch.setattr(engine, "_configure_sqlite", unsynced)


def collect_less_garbage():
    """As ``ordo run`` does, spare the collector all that was imported."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
