"""Hold the bot's requests to the JSON Schemas of Discord's OpenAPI description."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_MEDIA_CHANNEL = 16  # documented, but missing from the schemas


class Schemas:
    def __init__(self, file):
        described = json.loads(Path(file).read_text(encoding="utf-8"))
        self._routes = {
            re.compile(re.sub(r"\{\w+\}", "[0-9]+", route)): Draft202012Validator(
                {**schema, "components": described["components"]}
            )
            for route, schema in described["requests"].items()
        }

    def faults(self, call):
        request = f"{call.method} /{call.path}"
        validator = next((each for route, each in self._routes.items() if route.fullmatch(request)), None)
        if validator is None:
            return [f"{request}: no schema"]
        error = best_match(validator.iter_errors(_as_discord_reads(call.body)))
        return [f"{request}: {error.json_path}: {error.message[-300:]}"] if error else []


def _as_discord_reads(value, key=""):
    """It takes an id written as an integer. A component's own id, which is one, comes with a type."""
    if isinstance(value, dict):
        return {
            name: _as_discord_reads(each, "" if (name, "type" in value) == ("id", True) else name)
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [_as_discord_reads(each, key) for each in value if (key, each) != ("channel_types", _MEDIA_CHANNEL)]
    return str(value) if key in ("id", "users", "roles") and isinstance(value, int) else value
