"""The process that decodes pictures: ``worker MEGAPIXELS SIDE BYTES``.

A request is a file. An answer is a line, then a small rendition and the picture. The line has the picture's extension,
that rendition's length, and the file's own format and longest side. Or else it is a refusal's code alone.
"""

import io
import sys
import warnings
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from bot import workers

MEMORY = 1 << 30  # bytes
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
SMALL = 256  # pixels
_QUALITIES = (88, 75, 60)
_TRANSPARENT = ("RGBA", "LA", "PA")


def prepare(content: bytes, megapixels: int, side: int, most: int) -> bytes:
    with Image.open(io.BytesIO(content), formats=FORMATS) as opened:
        if opened.width * opened.height > megapixels * 10**6:
            return b"picture-too-many-pixels"
        original = f"{opened.format} {max(opened.size)}".encode()
        picture = _decoded(opened, side)
        extension, data = _encoded(picture, most)
        picture.thumbnail((SMALL, SMALL))
        small = _saved(picture, "WEBP", quality=80)
    return b"%b %d %b\n%b%b" % (extension, len(small), original, small, data)


def _decoded(opened: Image.Image, side: int) -> Image.Image:
    """Its first frame, upright, in sRGB, and with nothing but its pixels."""
    scale = min(1, side / max(opened.size))
    # A JPEG shrinks as it is read.
    opened.draft(None, (max(1, int(opened.width * scale)), max(1, int(opened.height * scale))))
    opened.load()
    ImageOps.exif_transpose(opened, in_place=True)
    picture = _in_eight_bits(opened)
    picture.thumbnail((side, side), Image.Resampling.LANCZOS, reducing_gap=None)
    alpha = picture.getchannel("A") if picture.mode in _TRANSPARENT else None
    picture = _in_srgb(picture.convert(picture.mode.removesuffix("A")), opened.info.get("icc_profile"))
    if alpha and alpha.getextrema() != (255, 255):
        picture.putalpha(alpha)
    picture.info.clear()
    return picture


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """In a mode that can be scaled. Pillow would clip 16-bit greys to white."""
    if picture.mode.startswith("I"):
        deep = picture.convert("I")
        grey = deep.point(lambda value: value / 257).convert("L")
        if (clear := picture.info.get("transparency")) is not None:
            grey.putalpha(deep.point([255 * (value != clear) for value in range(1 << 16)], "L"))
        return grey
    if picture.has_transparency_data:
        return picture if picture.mode in ("RGBA", "LA") else picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "L", "CMYK") else picture.convert("RGB")


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A viewer, too, passes over a colour profile that does not fit its picture."""
    with suppress(ImageCms.PyCMSError):
        if profile:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


def _encoded(picture: Image.Image, most: int) -> tuple[bytes, bytes]:
    """The best that fits: it loses quality, or colours, before it loses pixels."""
    while True:
        if picture.mode == "RGBA":
            extension, tries = b"png", (_saved(each(), "PNG") for each in (picture.copy, picture.quantize))
        else:
            extension, tries = b"jpg", (_saved(picture, "JPEG", quality=each, subsampling=0) for each in _QUALITIES)
        if data := next((each for each in tries if len(each) <= most), None):
            return extension, data
        picture = ImageOps.scale(picture, 0.8)


def _saved(picture: Image.Image, kind: str, **options: int) -> bytes:
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _answer(content: bytes) -> bytes:
    try:
        return prepare(content, *map(int, sys.argv[1:]))
    except UnidentifiedImageError:
        return b"picture-unknown"
    except Image.DecompressionBombError:
        return b"picture-too-many-pixels"
    except MemoryError:
        return b"picture-too-heavy"
    except Exception:  # each decoder fails in its own ways
        return b"picture-damaged"


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # of odd metadata, which is dropped
    workers.restrain(MEMORY)
    workers.serve(_answer)
