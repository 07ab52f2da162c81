"""The texts and pictures of an upload: one text, or a zip as any system makes it."""

import io
import lzma
import re
import zipfile
import zlib
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import PurePosixPath

from bot.core.reading.texts import clean_line, decoded
from bot.features.scenarios.limits import MAX_DEPTH, MAX_FILES, MAX_PICTURES, MAX_TEXT, MAX_UNPACKED, MIB
from ordo_rules.errors import RuleError, require

TEXTS = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".txt", ".text")
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif")

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a zip's entry
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, OverflowError)
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"Rar!", b"7z\xbc", b"\x1f\x8b", b"\xd0\xcf\x11")
_EMBEDDED = re.compile(r"data:image/(png|jpeg|webp|gif);base64,((?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2,3}=+)?)")
_NOTION_ID = re.compile(r"[ _-]?[0-9a-f]{32}$")


@dataclass(slots=True)
class Files:
    name: str  # of the upload, or of the one folder that holds it all
    texts: dict[str, str] = field(default_factory=dict)  # by path
    pictures: dict[str, bytes] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def unpack(name: str, content: bytes) -> Files:
    require(content.strip(), "scenario-nothing")
    upload = PurePosixPath(clean_line(name))
    files = Files(re.sub(r"[ _]\(\d+\)$", "", bare_name(upload.stem)))  # a browser numbers a second download
    if content.startswith(b"PK\x03\x04") or upload.suffix.lower() == ".zip":
        require(upload.suffix.lower() in (".zip", "", *TEXTS), "scenario-wrong-file")  # a .docx is a zip too
        _unzip(files, content)
    else:
        require(upload.suffix.lower() in ("", *TEXTS) and not content.startswith(_OTHER_FORMATS), "scenario-wrong-file")
        _add_text(files, f"{files.name}.md", content)
    require(files.texts or files.pictures, "scenario-zip-empty")
    size = sum(len(each.encode()) for each in files.texts.values())
    require(size <= MAX_TEXT, "scenario-text-too-large", most=MAX_TEXT // MIB)
    require(len(files.pictures) <= MAX_PICTURES, "scenario-too-many-pictures", most=MAX_PICTURES)
    return files


def bare_name(stem: str) -> str:
    """Without the id that Notion adds."""
    return _NOTION_ID.sub("", stem) or stem


def is_picture(path: str) -> bool:
    return path.lower().endswith(PICTURES)


def _unzip(files: Files, content: bytes) -> None:
    try:
        for path, data in _without_top_folder(files, _contents(content, nested=False)).items():
            if data is None:
                files.ignored.append(path)
            elif is_picture(path):
                files.pictures[path] = data
            else:
                _add_text(files, path, data)
    except NotImplementedError:
        raise RuleError("scenario-zip-method") from None
    except _DAMAGE:
        raise RuleError("scenario-zip-damaged") from None


def _contents(content: bytes, *, nested: bool) -> dict[str, bytes | None]:
    """None for a file of no use. ``zipfile`` never gives more bytes than an entry declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        require(len(archive.infolist()) <= MAX_FILES, "scenario-too-many-files", most=MAX_FILES)
        entries = {path: each for each in archive.infolist() if _is_shown(path := _path(each))}
        is_wrapper = not nested and len(entries) == 1 and next(iter(entries)).lower().endswith(".zip")  # Notion's
        used = {path: each for path, each in entries.items() if is_wrapper or path.lower().endswith(TEXTS + PICTURES)}
        require(not any(each.flag_bits & _ENCRYPTED for each in used.values()), "scenario-zip-encrypted")
        require(all(path.count("/") <= MAX_DEPTH for path in used), "scenario-zip-too-deep", most=MAX_DEPTH)
        unpacked = sum(each.file_size for each in used.values())
        require(unpacked <= MAX_UNPACKED, "scenario-zip-too-large", most=MAX_UNPACKED // MIB)
        if is_wrapper:
            return _contents(archive.read(next(iter(used.values()))), nested=True)
        return {path: archive.read(used[path]) if path in used else None for path in entries}


def _path(entry: zipfile.ZipInfo) -> str:
    """An unmarked name is in UTF-8 from macOS, and in its DOS code page from Windows: 850 has all of French."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeEncodeError):  # Python has already taken the name from a Unicode field
            name = (raw := name.encode("cp437")).decode("cp850")
            with suppress(UnicodeDecodeError):
                name = raw.decode()
    return "/".join(clean_line(each) for each in name.replace("\\", "/").lstrip("/").split("/") if each != ".")


def _is_shown(path: str) -> bool:
    """A file, and one that a file manager shows."""
    return all(each and not each.startswith(".") and each.lower() not in _SYSTEM_FILES for each in path.split("/"))


def _without_top_folder(files: Files, found: dict[str, bytes | None]) -> dict[str, bytes | None]:
    """Zipping a folder or what it holds gives the same scenario. Notion sets a page beside a folder of its name."""
    tops = {bare_name(path.partition("/")[0] if "/" in path else PurePosixPath(path).stem) for path in found}
    if len(tops) != 1:
        return found
    files.name = tops.pop()
    return {path.partition("/")[2]: data for path, data in found.items()} if all("/" in e for e in found) else found


def _add_text(files: Files, path: str, content: bytes) -> None:
    """Some editors write a picture into the text, in base 64."""

    def set_apart(found: re.Match[str]) -> str:
        name = f"{sha256(found[2].encode()).hexdigest()[:12]}.{found[1]}"
        files.pictures[name] = b64decode(found[2] + "==")
        return name

    text = decoded(content)
    if text is None or "\0" in text:
        raise RuleError("scenario-not-text", file=path[-100:])
    files.texts[path] = _EMBEDDED.sub(set_apart, text)
