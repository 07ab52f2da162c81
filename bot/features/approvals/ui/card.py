"""A change that the Orator can refuse, and the secret fields behind its Voir."""

from bot.features.approvals import approvals
from bot.features.approvals.approvals import Secrets
from bot.features.approvals.records import ApprovalCard
from bot.features.cast.ui.portraits import portrait
from bot.model.phrases import term
from bot.ui.drawing.markup import RULE, small, title
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw, draw_card
from bot.ui.pieces import gauges
from bot.ui.pieces.sheet_lines import text_lines


@draw_card.register
def draw_approval_card(card: ApprovalCard, renderer: Renderer, seat: int | None) -> Post:
    headline, *details = (line for each in card.story for line in gauges.standing(renderer.say, each))
    post = Post([title(headline), RULE, *details], thumbnail=portrait(renderer, card, card.who))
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
