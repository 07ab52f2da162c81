"""The sizes and weights of text on a card, in Discord's Markdown."""

SMALL = "-# "
RULE = "---"  # as a line of a post, a separator; a user's own is escaped
GAP = "\N{EM SPACE}"  # between the facts of one line


def title(words: str) -> str:
    return f"**{words}**"


def big(words: str) -> str:
    return f"### {words}"


def verdict(words: str) -> str:
    """What came of an action, large enough to be seen first."""
    return f"## {words}"


def headline(words: str) -> str:
    """Above even the verdict: someone has fallen."""
    return f"# {words}"


def spaced(*facts: str) -> str:
    return GAP.join(filter(None, facts))


def unbroken(words: str) -> str:
    """A figure stays with its name when a phone wraps the line."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def small(words: str) -> str:
    return SMALL + words if words else ""
