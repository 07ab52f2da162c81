"""What one person can read of the story, by every way there is."""

from io import BytesIO

from pypdf import PdfReader

from tests.stage import plain


def pdf_text(content):
    return plain(" ".join(word for page in PdfReader(BytesIO(content)).pages for word in page.extract_text().split()))


async def journal(player, **options):
    """Every page, oldest first."""
    page, pages = await player.slash("journal show", **options), []
    while True:
        pages.insert(0, page.text)
        if "‹ Plus ancien" not in page.labels:
            return "\n".join(pages)
        page = await player.press("‹ Plus ancien", page.messages[-1])


async def chronicle(player, **options):
    [content] = (await player.slash("journal export", **options)).files.values()
    return pdf_text(content) if options.get("format") == "pdf" else plain(content.decode())


async def readings(player):
    return [
        await journal(player),
        await journal(player, only="story"),
        await chronicle(player),
        await chronicle(player, only="story"),
        await chronicle(player, format="pdf"),
    ]


async def reads_of(player, *words):
    """Those of the words that they can read. All the ways must agree."""
    found = [{word for word in words if word in text} for text in await readings(player)]
    assert all(each == found[0] for each in found), found
    return found[0]
