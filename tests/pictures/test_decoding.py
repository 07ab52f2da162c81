"""What comes out of the child process, for the files that people really send."""

import struct
import sys
import zlib

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from bot.model.pictures import MAX_SIDE, MAX_STORED
from bot.pictures import decoding
from bot.workers import Worker
from ordo_rules.errors import RuleError
from tests.picture_files import BLUE, RED, colour_of, noise, opened, saved


async def kept(content):
    return await decoding.decode("photo", content, "source")


async def refused(content):
    with pytest.raises(RuleError) as raised:
        await kept(content)
    return raised.value.code


def halves(mode="RGB", left=RED, right=BLUE, size=(64, 32)):
    image = Image.new(mode, size, right)
    image.paste(Image.new(mode, (size[0] // 2, size[1]), left))
    return image


def sides(content):
    return colour_of(content), colour_of(content, (opened(content).width - 1, 0))


def png_claiming(width, height):
    """A few bytes that announce this many pixels."""
    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return (small := saved(halves()))[:12] + head + struct.pack(">I", zlib.crc32(head)) + small[33:]


async def test_a_phones_photo_comes_out_upright_small_and_without_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phonemaker"
    exif.get_ifd(0x8825)[2] = (48.0, 51.0, 24.0)
    photo = saved(halves(size=(8160, 6144)), "JPEG", exif=exif, comment=b"Secret cellar", xmp=b"<x>Secret</x>")
    picture = await kept(photo)
    assert opened(picture.data).size == (1542, MAX_SIDE) and max(opened(picture.small).size) == 256
    assert (colour_of(picture.data), colour_of(picture.data, (0, MAX_SIDE - 1))) == (RED, BLUE)
    for content in (picture.data, picture.small):
        assert not opened(content).getexif() and b"Secret" not in content and b"Phonemaker" not in content


def _animated(kind):
    return saved(halves(), kind, save_all=True, append_images=[Image.new("RGB", (64, 32), "white")], lossless=True)


_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SAME_PICTURE = {
    "palette": lambda: saved(halves().quantize()),
    "cmyk": lambda: saved(halves().convert("CMYK"), "JPEG", quality=100),
    "bmp": lambda: saved(halves(), "BMP"),
    "animated gif": lambda: _animated("GIF"),
    "animated png": lambda: _animated("PNG"),
    "animated webp": lambda: _animated("WEBP"),
    "two photos in one": lambda: _animated("MPO"),
    "opaque alpha": lambda: saved(halves().convert("RGBA")),
    "colour profile": lambda: saved(halves(), icc_profile=_SRGB),
    "unreadable profile": lambda: saved(halves(), icc_profile=b"nonsense"),
    "profile of another mode": lambda: saved(halves().convert("CMYK"), "JPEG", quality=100, icc_profile=_SRGB),
}


@pytest.mark.parametrize("kind", SAME_PICTURE)
async def test_every_way_of_saving_gives_the_same_still_picture(kind):
    picture = await kept(SAME_PICTURE[kind]())
    assert picture.file.endswith(".jpg") and opened(picture.data).format == "JPEG"
    assert sides(picture.data) == (RED, BLUE)


@pytest.mark.parametrize(
    ("image", "greys"),
    [
        (halves("I;16", 50 * 257, 200 * 257), (50, 200)),
        (halves("L", 50, 200), (50, 200)),
        (halves("1", 0, 1), (0, 260)),
    ],
    ids=["16 bits", "8 bits", "1 bit"],
)
async def test_greys_keep_their_values(image, greys):
    assert sides((await kept(saved(image))).data) == tuple((each,) * 3 for each in greys)


def _clear_palette():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    return image


LEFT_IS_CLEAR = {
    "rgba": lambda: saved(halves("RGBA", (0, 0, 0, 0), (*BLUE, 255))),
    "grey": lambda: saved(halves("LA", (0, 0), (90, 255))),
    "palette": lambda: saved(_clear_palette(), transparency=0),
    "gif": lambda: saved(_clear_palette(), "GIF", transparency=0),
    "one colour": lambda: saved(halves(), transparency=RED),
    "16 bits": lambda: saved(halves("I;16", 1000, 40000), transparency=1000),
}


@pytest.mark.parametrize("kind", LEFT_IS_CLEAR)
async def test_transparency_is_kept(kind):
    picture = await kept(LEFT_IS_CLEAR[kind]())
    assert picture.file.endswith(".png")
    for content in (picture.data, picture.small):
        assert [opened(content).convert("RGBA").getpixel((x, 0))[3] for x in (0, 63)] == [0, 255]


async def test_a_png_loses_its_texts():
    (texts := PngImagePlugin.PngInfo()).add_text("Title", "The murderer")
    assert b"murderer" not in (await kept(saved(halves("RGBA", (0, 0, 0, 0), BLUE), pnginfo=texts))).data


@pytest.mark.parametrize(("mode", "side"), [("RGB", 1500), ("RGBA", 1100)])
async def test_what_does_not_compress_still_fits_a_tenth_of_a_message(mode, side):
    picture = await kept(saved(noise(mode, (side, side)), compress_level=0))
    assert len(picture.data) <= MAX_STORED and opened(picture.data).width >= side // 2


async def test_a_strip_keeps_a_pixel_of_height():
    assert opened((await kept(saved(Image.new("RGB", (9000, 1)), "JPEG"))).data).size == (MAX_SIDE, 1)


WRONG = {
    "heic": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "picture-heic"),
    "svg": (lambda: b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "picture-svg"),
    "pdf": (lambda: saved(halves(), "PDF"), "picture-pdf"),
    "text": (lambda: b"Bonjour", "picture-unknown"),
    "empty": (bytes, "picture-unknown"),
    "half a jpeg": (lambda: saved(noise("RGB", (99, 99)), "JPEG")[:3000], "picture-damaged"),
    "half a png": (lambda: saved(noise("RGB", (99, 99)))[:3000], "picture-damaged"),
    "a jpeg's first bytes": (lambda: saved(halves(), "JPEG")[:20], "picture-damaged"),
    "too many pixels": (lambda: png_claiming(9000, 8000), "picture-too-many-pixels"),
    "bomb": (lambda: png_claiming(60_000, 60_000), "picture-too-many-pixels"),
}


@pytest.mark.parametrize("kind", WRONG)
async def test_a_wrong_file_is_refused_by_its_cause_and_spoils_nothing(kind):
    make, code = WRONG[kind]
    assert await refused(make()) == code
    assert sides((await kept(saved(halves()))).data) == (RED, BLUE)


async def test_a_decoding_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(decoding, "_WORKER", worker := Worker("bot.pictures.worker", timeout=0.001, idle=0.1))
    assert await refused(saved(halves())) == "picture-too-heavy"
    assert worker.process is None


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")
async def test_a_decoding_that_takes_too_much_memory_is_refused(monkeypatch):
    """With the cap on pixels lifted, 170 megapixels and their copy pass the one on memory."""
    lifted = Worker("bot.pictures.worker", "999", "2048", "1000000", timeout=60, idle=0.1)
    monkeypatch.setattr(decoding, "_WORKER", lifted)
    assert await refused(saved(Image.new("1", (13_000, 13_000)), transparency=0)) == "picture-too-heavy"
