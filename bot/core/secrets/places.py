"""Who can see a place: by its permissions while it stands, and by what the Loge last knew once it is gone."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.context import Context
from bot.model.magister import Magister
from bot.model.places.gates import Gates
from bot.model.places.rooms import Reader, Room, with_room
from bot.model.places.sight import THROUGHOUT, Sight, Venue

_FORMER_PLAYERS = 50  # remembered


def actors_sight(ctx: Context) -> Sight:
    """For a private reply. Whoever sits at the table today has the past that the whole table shared."""
    players, seated = _players(ctx), ctx.plays_a_magister
    until = {
        place: max(room.until(ctx.user), room.tables_until(players) if seated else 0) for place, room in _gone(ctx)
    }
    return replace(ctx.actor.rights.sight(), until=until)


def common_sight(ctx: Context) -> Sight:
    """For a public post here: what all its readers could already see."""
    here = ctx.actor.rights.here()
    seen = {here.channel, here.private_in, *(each for each in ctx.loge.rooms if _read_by_all(ctx, each, here))} - {0}
    players = _players(ctx)
    until = {place: room.tables_until(players) for place, room in _gone(ctx)} if _is_home(ctx, here) else {}
    return Sight(frozenset(seen), ctx.actor.rights.channels() - seen, until)


def is_aside(ctx: Context) -> bool:
    """A player cannot see where the action takes place. Without permissions to go by, it is not yet the table's."""
    rights = ctx.actor.rights
    if not (place := rights.venue().private_in):
        return False
    if rights.gates(place) is None:
        return ctx.loge.rooms.get(place, Room()).table != THROUGHOUT
    return bool(shut_out(ctx))


def shut_out(ctx: Context) -> set[int]:
    """The living Magisters whose players are known not to see the channel where the action takes place."""
    rights, leading = ctx.actor.rights, {0, ctx.user, *ctx.loge.orators}
    if not (venue := rights.venue()).private_in or (gates := rights.gates(venue.channel)) is None:
        return set()
    players = {each.id: each.player(ctx.loge) for each in ctx.magisters.values() if not each.sheet.vitals.dead}
    return {each for each, user in players.items() if user not in leading and rights.admits(gates, user) is False}


def remember(ctx: Context) -> None:
    """Note what this action shows of who can see the Loge's places. Most show nothing new, and write nothing."""
    _note_former_players(ctx)
    rooms, here = ctx.loge.rooms, ctx.actor.rights.here()
    if here.place and (here.place not in rooms or (here.private_in and not rooms[here.place].private)):
        rooms = with_room(rooms, here.place, replace(rooms.get(here.place, Room()), private=bool(here.private_in)))
    review(ctx, rooms)


def review(ctx: Context, rooms: dict[int, Room]) -> None:
    """Make these the Loge's places, with who sees them now."""
    here = ctx.actor.rights.here()
    if private := {place: _regated(ctx, place, room, here) for place, room in rooms.items() if room.private}:
        players = _players(ctx)
        rooms = rooms | {place: _as_shown(ctx, place, private, here, players) for place in private}
    if rooms != ctx.loge.rooms:
        ctx.work.put(replace(ctx.loge, rooms=rooms))


def _note_former_players(ctx: Context) -> None:
    before = (each for key, each in ctx.work.originals.items() if key[0] == "character" and isinstance(each, Magister))
    if left := {each.owner for each in before if getattr(ctx.magisters.get(each.id), "owner", 0) != each.owner}:
        earlier = (each for each in _former_players(ctx) if each.user not in left)
        former = (*earlier, *(Reader(each, ctx.work.number) for each in sorted(left)))
        ctx.work.put(replace(ctx.loge, former_players=former[-_FORMER_PLAYERS:]))


def _regated(ctx: Context, place: int, room: Room, here: Venue) -> Room:
    """The gate of a channel that nobody has played in since 0.2.0 may not be the one that its players passed."""
    gates = ctx.actor.rights.gates(place) if room.roles or place == here.place else None
    return room.gated_by(gates.roles, ctx.work.number) if gates else room


def _as_shown(ctx: Context, place: int, rooms: dict[int, Room], here: Venue, players: set[int]) -> Room:
    room, rights, number = rooms[place], ctx.actor.rights, ctx.work.number
    gates, is_here = rights.gates(place), place == here.place
    if gates is None:
        if not (is_here and rights.reads_history()):
            return room
        return room.played_in(here, number, ctx.user, players, [each.get("term", "") for each in ctx.journal.story])
    alike = _let_in_alike(ctx, gates, rooms, players) if room.table != THROUGHOUT else set()
    admitted = {each: rights.admits(gates, each) for each in sorted(players if is_here else alike)}
    admitted |= {each: True for each in alike if admitted[each] is None}
    if ctx.user in players or room.until(ctx.user):
        admitted[ctx.user] = rights.reads_history() if is_here else rights.admits(gates, ctx.user)
    return room.checked(admitted, players, number) if is_here or admitted else room


def _let_in_alike(ctx: Context, gates: Gates, rooms: dict[int, Room], players: set[int]) -> set[int]:
    """Roles are known only of those who came since the bot started. All who pass the table's gate pass a like one."""
    return {
        user
        for place, room in rooms.items()
        if room.table == THROUGHOUT and room.roles
        if (theirs := ctx.actor.rights.gates(place)) and gates.includes(theirs)
        for user in players
        if room.until(user) == THROUGHOUT and ctx.actor.rights.admits(theirs, user) is not False
    }


def _read_by_all(ctx: Context, place: int, here: Venue) -> bool:
    """A thread's readers are among its channel's. Orators read everything, so a gate may name them."""
    rights = ctx.actor.rights
    if (gates := rights.gates(place)) is None:
        return False
    if gates.is_open:
        return True
    readers = (each.user for each in ctx.loge.rooms[place].readers if each.until == THROUGHOUT)
    known = {each for each in readers if rights.admits(gates, each) is not False}
    known |= {*ctx.loge.orators, *([ctx.user] if ctx.reads_secrets else [])}
    return (ours := rights.gates(here.channel)) is not None and gates.includes(ours, known)


def _is_home(ctx: Context, here: Venue) -> bool:
    """The table's past follows it to any private place, but into the open only where it was last bound."""
    bound = ctx.loge.channels
    return bool(here.private_in) or here.channel == max(bound, key=bound.__getitem__, default=None)


def _gone(ctx: Context) -> Iterator[tuple[int, Room]]:
    return (each for each in ctx.loge.rooms.items() if each[1].private and ctx.actor.rights.is_gone(each[0]))


def _players(ctx: Context) -> set[int]:
    owners = {each.owner for each in ctx.magisters.values()}
    return owners.union(each.user for each in _former_players(ctx)).difference(ctx.loge.orators, (0,))


def _former_players(ctx: Context) -> list[Reader]:
    """Someone between two Magisters is still of the table through the next séance: play without them is an aside."""
    since = (0, 0, *ctx.loge.seance_starts[-2:])[-2]
    return [each for each in ctx.loge.former_players if each.until >= since]
