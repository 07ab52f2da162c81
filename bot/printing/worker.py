"""The process that runs typst: `worker TEMPLATE`.

A request is a line of JSON, another with each picture's name and length, then their bytes. Its answer is the PDF,
or typst's diagnostic.
"""

import base64
import io
import json
import re
import sys
from functools import cache

import typst

from bot import workers

# Anything but Latin, Greek, Cyrillic and common punctuation, which typst's own fonts cover.
_OTHER_SCRIPTS = re.compile(r"[^\x00-\u04ff\u1e00-\u22ff]")


@cache
def compiler(template: str, host_fonts: bool) -> typst.Compiler:
    """Scanning the host's fonts is slow, but the only chance for an emoji or a Chinese name."""
    return typst.Compiler(template, ignore_system_fonts=not host_fonts)


def _as_svg(picture: bytes) -> str:
    """typst takes only text as an input, and a file would leave a table's pictures on the disk."""
    from PIL import Image

    with Image.open(io.BytesIO(picture)) as opened:
        size, kind = f'width="{opened.width}" height="{opened.height}"', opened.get_format_mimetype()
    source = f"data:{kind};base64,{base64.b64encode(picture).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{source}"/></svg>'


def _answer(request: bytes) -> bytes:
    stream = io.BytesIO(request)
    data, lengths = stream.readline().decode(), json.loads(stream.readline())
    inputs = {name: _as_svg(stream.read(length)) for name, length in lengths.items()} | {"data": data}
    try:
        answer = compiler(sys.argv[1], bool(_OTHER_SCRIPTS.search(data))).compile(sys_inputs=inputs)
    except typst.TypstError as error:
        answer = error.diagnostic.encode()
    assert isinstance(answer, bytes)
    return answer


if __name__ == "__main__":
    workers.serve(_answer)
