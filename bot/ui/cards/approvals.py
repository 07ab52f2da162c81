"""A change that the Orator can refuse, and the secret fields behind its Voir."""

from bot.game.sheets import approvals
from bot.game.sheets.approvals import Secrets
from bot.model.cards import ApprovalCard
from bot.model.phrases import term
from bot.ui.markup import small, title
from bot.ui.posts import Post
from bot.ui.scene import Scene, draw, draw_card
from bot.ui.sheet_lines import text_lines


@draw_card.register
def _(card: ApprovalCard, scene: Scene, seat: int | None) -> Post:
    headline, *details = map(scene.say.word, card.story)
    controls = [scene.button(scene.label("button-refuse"), approvals.refuse())]
    if card.secrets:
        details.append(scene.say("secret-fields", fields=[term(f"field-{name}") for name in card.secrets]))
        controls.insert(0, scene.button(scene.label("button-see"), approvals.see_secrets()))
    return Post([title(headline), *details], controls, footer=[small(scene.say("approval-hint"))])


@draw.register
def _(view: Secrets, scene: Scene) -> Post:
    sheet = view.magister.sheet
    return Post([title(scene.say.word(view.magister.who)), *text_lines(scene, sheet, view.fields)])
