"""Call back whoever is away. A card's own ping gives a notification with no text, which a plain message has."""

import discord

from bot.core.context import Context
from bot.core.views import CardView
from bot.model.people import Member
from bot.model.phrases import term
from bot.ui.drawing.posts import Post
from bot.ui.drawing.wording import Wording

from .discord_time import DiscordTime
from .recent import Recent
from .requests import Interaction

AWAY = 15 * 60  # seconds without an interaction
_STILL_INSIDE = 6 * 3600  # seconds for which someone who acted in a private thread is taken to be in it
_PEOPLE = 16384  # remembered
_MOST_CALLED = 50  # in 2,000 characters


class PlainPost(Post):
    """Sent as ordinary text."""


class Pings:
    def __init__(self, clock: DiscordTime) -> None:
        self._clock = clock
        self._latest: Recent[tuple[int, int], int] = Recent(_PEOPLE)  # interaction, by server and person
        self._inside: Recent[tuple[int, int], int] = Recent(_PEOPLE)  # the same, by private thread and person

    def arrive(self, interaction: Interaction) -> None:
        self._latest.put((interaction.guild_id or 0, interaction.user.id), interaction.id)
        if thread := _private_thread(interaction):
            self._inside.put((thread, interaction.user.id), interaction.id)

    def spare_outsiders(self, posts: list[Post], interaction: Interaction) -> None:
        """A ping adds someone to a private thread, with all its past. Only those who play there are known to be in."""
        if thread := _private_thread(interaction):
            for post in posts:
                latest = {user: self._inside.get((thread, user)) or 0 for user in post.pings}
                post.pings = [user for user, at in latest.items() if self._clock.age(at) < _STILL_INSIDE]

    def take_from(self, posts: list[Post], ctx: Context) -> list[Post]:
        """Move to one follow-up the pings of those whom new cards await, and who are away."""
        lines, called = [], list[int]()
        for post in posts:
            card = ctx.work.cards.get(post.view.card) if post.pings and isinstance(post.view, CardView) else None
            if card is None or post.private or not card.awaited(ctx):
                continue
            away = [user for user in post.pings if self._is_away(ctx.work.server.id, user)]
            post.pings = [user for user in post.pings if user not in away]
            if new := [user for user in away if user not in called][: _MOST_CALLED - len(called)]:
                say = Wording(ctx.language)
                mentions = " ".join(say.word(Member(user, "")) for user in new)
                lines.append(
                    f"{mentions} {say('ping-awaited', what=term(f'card-{card.KIND}'), number=str(card.number))}"
                )
                called += new
        return [PlainPost(lines, pings=called)] if lines else []

    def _is_away(self, server: int, user: int) -> bool:
        return self._clock.age(self._latest.get((server, user)) or 0) > AWAY


def _private_thread(interaction: Interaction) -> int:
    place = interaction.channel
    return place.id if isinstance(place, discord.Thread) and place.is_private() else 0
