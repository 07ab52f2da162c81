"""Who is here, and moving Magisters from one scene to another. Whoever is in an aside is in no other scene."""

from collections.abc import Iterable, Set
from dataclasses import replace

from bot.core.context import Context
from bot.core.secrets import places
from bot.core.table import roster
from bot.core.views import Note
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term

from .records import Scene

MAX_SCENES = 100  # past which the oldest is forgotten


def table(ctx: Context) -> list[Magister]:
    """Each player's own active Magister, and those on loan, if alive. An Orator plays when another one leads."""
    return _played(ctx, but=None if set(ctx.loge.orators) - {ctx.user} else ctx.user)


def led(ctx: Context) -> list[Magister]:
    """The table, without the actor's own Magister."""
    return _played(ctx, but=ctx.user)


def _played(ctx: Context, but: int | None) -> list[Magister]:
    latest = sorted(ctx.magisters.values(), key=lambda each: (each.chosen, each.id))
    own = {each.owner: each.id for each in latest if each.owner != but}
    playing = {*own.values(), *(each.id for each in latest if each.borrower(ctx.loge))}
    return [each for each in roster.living(ctx) if each.id in playing]


def here(ctx: Context, usual: list[Magister] | None = None) -> list[Magister]:
    """``usual`` are those who are present unless something says otherwise: by default, the table."""
    scene = _scene(ctx)
    listed = _listed(ctx, scene) if scene else set()
    if scene and scene.aside:
        listed -= _taken_since(ctx, scene)
        return [each for each in roster.living(ctx) if each.id in listed]
    away = _in_asides(ctx) | listed
    return [each for each in let_in(ctx, table(ctx) if usual is None else usual) if each.id not in away]


def let_in(ctx: Context, among: list[Magister]) -> list[Magister]:
    """Someone whose player cannot see this channel comes only by name."""
    shut_out = places.shut_out(ctx)
    return [each for each in among if each.id not in shut_out]


def warn_of_shut_out(ctx: Context, named: list[Magister]) -> None:
    """Tells the actor of those who will not see what awaits them here."""
    if unaware := others(named, let_in(ctx, named)):
        who = [each.who for each in unaware]
        ctx.out.show_private(Note(term("scene-shut-out", who=who, count=len(who), leads=ctx.is_orator)))


def absent(ctx: Context) -> list[Who]:
    return [each.who for each in others(table(ctx), here(ctx))]


def is_unknown(ctx: Context) -> bool:
    """Discord does not tell who is in a private thread, and the Orator has not said."""
    venue = ctx.actor.rights.venue()
    return venue.place != venue.channel and ctx.actor.place not in _standing(ctx) and places.is_aside(ctx)


def taken_here(ctx: Context) -> list[Magister]:
    """Those of this aside, if it has a scene yet."""
    return here(ctx) if (scene := _scene(ctx)) and scene.aside else []


def others(among: list[Magister], these: list[Magister]) -> list[Magister]:
    taken = ids(these)
    return [each for each in among if each.id not in taken]


def ids(magisters: Iterable[Magister]) -> set[int]:
    return {each.id for each in magisters}


def settle(ctx: Context, wanted: Set[int]) -> bool:
    """These are here from now on, and nobody else. False if that was already so."""
    scene, before, aside = _scene(ctx), ids(here(ctx)), places.is_aside(ctx)
    if wanted == before and (not aside or (scene and scene.aside) or not wanted):
        return False
    if aside:
        listed = set(wanted)
    elif scene and not scene.aside:  # someone who is in an aside is not marked absent, and so returns with its end
        listed = (_listed(ctx, scene) | before) - wanted
    else:
        listed = ids(table(ctx)) - wanted - _in_asides(ctx, but=scene)
    for other in _standing(ctx).values():
        if other.aside and other.place != ctx.actor.place:
            theirs = _listed(ctx, other)
            staying = {each for each in theirs if wanted.isdisjoint(_with_successors(ctx, {each}))}
            if staying != theirs:
                _list(ctx, other, staying)
    own = scene if scene and scene.place == ctx.actor.place else _begin(ctx)
    _list(ctx, replace(own, aside=aside, lent=() if aside else own.lent), listed)
    return True


def bring(ctx: Context, magisters: list[Magister]) -> None:
    """The Orator has added them to a card of this place."""
    warn_of_shut_out(ctx, magisters)
    present = ids(here(ctx))
    if not present >= ids(magisters):
        settle(ctx, present | ids(magisters))


def before_loan(ctx: Context, magister: Magister, borrower: int) -> None:
    """An absent Magister comes back with a borrower who is not absent too."""
    theirs = ids(roster.held_by(ctx, borrower)[:1])
    for scene in _standing(ctx).values():
        listed = _listed(ctx, scene)
        if not scene.aside and magister.id in {*scene.listed, *listed}:
            _list(ctx, scene, listed | {magister.id} if theirs & listed else listed - {magister.id}, magister.id)


def before_return(ctx: Context, magister: Magister) -> None:
    """A player who ends a loan themselves is no longer absent."""
    for scene in _standing(ctx).values():
        if magister.id in scene.lent and ctx.user == magister.owner:
            ctx.work.put(replace(scene, lent=tuple(each for each in scene.lent if each != magister.id)))


def end_all(ctx: Context, *, asides_only: bool = False) -> None:
    for scene in [*ctx.all(Scene).values()]:
        if scene.aside or not asides_only:
            ctx.work.drop(scene)


def _standing(ctx: Context) -> dict[int, Scene]:
    """By place. The undo of a séance's end may bring back a second one, and the later counts."""
    rights, scenes = ctx.actor.rights, sorted(ctx.all(Scene).items())
    near = ctx.actor.place, rights.venue().channel
    return {
        each.place: each for _, each in scenes if each.place and (each.place in near or not rights.is_gone(each.place))
    }


def _scene(ctx: Context) -> Scene | None:
    """A thread has its channel's, until it is given its own."""
    standing = _standing(ctx)
    return standing.get(ctx.actor.place) or standing.get(ctx.actor.rights.venue().channel)


def _in_asides(ctx: Context, but: Scene | None = None) -> set[int]:
    asides = (each for each in _standing(ctx).values() if each.aside and each is not but)
    return _with_successors(ctx, {each for scene in asides for each in _listed(ctx, scene)})


def _taken_since(ctx: Context, scene: Scene) -> set[int]:
    """An undo may list someone again whom a later aside has taken, and the later counts."""
    later = (each for each in _standing(ctx).values() if each.aside and each.since > scene.since)
    return {each for other in later for each in _listed(ctx, other)}


def _list(ctx: Context, scene: Scene, listed: Set[int], *lending: int) -> None:
    lent = tuple(sorted(({*scene.lent} - _returned(ctx, scene)) | {*lending}))
    ctx.work.put(replace(scene, listed=tuple(sorted(listed)), lent=lent, since=ctx.work.number))


def _returned(ctx: Context, scene: Scene) -> set[int]:
    """Those whose loan has ended, in whatever way, and who are absent again."""
    return {each for each in scene.lent if each in ctx.magisters and not ctx.magisters[each].borrower(ctx.loge)}


def _listed(ctx: Context, scene: Scene) -> set[int]:
    """As of now: a Magister whom a player has taken up since has the place of their living one."""
    own = _with_their_owners(ctx)
    since = sorted((each for each in own if each.chosen > scene.since), key=lambda each: each.chosen)
    taken_up = {each.owner: each.id for each in since}
    heirs = {each.id: heir for each in own if (heir := taken_up.get(each.owner)) and heir not in scene.listed}
    return {heirs.get(each, each) for each in (*scene.listed, *_returned(ctx, scene))}


def _with_their_owners(ctx: Context) -> list[Magister]:
    return [each for each in ctx.magisters.values() if not (each.sheet.vitals.dead or each.borrower(ctx.loge))]


def _with_successors(ctx: Context, listed: set[int]) -> set[int]:
    """A player is in one place: a Magister whom they take up later is where their living one was left."""
    if not listed:
        return listed
    own = _with_their_owners(ctx)
    since = {each.owner: each.chosen for each in own if each.id in listed and each.chosen}
    return listed | {each.id for each in own if each.chosen > since.get(each.owner, each.chosen)}


def _begin(ctx: Context) -> Scene:
    if len(held := ctx.all(Scene)) >= MAX_SCENES:
        ctx.work.drop(held[min(held)])
    return Scene(id=ctx.work.new_id(Scene), place=ctx.actor.place)
