"""A message before it is sent, and how it is made to fit Discord's limits."""

from bisect import bisect_left
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import groupby

from discord import ui
from discord.utils import as_chunks

from bot.db.pictures import Pictures
from bot.model.pictures import MAX_SHOWN, Picture
from ordo_rules.names import fold

from .components import Control as Control
from .components import attached, container
from .markup import RULE

MOST_TEXT = 4000  # Discord's limit, across a message
_PAGE = 3400
_MOST_OVERFLOW = 9
_MORE = "…"


class Tone(IntEnum):
    """A card's colour, which only repeats what its text says."""

    NEUTRAL = 0x6B5B95
    GOOD = 0x3BA55D
    BAD = 0xC0392B
    WAITING = 0xE0A030


@dataclass(frozen=True, slots=True)
class Upload:
    make: Callable[[int], Awaitable[tuple[str, bytes]]]  # from the size allowed, a file's name and content
    costly: bool = True  # it counts toward the rate limit
    # From the same size, the files that follow it: each has a message of its own, under a line.
    sequel: Callable[[int], AsyncIterator[tuple[str, tuple[str, bytes] | None]]] | None = None


@dataclass(slots=True)
class Post:
    lines: list[str]  # ``RULE`` parts them into sections
    controls: Sequence[Control] = ()
    tone: Tone = Tone.NEUTRAL
    pings: Sequence[int] = ()
    upload: Upload | None = None
    footer: list[str] = field(default_factory=list)
    private: bool = False
    thumbnail: str | Picture = ""  # a link or an upload, shown beside the first section
    pictures: Sequence[Picture] = ()  # below the text; those that one message cannot hold follow it
    pictured_sections: int = 0  # if set, they come below so many sections only
    orator: Sequence[Control] = ()  # a card's controls that are the Orator's alone; several go behind one button
    more: Sequence[Control] = ()  # a card's other buttons, which are offered in one menu
    tells_gauges: bool = False  # of an action's messages, this is where its changes to the gauges are told
    trails: bool = False  # it only brings a fight's buttons back, after the messages that tell the action
    tells_sang: bool = False  # it sums up what was done to Sang, this action's part included
    view: object = None  # what it is a drawing of
    page: int = 0  # of that drawing, where it takes several messages
    fingerprint: int = 0  # of that drawing, without what is said of one action alone
    kept_in: Pictures | None = None  # where its pictures are read as it is sent
    language: str = "fr"  # in which to say that one of them is missing


def layout(post: Post, filenames: Sequence[str] = ()) -> ui.LayoutView:
    """``attachments`` adds its uploaded pictures."""
    shown = spread(post)[0]
    lines = filter(None, [*shown.lines, *shown.footer])
    sections = ["\n".join(run).strip() for is_rule, run in groupby(lines, key=RULE.__eq__) if not is_rule]
    link = post.thumbnail if isinstance(post.thumbnail, str) else ""
    return container(sections, post.controls, post.tone.value, link, attached(filenames), post.pictured_sections)


def size(text: str) -> int:
    """The strictest of Discord's counts: UTF-16 units, and about 10,000 bytes for a message's 4,000 characters.

    Python finds ``utf-16`` much sooner than ``utf-16-le``, and starts it with one unit more.
    """
    return max(len(text.encode("utf-16")) // 2 - 1, len(text.encode()) * 4 // 9 + 1)


def pages(lines: Sequence[str], most: int = _PAGE) -> list[list[str]]:
    """Lines in as few messages as they fit."""
    found: list[list[str]] = [[]]
    room = most
    for line in lines:
        needed = size(line) + 1
        if needed > room and found[-1]:
            found.append([])
            room = most
        found[-1].append(line)
        room -= needed
    return found


def clip(label: str, most: int) -> str:
    if 2 * len(label) < most or size(label) <= most:  # no character counts for more than two
        return label
    kept = bisect_left(range(most), True, key=lambda length: size(label[:length] + _MORE) > most) - 1
    return label[:kept] + _MORE


def as_label(words: str, most: int) -> str:
    """Discord refuses a whole message or form for one empty label, and an erasure can leave a name blank."""
    return clip(words, most) if words.strip() else _MORE


def fits_a_page(post: Post) -> bool:
    """With room left for what the action did to the gauges."""
    return size(_text(post)) <= _PAGE


def spread(post: Post) -> list[Post]:
    """The post, then as many plain messages as the lines and the pictures that do not fit it need."""
    room = MAX_SHOWN - isinstance(post.thumbnail, Picture) - bool(post.upload)
    if len(post.pictures) <= room:
        return _spread_lines(post)
    bare = Post([_MORE], tone=post.tone, private=post.private, kept_in=post.kept_in, language=post.language)
    rest = [replace(bare, pictures=each) for each in as_chunks(iter(post.pictures[room:]), MAX_SHOWN)]
    return _spread_lines(replace(post, pictures=post.pictures[:room])) + rest


def _spread_lines(post: Post) -> list[Post]:
    if size(_text(post)) <= MOST_TEXT:
        return [post]
    footer = clip("\n".join(post.footer), MOST_TEXT // 2)
    room = MOST_TEXT - size(f"\n{_MORE}\n{footer}")
    lines = [clip(line, room - 1) for block in post.lines for line in block.splitlines()]
    every = pages(lines, room)
    first, *rest = [[*page, _MORE] for page in every[:-1]] + every[-1:]
    overflow = [Post(page, tone=post.tone, private=post.private) for page in rest[:_MOST_OVERFLOW]]
    return [replace(post, lines=first, footer=footer.splitlines()), *overflow]


def _text(post: Post) -> str:
    return "\n".join(filter(None, [*post.lines, *post.footer])).strip()


def file_name(name: str, extension: str) -> str:
    """Plain ASCII: Discord rewrites other names, and the message would then point at no file."""
    stem = "".join(filter(str.isalnum, fold(name).encode("ascii", "ignore").decode()))
    return f"{stem[:60] or 'ordo'}.{extension}"
