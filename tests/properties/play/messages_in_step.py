"""After each action, every public message shows what drawing its card now would show.

A card may keep the portrait that it was posted with, and a closed one its language.
"""

import copy
import difflib
import json
from dataclasses import dataclass, replace

from bot.core.context import Actor
from bot.core.messages.outdating import SETTLED
from bot.core.play import Request
from bot.core.views import CardView
from bot.db.play.store import Address
from bot.features.rolls.records import RollCard
from bot.features.story.records import NoteCard
from bot.model.cards import Click
from bot.model.loge import Posted
from bot.model.people import Member
from bot.ui.channels.rights import PlaceRights
from bot.ui.delivery.answer import Answer
from bot.ui.drawing.composing import compose
from bot.ui.drawing.posts import layout
from tests.stage import reads
from tests.standin import walk

from .random_table import RandomTable

_ON_SCREEN = 6  # messages looked at after every action, besides those of pending cards that it may have outdated
_SWEEP = 50  # actions between two looks at them all


@dataclass(frozen=True)
class Answered:
    """A card as an answer drew it. That may add what the action did to gauges, which the fingerprint leaves out."""

    card: int
    fingerprint: int
    components: list


class ShownCards:
    def __init__(self, stage, monkeypatch):
        self.stage = stage
        self._answered, self._actions = {}, 0
        self._state, self._seen = None, {}  # at the last look: the Loge, and each message's components
        deliver = Answer.deliver

        async def watched(answer, *arguments):
            await deliver(answer, *arguments)
            for post, message, _ in answer.delivered:
                self._answered.pop(str(message), None)
                if isinstance(post.view, CardView) and not (post.private or post.page):
                    drawn = copy.deepcopy(_components(post))
                    self._answered[str(message)] = Answered(post.view.card, _but_for_portrait(post), drawn)

        monkeypatch.setattr(Answer, "deliver", watched)

    @property
    def cards(self):
        return {each.card for each in self._answered.values()}

    async def check(self, state, *, every=False):
        self._actions += 1
        earlier, self._state = self._state.rows if self._state else {}, state
        changed = {key for key, _ in earlier.items() ^ state.rows.items()}
        beyond_cards = any(kind != "card" for kind, _ in changed)
        every = every or not self._actions % _SWEEP
        cards, latest = state.records("card"), list(self._answered)[-_ON_SCREEN:]
        address = Address(int(self.stage.dc.home.id), loge=state.loge.id)
        bot, channel = self.stage.bot, int(self.stage.dc.home.channel.id)
        readers = PlaceRights(bot, bot.get_guild(address.server), bot.get_channel(channel), channel)
        ctx = await bot.dispatcher.game.look(Request(address, Actor(Member(0, ""), rights=readers)))
        ctx.work.cards.update(cards)
        followed = sorted(self._answered, key=lambda key: self._answered[key].card)[-SETTLED:]
        swept = set(followed if every else latest)
        for key, answered in self._answered.items():
            message = self.stage.dc.messages.get(key)
            shown = message and message["components"]
            touched = ("card", answered.card) in changed or shown is not self._seen.get(key)
            self._seen[key] = shown
            if not (every or touched or beyond_cards or (changed and key in swept)):
                continue
            card = cards.get(answered.card)
            if message is None:  # a second reveal replaces the message of the first
                assert isinstance(card, NoteCard | RollCard | None), card
                continue
            awaits = bool(card and card.awaited(ctx))
            if awaits or key in swept:
                languages = [state.loge.language] if awaits else [state.loge.language, "fr", "en"]
                assert await _shows_in(ctx, message, answered, languages), await _difference(ctx, message, answered)


class WatchedTable(RandomTable):
    def __init__(self, stage, monkeypatch, *arguments, **options):
        super().__init__(stage, monkeypatch, *arguments, **options)
        self.shown = ShownCards(stage, monkeypatch)

    async def run(self, *arguments, **options):
        step = await super().run(*arguments, **options)
        await self.shown.check(step.after)
        return step


def _but_for_portrait(post):
    """Its fingerprint: a card may keep the portrait that it was posted with."""
    return post.fingerprint ^ (0 if isinstance(post.thumbnail, str) else hash(post.thumbnail))


def _components(post):
    """As they are sent, with the post's uploaded pictures."""
    uploaded = post.thumbnail and not isinstance(post.thumbnail, str)
    names = [f"image-{number}{each.file[-4:]}" for number, each in enumerate(post.pictures, 1)]
    return layout(replace(post, thumbnail="attachment://portrait.webp") if uploaded else post, names).to_components()


async def _drawn(ctx, card, language):
    ctx.work.loge = replace(ctx.work.state.loge, language=language)
    ctx.click, ctx.out.redrawn = Click(card, 0, Posted(1, 1)), CardView(card)
    post = (await compose(ctx)).update
    ctx.work.loge = ctx.work.state.loge
    return post


async def _shows_in(ctx, message, answered, languages):
    for language in dict.fromkeys(languages):
        if _shows(message, answered, await _drawn(ctx, answered.card, language)):
            return True
    return False


def _shows(message, answered, post):
    if (_but_for_portrait(post), message["components"]) == (answered.fingerprint, answered.components):
        return True
    portrait = next((each["accessory"]["media"]["url"] for each in walk(message) if "accessory" in each), "")
    return message["components"] == _components(replace(post, thumbnail=portrait))


async def _difference(ctx, message, answered):
    now = _components(await _drawn(ctx, answered.card, ctx.language))
    both = (json.dumps(each, indent=0, ensure_ascii=False) for each in (message["components"], now))
    lines = (each.replace("\\n", "\n").splitlines() for each in both)
    return "\n".join([reads(message), *difflib.unified_diff(*lines, "shown", "now", n=0, lineterm="")])
