"""The ten Aptitudes, and the Spécialités that the book suggests for each."""

from enum import StrEnum

from .names import fold


class Aptitude(StrEnum):
    AGIR = "agir"
    CONNAITRE = "connaitre"
    ENDURER = "endurer"
    FORCER = "forcer"
    PERCEVOIR = "percevoir"
    S_IMPOSER = "s-imposer"
    SAVOIR_FAIRE = "savoir-faire"
    SE_BATTRE = "se-battre"
    SE_CONTROLER = "se-controler"
    VISER = "viser"

    @property
    def label(self) -> str:
        """The name as the book spells it."""
        return _SPELLINGS[self]


_SPELLINGS = {each: each.value.capitalize() for each in Aptitude} | {
    Aptitude.CONNAITRE: "Connaître",
    Aptitude.S_IMPOSER: "S’imposer",
    Aptitude.SE_BATTRE: "Se battre",
    Aptitude.SE_CONTROLER: "Se contrôler",
}

SAMPLE_SPECIALITIES: dict[str, Aptitude] = {
    name: aptitude
    for aptitude, names in {
        Aptitude.AGIR: ("Équilibre", "Réflexes", "Saut"),
        Aptitude.CONNAITRE: ("Actualité", "Informatique", "Réseau de contacts"),
        Aptitude.ENDURER: ("Course", "Respiration", "Résistance immunitaire"),
        Aptitude.FORCER: ("Lancer avec force", "Pousser", "Tirer"),
        Aptitude.PERCEVOIR: ("Écoute", "Observation", "Orientation"),
        Aptitude.S_IMPOSER: ("Argumentation", "Gestion", "Intimidation"),
        Aptitude.SAVOIR_FAIRE: ("Conduite", "Mécanique", "Premiers secours"),
        Aptitude.SE_BATTRE: ("Armes blanches", "Armes improvisées", "Mains nues"),
        Aptitude.SE_CONTROLER: ("Discrétion", "Maîtrise de soi", "Volonté"),
        Aptitude.VISER: ("Armes à feu", "Cibler", "Lancer avec précision"),
    }.items()
    for name in names
}

_SHORTENED = {"Réseau": "Réseau de contacts", "Résistance": "Résistance immunitaire"}  # the book brackets the rest
_SAMPLES = {fold(typed): name for typed, name in ({each: each for each in SAMPLE_SPECIALITIES} | _SHORTENED).items()}


def sample_named(typed: str) -> str | None:
    """The book's Spécialité of that name, as a key of ``SAMPLE_SPECIALITIES``."""
    return _SAMPLES.get(fold(typed))
