"""The manual inside Discord."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.actions import query
from bot.core.context import Context


class Topic(StrEnum):
    START = "start"
    ROLLS = "rolls"
    OBSCUR = "obscur"
    SANG = "sang"
    CONFRONTATION = "confrontation"
    FIGHTS = "fights"
    CAST = "cast"
    DAMAGE = "damage"
    HAZARDS = "hazards"
    ATOUTS = "atouts"
    CREATION = "creation"
    EVOLUTION = "evolution"
    SECRETS = "secrets"
    STORY = "story"
    DOSSIER = "dossier"
    JOURNAL = "journal"
    ORATOR = "orator"
    SCENARIOS = "scenarios"
    LOGES = "loges"
    PRIVACY = "privacy"


@dataclass(frozen=True, slots=True)
class HelpPage:
    topic: Topic


@query("help", button=True)
def show(ctx: Context, topic: Topic = Topic.START) -> None:
    ctx.display(HelpPage(topic))
