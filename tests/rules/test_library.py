import ast
import doctest
import sys
from pathlib import Path

import ordo_rules

MODULES = sorted(Path(ordo_rules.__file__).parent.glob("*.py"))
MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def imported_packages():
    nodes = [node for path in MODULES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names}


def test_the_package_imports_only_the_standard_library():
    assert {"dataclasses", "unicodedata"} <= imported_packages() <= sys.stdlib_module_names


def test_the_package_has_no_clock_and_no_chance_of_its_own():
    assert not imported_packages() & {"time", "datetime", "random", "secrets", "os"}


def test_the_examples_of_the_manual_run_as_printed():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_manual_names_every_module():
    text = MANUAL.read_text(encoding="utf-8")
    assert [path.stem for path in MODULES if f"`{path.stem}`" not in text] == ["__init__"]
