"""A change that the Orator can refuse, and the secret fields behind its Voir."""

from bot.game.shared import approvals
from bot.game.shared.approvals import Secrets
from bot.model.phrases import term
from bot.model.sheet_cards import ApprovalCard
from bot.ui import gauges
from bot.ui.markup import RULE, small, title
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw, draw_card
from bot.ui.sheet_lines import text_lines

from .parts import portrait


@draw_card.register
def draw_approval_card(card: ApprovalCard, renderer: Renderer, seat: int | None) -> Post:
    headline, *details = (line for each in card.story for line in gauges.standing(renderer.say, each))
    post = Post([title(headline), RULE, *details], thumbnail=portrait(renderer, card.who))
    if card.who.id not in renderer.ctx.magisters:
        return post
    controls = []
    if card.secrets:
        post.lines.append(renderer.say("secret-fields", fields=[term(f"field-{name}") for name in card.secrets]))
        controls.append(renderer.button(renderer.label("button-see"), approvals.see_secrets()))
    if card.author:  # or else they were erased, and the history of their sheets with them
        controls.append(renderer.button(renderer.label("button-refuse"), approvals.refuse()))
        post.footer.append(small(renderer.say("approval-hint")))
    post.controls = controls
    return post


@draw.register
def draw_secrets(view: Secrets, renderer: Renderer) -> Post:
    sheet = view.magister.sheet
    return Post([title(renderer.say.word(view.magister.who)), RULE, *text_lines(renderer, sheet, view.fields)])
