"""Scenario files for tests."""

import io
import zipfile

from bot.features.scenarios.reader import files, scenario

OURS = "---\nordo: 1\n---\n"

CAVE = f"""{OURS}# Le puits
Le notaire a tout manigancé.

## PNJ
### Jeanne Aubry (faible, matraque)
Elle cache la clé.
> Gardienne, soixante ans.
> ![](jeanne.png)

## Indices
### Le billet
Sous la margelle : Percevoir/2.
> Venez *seul* à minuit.

## Lieux
### La cour

## Combats
### Le guet-apens
2 Voyou faible batte, Jeanne Aubry
"""


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def read(content, name="scenario.md"):
    """A text, a file's bytes, or a zip's entries."""
    if isinstance(content, dict):
        content, name = zipped(content), name.replace(".md", ".zip")
    return scenario.read(files.unpack(name, content.encode() if isinstance(content, str) else content))


def by_title(content):
    return {each.title: each for each in read(content).entries}


def kinds(content):
    return {each.title: each.kind.value for each in read(content).entries}
