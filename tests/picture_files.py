"""Picture files to upload, and how to tell them apart once the bot has sent them back."""

import gzip
import io
import random
from zipfile import ZipFile

from PIL import Image

RED, GREEN, BLUE = (200, 30, 30), (30, 200, 30), (30, 30, 200)


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def picture_file(colour=RED, size=(64, 48), name="photo.png"):
    """Of one colour, as an attachment."""
    return name, saved(Image.new("RGB", size, colour))


def any_picture(chance):
    return chance.choice([*map(picture_file, (RED, GREEN, BLUE)), ("plan.pdf", b"%PDF")])


def opened(content):
    return Image.open(io.BytesIO(content))


def colour_of(content, at=(0, 0)):
    """To the nearest ten, since compression moves it a little."""
    return tuple(round(each, -1) for each in opened(content).convert("RGB").getpixel(at))


def noise(mode, size, seed=0):
    """It does not compress."""
    return Image.frombytes(mode, size, random.Random(seed).randbytes(size[0] * size[1] * len(mode)))


def members(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def words_in(name, content):
    """Of an exported file, however it is packed. A picture has none."""
    if name.endswith(".zip"):
        return "\n".join(words_in(*each) for each in members(content).items())
    if name.endswith((".jpg", ".png", ".webp")):
        return ""
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode()


def colours(stage, message):
    """Of the pictures that a message holds now."""
    return [colour_of(each) for each in stage.attached(message)]
