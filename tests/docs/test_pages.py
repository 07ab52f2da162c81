import re
from pathlib import Path

import pytest

from bot.i18n import LOCALES

from . import reference

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def test_the_command_reference_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run: python -m tests.docs.reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_commands_that_players_are_told_to_type_exist():
    known = {
        command.qualified_name: {each.name for each in command.parameters} for command in reference.every_command()
    }
    groups = {name.split()[0] for name in known}
    sources = [ROOT / "README.md", ROOT / "README.fr.md", ROOT / "docs/guide.fr.md", *LOCALES.glob("*/*.ftl")]
    typed = [each for file in sources for each in re.findall(r"`/([a-z][^`]*)`", file.read_text(encoding="utf-8"))]
    assert len(typed) > 100
    for line in typed:
        name = next((each for each in known if f"{line} ".startswith(f"{each} ")), None)
        assert name or line in groups, line
        assert set(re.findall(r"(\w+):", line)) <= known.get(name, set()), line
