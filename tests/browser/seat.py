"""A person in front of the demo, in real Chromium: they type commands, tap buttons and read the channel."""

import re
from pathlib import Path

from playwright.async_api import expect

from bot.i18n import text

_NAMED = ("settle", "confirm", "riposte", "apply", "again", "reveal", "throw", "points", "dilemme")
_BUTTONS = {text("fr", f"button-{each}"): f"button-{each}" for each in _NAMED}


class Seat:
    def __init__(self, page, language, dice, shots):
        self.page, self.language, self.dice = page, language, dice
        self._shots, self._taken = shots, 0
        self.messages = page.locator("#channel-layout").get_by_role("article")

    def word(self, key):
        return text(self.language, key)

    def label(self, french):
        """A button's, in the table's language."""
        return self.word(_BUTTONS[french]) if french in _BUTTONS else french

    async def be(self, name):
        await self.page.get_by_label("Viewing as").select_option(label=name)
        await self._settled()

    async def type(self, command, *, dice=(), **options):
        self.dice.script.extend(dice)
        await self.page.locator("textarea:visible").fill(f"/{command}")
        await self.page.get_by_role("option", name=re.compile(rf"^\W?{command}\b")).first.click()
        for name, value in options.items():
            if isinstance(value, Path):
                await self.page.locator(f'input.command-file-input[data-option="{name}"]').set_input_files(value)
                continue
            field = self.page.locator(f'input.command-option-input[data-option="{name}"]')
            if not await field.count():
                await self.page.locator(".command-chip").click()
                await self.page.get_by_role("option", name=re.compile(rf"^{name}\b")).click()
            await field.fill(str(value))
            if await field.get_attribute("role") == "combobox":
                await self.page.get_by_role("option", name=re.compile(re.escape(str(value)), re.I)).first.click()
            await self._settled()
        await self.page.get_by_role("button", name="Send", exact=True).click()
        await expect(self.page.locator(".command-chip")).to_be_hidden()
        await self._settled()

    async def tap(self, label, *, dice=()):
        """The latest button of that name."""
        self.dice.script.extend(dice)
        await self.messages.get_by_role("button", name=self.label(label), exact=True).last.click()
        await self._settled()

    async def pick(self, menu, option):
        await self.messages.get_by_role("combobox", name=menu).last.click()
        await self.page.get_by_role("option", name=option).first.click()
        await self._settled()

    async def fill(self, label, fields, shot=None):
        """Tap a button that opens a form, fill it in and submit it."""
        await self.tap(label)
        await self.submit(fields, shot)

    async def submit(self, fields, shot=None):
        """A list picks from a menu."""
        form = self.page.get_by_role("dialog")
        for name, value in fields.items():
            if isinstance(value, Path):
                await form.locator("input[type=file]").set_input_files(value)
            elif isinstance(value, list):
                await form.get_by_role("combobox", name=name).click()
                for option in value:
                    await self.page.get_by_role("option", name=option).first.click()
                await form.click(position={"x": 6, "y": 24})  # in its margin, to close the menu
            else:
                await form.get_by_role("textbox", name=name).first.fill(value)
        if shot:
            await self.shoot(shot)
        await form.get_by_role("button", name="Submit").click()
        await expect(form).to_be_hidden(timeout=20_000)
        await self._settled()

    async def reads(self, words, shot=None):
        """One of the last few messages says this, and none is wider than the screen."""
        assert not self.dice.script, f"dice left unthrown: {list(self.dice.script)}"
        recent = (await self.messages.all_inner_texts())[-4:]
        assert words in "\n".join(recent).replace("\u00a0", " "), recent
        assert await self.messages.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth + 1)")
        if shot:
            await self.shoot(shot)

    async def fits(self, message, shot):
        """Its card, on a small phone."""
        await message.scroll_into_view_if_needed()
        box = await message.locator(".component-container").bounding_box()
        await self.shoot(shot, message)
        assert box["width"] <= 390 and box["height"] <= 600, box

    async def shoot(self, name, message=None):
        if self._shots:
            self._taken += 1
            if not await self.page.get_by_role("dialog").count():
                await (message or self.messages.last).evaluate("each => each.scrollIntoView({block: 'end'})")
            await self.page.locator("#preview-app").screenshot(path=self._shots / f"{self._taken:02}-{name}.png")

    async def _settled(self):
        await self.page.wait_for_function("() => window.simcordPreview.ready")
