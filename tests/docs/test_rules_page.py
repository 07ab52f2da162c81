"""docs/rules.md points at commands and tests that exist."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
TEXT = PAGE.read_text(encoding="utf-8")


def test_every_rule_names_a_test_file():
    files = dict(re.findall(r"^\[(.+)\]: (.+)$", TEXT, re.MULTILINE))
    rules = re.findall(r"^\| (?:Book|\*\*\w+\*\*) \|.+\|.+\| (.+) \|$", TEXT, re.MULTILINE)
    assert rules
    for tests in rules:
        assert all((PAGE.parent / files[name.strip("[]")]).is_file() for name in tests.split(", "))


async def test_every_command_named_is_registered(stage):
    registered = {command.qualified_name for command in stage.bot.tree.walk_commands()}
    for name, word in re.findall(r"`/(\w+) ?(\w*)", TEXT):
        is_group = any(each.startswith(f"{name} ") for each in registered)
        assert (f"{name} {word}".strip() if is_group else name) in registered
