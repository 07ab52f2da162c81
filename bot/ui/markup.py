"""The sizes and weights of text on a card, in Discord's Markdown."""

SMALL = "-# "


def title(words: str) -> str:
    return f"**{words}**"


def big(words: str) -> str:
    return f"### {words}"


def verdict(words: str) -> str:
    """The largest text on a card, and so the first that is seen."""
    return f"## {words}"


def unbroken(words: str) -> str:
    """A figure stays with its name when a phone wraps the line."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def small(words: str) -> str:
    return SMALL + words if words else ""
