"""A short scenario, and how to read what a search lists."""

SCENARIO = """---
ordo: 1
---
# Le puits

## PNJ
### Isaac Feldman (faible)
Il ment sur la date de la vente.
> Antiquaire, soixante-dix ans.

## Indices
### La lettre
Dans le tiroir du bureau.
> Ne descendez *jamais* à la cave. Les chevaux y ont eu peur.
### Le journal
> Il parle d’un cheval, de l’Œil et de clés perdues.

## Lieux
### La cave
Une trappe mène aux égouts.
> Voûtée, humide.

## Combats
### L’embuscade
4 Russe faible batte
"""


def listed(result):
    """The name of each match, in order."""
    assert "Dans le dossier" in result and not result.public, result
    return [line[2:].partition(" · ")[0] for line in result.text.splitlines()[1:] if not line.startswith(">")]


async def search(player, words):
    return await player.slash("dossier", search=words)
