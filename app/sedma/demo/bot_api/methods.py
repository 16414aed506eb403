"""The Bot API methods that the stand-in knows. Each takes the stand-in and the parameters."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from sedma.demo.bot_api.chats import Chat, Message, Photo
from sedma.demo.bot_api.checks import (
    check_app_url,
    check_inline_result,
    check_keyboard,
    check_photo,
)
from sedma.demo.bot_api.errors import Json, bad_request, require, too_many_requests
from sedma.demo.bot_api.formatting import Entity, length, parse

if TYPE_CHECKING:
    from sedma.demo.bot_api.server import BotApi

Method = Callable[["BotApi", Json], object]

QUERY_SECONDS = 15
_CAPTION_LENGTH = 1024
_PREPARED_SECONDS = 3600
_DELETABLE_SECONDS = 48 * 3600
_ADMIN_FLAGS = (
    "can_be_edited",
    "is_anonymous",
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)


def _chat(api: "BotApi", params: Json) -> Chat:
    require(params.get("chat_id") in api.chats, "chat not found")
    chat = api.chats[params["chat_id"]]
    chat.check_writable()
    return chat


def _keep_to_rates(api: "BotApi", chat: Chat) -> None:
    if not api.flood_control:
        return
    now = api.now()
    here = [moment for moment, chat_id in api.writes if chat_id == chat.id]
    # A chat may have about one a second, and Telegram lets a short burst pass.
    limits = [(here, 3, 3), ([moment for moment, _ in api.writes], 30, 1)]
    if chat.kind != "private":
        limits.append((here, 20, 60))
    for moments, count, seconds in limits:
        if len(moments) >= count and (wait := moments[-count] + seconds * api.rate_scale - now) > 0:
            raise too_many_requests(int(wait) + 1)
    api.writes.append((now, chat.id))


def _send_message(api: "BotApi", params: Json) -> Json:
    chat, source = _chat(api, params), params.get("text", "")
    return _post(chat, params, source, *parse(source, params.get("parse_mode")))


def _send_photo(api: "BotApi", params: Json) -> Json:
    chat, source = _chat(api, params), params.get("caption", "")
    require(chat.takes_photos, "not enough rights to send photos to the chat")
    require("photo" in params, "there is no photo in the request")
    photo = Photo(params["photo"], *check_photo(params["photo"]))
    text, entities = parse(source, params.get("parse_mode")) if source else ("", ())
    require(length(text) <= _CAPTION_LENGTH, "message caption is too long")
    return _post(chat, params, source, text, entities, photo)


def _post(
    chat: Chat,
    params: Json,
    source: str,
    text: str,
    entities: tuple[Entity, ...],
    photo: Photo | None = None,
) -> Json:
    api, markup = chat.api, params.get("reply_markup")
    check_keyboard(markup, private=chat.kind == "private")
    reply = params.get("reply_parameters", {})
    original = chat.find(reply.get("message_id"))
    require(
        original or not reply or reply.get("allow_sending_without_reply"),
        "message to be replied not found",
    )
    topic = params.get("message_thread_id") or (original.topic if original else None)
    chat.check_topic(topic)
    _keep_to_rates(api, chat)
    message = Message(
        api.next_id(), chat, source, text, markup, topic=topic, entities=entities, photo=photo
    )
    if original:
        message.answers(original)
    chat.bot_spoke_last = True
    return chat.add(message).to_json()


def _delete_message(api: "BotApi", params: Json) -> bool:
    chat = _chat(api, params)
    if (message := chat.find(params.get("message_id"))) is None:
        raise bad_request("message to delete not found")
    # The bot is no admin, so in a group it may delete only its own.
    require(message.sender is None or chat.kind == "private", "message can't be deleted")
    require(api.now() - message.date < _DELETABLE_SECONDS, "message can't be deleted for everyone")
    chat.delete(message)
    return True


def _get_chat(api: "BotApi", params: Json) -> Json:
    require(params.get("chat_id") in api.chats, "chat not found")
    gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
    return api.chats[params["chat_id"]].to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys((*gifts, "gifts_from_channels"), False),
    }


def _get_chat_member(api: "BotApi", params: Json) -> Json:
    chat, user_id = _chat(api, params), params.get("user_id")
    if user_id == api.me["id"]:
        return {"status": "member", "user": api.me}
    if user_id not in api.users:
        raise bad_request("user not found")
    if user_id in chat.admins:
        rights = dict.fromkeys(_ADMIN_FLAGS, False)
        return {"status": "administrator", "user": api.users[user_id].to_json(), **rights}
    inside = user_id in chat.members or user_id == chat.id
    return {"status": "member" if inside else "left", "user": api.users[user_id].to_json()}


def _own_message(api: "BotApi", params: Json) -> Message:
    if "inline_message_id" in params:
        require(params["inline_message_id"] in api.inline_messages, "MESSAGE_ID_INVALID")
        return api.inline_messages[params["inline_message_id"]]
    own = {
        message.id: message
        for message in _chat(api, params).messages
        if not (message.via_bot or message.inline_id)
    }
    require(params.get("message_id") in own, "message to edit not found")
    return own[params["message_id"]]


def _edit(api: "BotApi", message: Message, source: str, markup: Json | None) -> None:
    check_keyboard(markup, private=message.chat.kind == "private" and not message.inline_id)
    require(
        (source, markup) != (message.source, message.markup),
        "message is not modified: specified new message content and reply markup are exactly "
        "the same as a current content and reply markup of the message",
    )
    _keep_to_rates(api, message.chat)
    message.source, message.markup, message.edited = source, markup, True


def _edited(message: Message) -> Json | bool:
    return True if message.inline_id else message.to_json()


def _edit_text(api: "BotApi", params: Json) -> Json | bool:
    message, source = _own_message(api, params), params.get("text", "")
    require(not message.photo, "there is no text in the message to edit")
    text, entities = parse(source, params.get("parse_mode"))
    _edit(api, message, source, params.get("reply_markup"))
    message.text, message.entities = text, entities
    return _edited(message)


def _edit_keyboard(api: "BotApi", params: Json) -> Json | bool:
    message = _own_message(api, params)
    _edit(api, message, message.source, params.get("reply_markup"))
    return _edited(message)


def _answer(api: "BotApi", kind: str, params: Json) -> bool:
    query_id = params.get(f"{kind}_id", "")
    asked = api.open_queries.pop((kind, query_id), None)
    require(
        asked is not None and api.now() - asked <= QUERY_SECONDS,
        "query is too old and response timeout expired or query ID is invalid",
    )
    api.answers[query_id] = params
    return True


def _answer_callback(api: "BotApi", params: Json) -> bool:
    require(length(params.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
    return _answer(api, "callback_query", params)


def _answer_inline(api: "BotApi", params: Json) -> bool:
    results = params.get("results", [])
    require(len(results) <= 50, "RESULTS_TOO_MUCH")
    for result in results:
        check_inline_result(result)
    require(len({result["id"] for result in results}) == len(results), "RESULT_ID_DUPLICATE")
    button = params.get("button", {})
    if "web_app" in button:
        check_app_url(button["web_app"]["url"])
    if "start_parameter" in button:
        require(
            re.fullmatch(r"[A-Za-z0-9_-]{1,64}", button["start_parameter"]), "START_PARAM_INVALID"
        )
    return _answer(api, "inline_query", params)


def _prepare(api: "BotApi", params: Json) -> Json:
    require(params.get("user_id", 0) > 0, "invalid user_id specified")
    check_inline_result(params.get("result", {}))
    kinds = ("user", "bot", "group", "channel")
    require(
        any(params.get(f"allow_{kind}_chats") for kind in kinds),
        "at least one chat type must be allowed",
    )
    prepared: Json = {
        "id": f"prepared-{api.next_id()}",
        "expiration_date": int(api.now()) + _PREPARED_SECONDS,
    }
    api.prepared[prepared["id"]] = params | prepared
    return prepared


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
    return language


def _scope(params: Json) -> tuple[str, str]:
    return params.get("scope", {"type": "default"})["type"], _language(params)


def _set_commands(api: "BotApi", params: Json) -> bool:
    commands = params.get("commands", [])
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= length(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
    api.commands[_scope(params)] = commands
    return True


def _profile_text(method: str, field: str, limit: int) -> dict[str, Method]:
    def write(api: "BotApi", params: Json) -> bool:
        require(length(params.get(field, "")) <= limit, f"BOT_{field.upper()}_INVALID")
        api.profile[field, _language(params)] = params.get(field, "")
        return True

    def read(api: "BotApi", params: Json) -> Json:
        return {field: api.profile.get((field, _language(params)), "")}

    return {f"setMy{method}": write, f"getMy{method}": read}


def _set_menu_button(api: "BotApi", params: Json) -> bool:
    button = params.get("menu_button", {"type": "default"})
    if button["type"] == "web_app":
        require(button.get("text"), "menu button text must be non-empty")
        check_app_url(button["web_app"]["url"])
    chat_id = params.get("chat_id")
    require(chat_id is None or (chat_id in api.chats and chat_id > 0), "invalid chat_id specified")
    api.menu_buttons[chat_id] = button
    return True


def _get_menu_button(api: "BotApi", params: Json) -> Json:
    return api.menu_buttons.get(params.get("chat_id"), api.menu_buttons[None])


METHODS: dict[str, Method] = {
    "getMe": lambda api, params: api.me,
    "getUpdates": lambda api, params: api.updates.get(params),
    "setWebhook": lambda api, params: api.updates.set_webhook(params),
    "deleteWebhook": lambda api, params: api.updates.set_webhook(params | {"url": ""}),
    "getWebhookInfo": lambda api, params: api.updates.webhook_info(),
    "sendMessage": _send_message,
    "sendPhoto": _send_photo,
    "deleteMessage": _delete_message,
    "getChat": _get_chat,
    "getChatMember": _get_chat_member,
    "editMessageText": _edit_text,
    "editMessageReplyMarkup": _edit_keyboard,
    "answerCallbackQuery": _answer_callback,
    "answerInlineQuery": _answer_inline,
    "savePreparedInlineMessage": _prepare,
    "setMyCommands": _set_commands,
    "getMyCommands": lambda api, params: api.commands.get(_scope(params), []),
    "setChatMenuButton": _set_menu_button,
    "getChatMenuButton": _get_menu_button,
    **_profile_text("Name", "name", 64),
    **_profile_text("Description", "description", 512),
    **_profile_text("ShortDescription", "short_description", 120),
}
