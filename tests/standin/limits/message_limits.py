"""Discord's limits on messages, components, modals and files."""

from tests.standin.reading import displays, embed_texts, media, walk
from tests.standin.wire import COMPONENTS_V2, FILE_LIMIT, REQUEST_LIMIT, SELECTS, Component, Json

from .bounds import Problems, amount, size, unique

LINK_STYLES = (5, 6)  # link and premium buttons have no custom_id
MODAL_LAYOUT = (Component.ROW, Component.LABEL, Component.TEXT_DISPLAY)


def check_files(files: dict[str, bytes]) -> Problems:
    yield from size("files", files, 0, 10)
    for name, content in files.items():
        yield from size(f"bytes in file {name}", content, 0, FILE_LIMIT)
    yield from amount("bytes in all files", sum(map(len, files.values())), 0, REQUEST_LIMIT)


def check_attachments(message: Json, names: list[str]) -> Problems:
    """The names of all that it would hold, once sent or edited."""
    yield from size("attachments", names, 0, 10)
    yield from unique("attachment name", names)
    for url in media(message):
        if url.startswith("attachment://") and url.removeprefix("attachment://") not in names:
            yield f"{url} is not attached"


def check_message(message: Json) -> Problems:
    """Check a whole message, as it would stand once sent or edited."""
    yield from size("content", message.get("content"), 0, 2000)
    yield from _embeds(message.get("embeds") or [])
    yield from _components(message)
    top = message.get("components") or []
    if (message.get("flags") or 0) & COMPONENTS_V2:
        yield from size("V2 components", list(walk(message)), 0, 40)
        yield from size("V2 text", "".join(displays(message)), 0, 4000)
        if message.get("content") or message.get("embeds"):
            yield "a V2 message cannot have content or embeds"
    else:
        yield from size("rows", top, 0, 5)
        if any(component["type"] != Component.ROW for component in top):
            yield "only rows are allowed without the V2 flag"


def check_modal(modal: Json) -> Problems:
    top = modal.get("components") or []
    yield from size("modal title", modal.get("title"), 1, 45)
    yield from size("modal custom_id", modal.get("custom_id"), 1, 100)
    yield from size("modal components", top, 1, 5)
    if any(component["type"] not in MODAL_LAYOUT for component in top):
        yield "a modal field must be inside a label"
    yield from _components(modal)


def _embeds(embeds: list[Json]) -> Problems:
    yield from size("embeds", embeds, 0, 10)
    yield from amount("embed characters", sum(len(part) for embed in embeds for part in embed_texts(embed)), 0, 6000)
    for embed in embeds:
        yield from size("embed title", embed.get("title"), 0, 256)
        yield from size("embed description", embed.get("description"), 0, 4096)
        yield from size("embed footer", (embed.get("footer") or {}).get("text"), 0, 2048)
        yield from size("embed author", (embed.get("author") or {}).get("name"), 0, 256)
        yield from size("embed fields", embed.get("fields"), 0, 25)
        for entry in embed.get("fields") or []:
            yield from size("embed field name", entry.get("name"), 0, 256)
            yield from size("embed field value", entry.get("value"), 0, 1024)


def _components(parent: Json) -> Problems:
    found = list(walk(parent))
    yield from unique("custom_id", (component["custom_id"] for component in found if component.get("custom_id")))
    for component in found:
        if "custom_id" in component:
            yield from size("custom_id", component["custom_id"], 1, 100)
        yield from _component(component)


def _component(component: Json) -> Problems:
    children = component.get("components") or []
    match component["type"]:
        case Component.ROW:
            yield from size("row width", children, 1, 5)
            if len(children) > 1 and any(child["type"] != Component.BUTTON for child in children):
                yield "only buttons can share a row"
        case Component.BUTTON:
            yield from _button(component)
        case Component.TEXT_INPUT:
            yield from size("text input label", component.get("label"), 0, 45)
            yield from size("text input placeholder", component.get("placeholder"), 0, 100)
            yield from size("text input value", component.get("value"), 0, 4000)
            yield from amount("text input max_length", component.get("max_length") or 1, 1, 4000)
        case Component.LABEL:
            yield from size("field label", component.get("label"), 1, 45)
            yield from size("field description", component.get("description"), 0, 100)
        case Component.SECTION:
            yield from size("section texts", children, 1, 3)
        case Component.TEXT_DISPLAY:
            yield from size("text display", component.get("content"), 1, 4000)
        case Component.GALLERY:
            yield from size("gallery items", component.get("items"), 1, 10)
        case Component.FILE_UPLOAD:
            yield from amount("file upload max_values", component.get("max_values", 1), 1, 10)
        case kind if kind in SELECTS:
            yield from _select(component)


def _button(button: Json) -> Problems:
    needs_label = not (button.get("emoji") or button.get("sku_id"))
    yield from size("button label", button.get("label"), int(needs_label), 80)
    yield from size("button url", button.get("url"), 0, 512)
    if ("custom_id" in button) == (button.get("style") in LINK_STYLES):
        yield "a button has a custom_id unless it is a link"


def _select(select: Json) -> Problems:
    yield from size("select placeholder", select.get("placeholder"), 0, 150)
    most = 25
    if select["type"] == Component.STRING_SELECT:
        options = select.get("options") or []
        most = min(most, max(1, len(options)))
        yield from size("select options", options, 1, 25)
        yield from unique("select value", (option.get("value") for option in options))
        for option in options:
            yield from size("select option label", option.get("label"), 1, 100)
            yield from size("select option value", option.get("value"), 1, 100)
            yield from size("select option description", option.get("description"), 0, 100)
    yield from amount("select max_values", select.get("max_values", 1), 1, most)
    yield from amount("select min_values", select.get("min_values", 1), 0, select.get("max_values", 1))
