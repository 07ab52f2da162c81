"""The process that reads uploads.

A request is a line with the file's name, then the file. An answer is an ``Answer`` on one line, then its pictures.
"""

from bot import workers
from bot.features.scenarios.reading import Answer, Refusal
from bot.model.storing.documents import adapter
from ordo_rules.errors import RuleError

from . import files, scenario

MEMORY = 1 << 30  # bytes


def answer(request: bytes) -> bytes:
    name, _, content = request.partition(b"\n")
    pictures: dict[str, bytes] = {}
    try:
        unpacked = files.unpack(name.decode(), content)
        reading, pictures = scenario.read(unpacked), unpacked.pictures
        answered = Answer(reading, {path: len(each) for path, each in pictures.items()})
    except RuleError as error:
        answered = Answer(Refusal(error.code, error.values))
    except (MemoryError, RecursionError):
        answered = Answer(Refusal("scenario-too-heavy", {}))
    return b"".join([adapter(Answer).dump_json(answered), b"\n", *pictures.values()])


if __name__ == "__main__":
    workers.restrain(MEMORY)
    workers.serve(answer)
