"""The HTTP side: record each call and route it. Other routes answer 404 and go to ``unhandled``."""

import json

from aiohttp import web

from tests.standin.clock import snowflake
from tests.standin.limits.command_limits import SLASH, check_tree
from tests.standin.messages import Messages
from tests.standin.permissions import ATTACH, MANAGE_THREADS, SEND, SEND_IN_THREADS
from tests.standin.records import Call
from tests.standin.waiting import Changes
from tests.standin.wire import APP_ID, EPHEMERAL, STAMP, Answer, Invalid, Json, error, require
from tests.standin.world import BOT, Place, World

from .answers import UNKNOWN_MESSAGE, Answers
from .traffic import Traffic

APPLICATION = {
    "id": APP_ID,
    "name": "bot",
    "description": "",
    "icon": None,
    "verify_key": "",
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
}
SESSION_LIMIT = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
UNKNOWN_USER = error(404, 10013, "Unknown User")


class Rest:
    def __init__(
        self, world: World, messages: Messages, answers: Answers, traffic: Traffic, changes: Changes, shards: int
    ) -> None:
        self.commands: dict[str | None, list[Json]] = {}  # by guild id; None is global
        self.calls: list[Call] = []
        self.unhandled: list[Call] = []
        self.violations: list[str] = []
        self.forbid_channel_routes = False
        self._world, self._messages, self._answers, self._changes = world, messages, answers, changes
        self._traffic, self._shards = traffic, shards

    async def cdn(self, request: web.Request) -> web.Response:
        return web.Response(body=self._messages.blobs[request.match_info["id"]])

    async def handle(self, request: web.Request) -> web.Response:
        call = await _read(request)
        call.message = self._answers.target(call.path)
        self.calls.append(call)
        try:
            answer = await self._traffic.admit(call) or self._route(call, request)
        except Invalid as invalid:
            self.violations += invalid.args
            answer = error(400, 50035, "Invalid Form Body: " + "; ".join(invalid.args))
        if answer is None:
            self.unhandled.append(call)
            answer = error(404, 0, f"standin has no route for {call.method} {call.path}")
        call.status, body = answer
        call.code = body["code"] if call.status >= 400 else 0
        self._changes.notify()
        if body is None:
            return web.Response(status=call.status, headers=call.answer_headers)
        # discord.py only parses JSON when the content type is exactly this, with no charset.
        headers = {**call.answer_headers, "Content-Type": "application/json"}
        return web.Response(status=call.status, body=json.dumps(body).encode(), headers=headers)

    def _route(self, call: Call, request: web.Request) -> Answer | None:
        match [call.method, *call.path.split("/")]:
            case ["POST", "interactions", _, token, "callback"]:
                return self._answers.callback(token, call)
            case ["POST", "webhooks", _, token]:
                return self._answers.webhook(token, None, call)
            case [_, "webhooks", _, token, "messages", message_id]:
                return self._answers.webhook(token, message_id, call)
            case [_, "channels", channel_id, *rest]:
                if self.forbid_channel_routes:
                    return error(403, 50001, "Missing Access")
                if (place := self._world.places.get(channel_id)) is None:
                    return error(404, 10003, "Unknown Channel")
                return _forbidden(place, call) or self._channel(place, rest, call)
            case ["GET" | "PUT", "applications", _, *scope, "commands"]:
                return self._commands(scope[1] if scope else None, call)
            case ["GET", "applications", _, "emojis"]:
                return 200, {"items": self._messages.emojis.listed}
            case ["POST", "applications", _, "emojis"]:
                return self._messages.emojis.create(call.body)
            case ["DELETE", "applications", _, "emojis", key]:
                return self._messages.emojis.delete(key)
            case ["GET", "oauth2", "applications", "@me"]:
                return 200, APPLICATION
            case ["GET", "gateway", *_]:
                url = f"ws://{request.host}/{request.match_info['process']}/gateway"
                return 200, {"url": url, "shards": self._shards, "session_start_limit": SESSION_LIMIT}
        return self._people(call)

    def _people(self, call: Call) -> Answer | None:
        match [call.method, *call.path.split("/")]:
            case ["GET", "users", "@me"]:
                return 200, BOT
            case ["GET", "users", user_id]:
                user = self._world.users.get(user_id)
                return (200, user.account()) if user else UNKNOWN_USER
            case ["POST", "users", "@me", "channels"]:
                user = self._world.users.get(str(call.body["recipient_id"]))
                return (200, self._world.direct(user).payload()) if user else UNKNOWN_USER
            case ["GET", "guilds", guild_id, "members", user_id] if guild_id in self._world.guilds:
                member = self._world.guilds[guild_id].members.get(user_id)
                return (200, member.payload()) if member else error(404, 10007, "Unknown Member")
        return None

    def _channel(self, place: Place, rest: list[str], call: Call) -> Answer | None:
        match [call.method, *rest]:
            case ["GET"]:
                return 200, place.payload()
            case ["PATCH"] if call.body == {"archived": False}:
                place.archived = False
                return 200, place.payload()
            case ["POST", "messages"]:
                place.archived = False
                return 200, self._messages.create(place, call.body, call.files)
            case ["GET", "messages", "pins"]:
                pinned = [m for m in self._messages.live.values() if m["pinned"] and m["channel_id"] == place.id]
                return 200, {"items": [{"pinned_at": STAMP, "message": m} for m in pinned], "has_more": False}
            case ["PUT" | "DELETE", "messages", "pins", message_id] | ["PUT" | "DELETE", "pins", message_id]:
                if (message := self._public(place, message_id)) is None:
                    return UNKNOWN_MESSAGE
                message["pinned"] = call.method == "PUT"
                return 204, None
            case ["GET" | "PATCH" | "DELETE", "messages", message_id]:
                return self._answers.existing(self._public(place, message_id), call, webhook=False)
        return None

    def _public(self, place: Place, message_id: str) -> Json | None:
        """Channel routes reach neither ephemeral messages nor those of another channel."""
        message = self._messages.live.get(message_id)
        return message if message and message["channel_id"] == place.id and not message["flags"] & EPHEMERAL else None

    def _commands(self, guild_id: str | None, call: Call) -> Answer:
        if call.method == "PUT":
            require(*check_tree(call.body))
            ids = {(command["type"], command["name"]): command["id"] for command in self.commands.get(guild_id, [])}
            owner = {"application_id": APP_ID, **({"guild_id": guild_id} if guild_id else {})}
            tree = [{"type": SLASH, "description": "", **command, **owner} for command in call.body]
            self.commands[guild_id] = [{**c, "id": ids.get((c["type"], c["name"])) or snowflake()} for c in tree]
        return 200, self.commands.get(guild_id, [])


def _forbidden(place: Place, call: Call) -> Answer | None:
    """The channel's routes need the bot's own permissions, unlike an interaction's."""
    perms = place.permissions(APP_ID)
    if not place.admits(APP_ID):
        return error(403, 50001, "Missing Access")
    if call.method in ("POST", "PATCH") and place.locked and not perms & MANAGE_THREADS:
        return error(403, 160005, "Thread is locked")
    if call.method == "PATCH" and place.archived and "messages" in call.path:
        return error(400, 50083, "Thread is archived")
    needed = (SEND_IN_THREADS if place.parent else SEND) * (call.method == "POST") | ATTACH * bool(call.files)
    return error(403, 50013, "Missing Permissions") if needed & ~perms else None


async def _read(request: web.Request) -> Call:
    call = Call(request.method, request.match_info["path"], None, {})
    if request.content_type in ("multipart/form-data", "application/x-www-form-urlencoded"):
        for part in (await request.post()).values():
            if isinstance(part, web.FileField):
                with part.file:
                    call.files[part.filename] = part.file.read()
            else:
                call.body = json.loads(part)
    elif raw := await request.read():
        call.body = json.loads(raw)
    return call
