"""The time zone in which a Loge's exports are dated. Discord dates its own messages for each reader."""

from dataclasses import replace
from datetime import date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.core.context import Context
from bot.core.reading import names
from bot.model.loge import Loge
from bot.model.phrases import Phrase, term
from ordo_rules.names import fold

_NEAR = {"Genève": "Europe/Zurich", "Geneva": "Europe/Zurich", "Québec": "America/Toronto"}  # they name no zone


@cache
def known() -> tuple[str, ...]:
    """Those named after a place, and UTC. ``Etc/GMT+2`` is two hours behind, which nobody means."""
    placed = (each for each in available_timezones() if "/" in each and not each.startswith("Etc/"))
    return (*sorted(placed), "UTC")


@cache
def cities() -> dict[str, str]:
    """New York, folded, stands for America/New_York, and Bruxelles for Europe/Brussels."""
    french = {each.get("city"): zone for zone, each in Locale("fr").time_zones.items()}
    own = {each.rpartition("/")[2].replace("_", " "): each for each in reversed(known())}
    return {fold(city): zone for city, zone in (_NEAR | french | own).items() if city and zone in known()}


def with_zone(ctx: Context, loge: Loge, typed: str) -> Loge:
    """A lone dash goes back to the host's."""
    zone = "" if typed.strip() == "-" else names.pick(ctx, typed, {each: each for each in known()}, "zone", cities())
    return replace(loge, timezone=zone)


def setting(loge: Loge) -> Phrase:
    return term("setting-timezone", zone=loge.timezone) if loge.timezone else term("setting-host-timezone")


def zone_of(loge: Loge) -> ZoneInfo | None:
    """None for the host's own. A Loge may come from a host that knew a zone which this one does not."""
    return ZoneInfo(loge.timezone) if loge.timezone and loge.timezone in known() else None


def day_of(at: int, zone: tzinfo | None) -> date:
    return datetime.fromtimestamp(at, zone).date()
