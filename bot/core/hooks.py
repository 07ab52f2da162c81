"""The one way for a subject to take part in every action, whichever use case it comes from."""

from .context import Context


class Hooks:
    """A subject extends this in its ``hooks.py``, under ``@every_action``. A plain roll must get by at once."""

    def before_entry(self, ctx: Context) -> None:
        """The use case has run. What this changes is part of the same journal entry, and is undone with it."""

    def before_answer(self, ctx: Context) -> None:
        """The entry is made, and the action's messages are known."""

    async def outdated_cards(self, ctx: Context) -> set[int]:
        """After the answer: the cards to draw again that their ``facts`` cannot tell of."""
        return set()


HOOKS: list[Hooks] = []


def every_action(hooks: type[Hooks]) -> type[Hooks]:
    HOOKS.append(hooks())
    return hooks
