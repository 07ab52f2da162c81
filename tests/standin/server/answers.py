"""The routes by which a bot answers an interaction: the callback, then the webhook."""

import time
from collections import deque

from tests.standin.clock import Clock
from tests.standin.limits.command_limits import check_choices
from tests.standin.limits.message_limits import check_modal
from tests.standin.messages import Messages
from tests.standin.records import Call, Reply
from tests.standin.wire import (
    DEADLINE,
    LOADING,
    TOKEN_LIFE,
    Answer,
    Callback,
    Interaction,
    Invalid,
    Json,
    error,
    require,
)

from .traffic import Traffic

NEW_MESSAGE = {Callback.MESSAGE, Callback.DEFER}
SAME_MESSAGE = {Callback.UPDATE, Callback.DEFER_UPDATE}
ALLOWED = {
    Interaction.COMMAND: {*NEW_MESSAGE, Callback.MODAL},
    Interaction.COMPONENT: {*NEW_MESSAGE, *SAME_MESSAGE, Callback.MODAL},
    Interaction.AUTOCOMPLETE: {Callback.CHOICES},
    Interaction.MODAL_SUBMIT: {*NEW_MESSAGE, *SAME_MESSAGE},
}

UNKNOWN_INTERACTION = error(404, 10062, "Unknown interaction")
UNKNOWN_MESSAGE = error(404, 10008, "Unknown Message")


class Answers:
    def __init__(self, messages: Messages, traffic: Traffic, clock: Clock) -> None:
        self.replies: dict[str, Reply] = {}  # by interaction id, which doubles as the token
        self.forms: dict[tuple[str, str], Json] = {}  # as each user first saw each custom_id
        self.failures: deque[int] = deque()  # statuses to give the next callbacks
        self.lost: deque[int] = deque()  # statuses to give the next callbacks, once they have taken effect
        self.webhook_failures: dict[str, deque[int]] = {"POST": deque(), "PATCH": deque()}
        self._messages, self._traffic, self._clock = messages, traffic, clock

    def callback(self, token: str, call: Call) -> Answer:
        if (reply := self.replies.get(token)) is None:
            return UNKNOWN_INTERACTION
        reply.attempts += 1
        if self.failures:
            status = self.failures.popleft()
            return UNKNOWN_INTERACTION if status == 404 else error(status, 0, "Injected failure")
        if reply.callback:
            return error(400, 40060, "Interaction has already been acknowledged.")
        if (elapsed := time.monotonic() - reply.sent_at) > DEADLINE:
            return UNKNOWN_INTERACTION
        kind = call.body["type"]
        if kind in SAME_MESSAGE and reply.source and reply.source["id"] not in self._messages.live:
            return UNKNOWN_MESSAGE
        self._apply(reply, kind, call.body.get("data") or {}, call.files)
        reply.callback, reply.latency, reply.files = call.body, elapsed, dict(call.files)
        reply.acknowledged.set()
        if kind != Callback.DEFER:
            reply.finish()
        if self.lost:
            return error(self.lost.popleft(), 0, "Injected failure")
        about = {
            "id": reply.id,
            "type": reply.request["type"],
            "response_message_id": reply.message.get("id"),
            "response_message_loading": kind == Callback.DEFER,
            "response_message_ephemeral": reply.ephemeral,
        }
        shown = {"message": reply.message} if kind in (Callback.MESSAGE, Callback.UPDATE) else {}
        return 200, {"interaction": about, "resource": {"type": kind, **shown}}

    def webhook(self, token: str, message_id: str | None, call: Call) -> Answer:
        """Post a follow-up, or, given ``message_id``, read, edit or delete a message."""
        if (reply := self.replies.get(token)) is None or not reply.callback:
            return error(404, 10015, "Unknown Webhook")
        if self._clock.age(reply.id) > TOKEN_LIFE:
            return error(401, 50027, "Invalid Webhook Token")
        if failures := self.webhook_failures.get(call.method):
            return error(failures.popleft(), 0, "Injected failure")
        original = self._messages.live.get(reply.message.get("id", ""))
        if message_id is not None:
            own = message_id in (each.get("id") for each in reply.followups)  # all that is documented
            message = original if message_id == "@original" else self._messages.live.get(message_id) if own else None
            answer = self.existing(message, call, webhook=True)
        elif original and original["flags"] & LOADING:  # the first follow-up replaces "thinking"
            answer = 200, self._messages.edit(original, call.body, call.files, webhook=True)
        else:
            reply.followups.append(self._messages.create(reply.user.place, call.body, call.files, reply))
            answer = 200, reply.followups[-1]
        if call.method in ("POST", "PATCH") and answer[0] == 200:
            reply.files.update(call.files)
            reply.finish()
        return answer

    def target(self, path: str) -> str:
        """The id of the message that a route names, if it does."""
        match path.split("/"):
            case ["webhooks", _, token, "messages", "@original"] if token in self.replies:
                return self.replies[token].message.get("id", "")
            case [*_, "messages", message_id]:
                return message_id
        return ""

    def existing(self, message: Json | None, call: Call, *, webhook: bool) -> Answer:
        if message is None:
            return UNKNOWN_MESSAGE
        if call.method == "DELETE":
            del self._messages.live[message["id"]]
            return 204, None
        if call.method == "PATCH":
            if refusal := self._traffic.admit_edit(call, message["channel_id"], message["id"]):
                return refusal
            self._messages.edit(message, call.body, call.files, webhook=webhook)
        return 200, message

    def _apply(self, reply: Reply, kind: int, data: Json, files: dict[str, bytes]) -> None:
        if kind not in ALLOWED[reply.request["type"]]:
            raise Invalid(f"callback type {kind} cannot answer interaction type {reply.request['type']:d}")
        if kind == Callback.MESSAGE:
            reply.message = self._messages.create(reply.user.place, data, files, reply)
        elif kind == Callback.DEFER:
            reply.message = self._messages.thinking(data, reply)
        elif kind == Callback.CHOICES:
            require(*check_choices("autocomplete", data.get("choices") or []))
        elif kind == Callback.MODAL:
            require(*check_modal(data))
            self.forms.setdefault((reply.user.id, data["custom_id"]), data)
        elif reply.source is None:
            raise Invalid("there is no message to update")
        else:
            reply.message = self._messages.edit(reply.source, data, files, webhook=True)
