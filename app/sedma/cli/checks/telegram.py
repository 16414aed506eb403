"""What the Bot API shows of the bot: its token, its webhook and its settings in BotFather."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.types import MenuButtonWebApp, User, WebhookInfo

from sedma.bot.client import make_client
from sedma.bot.updates import webhook
from sedma.cli.checks.finding import Finding, fail, ok, warn
from sedma.runtime.settings import Settings

_WEBHOOK_PORTS = (None, 80, 88, 443, 8443)
# Telegram goes on reporting its last error long after deliveries have resumed.
_RECENT = timedelta(minutes=10)


async def check_telegram(token: str, settings: Settings) -> list[Finding]:
    client, address = make_client(token, settings.telegram_api), settings.public_url or ""
    findings = []
    try:
        me = await client.get_me()
        findings.append(ok("token", f"Telegram knows it as @{me.username}."))
        findings += bot_father(me, f"{address}/")
        info = await client.get_webhook_info()
        by_webhook = settings.updates == "webhook"
        findings.append(_webhook(info, address + webhook.PATH) if by_webhook else _polling(info))
        findings.append(await _menu(client, address))
        findings += await _unknown_owners(client, settings.owners)
    except (TelegramUnauthorizedError, TelegramNotFound):
        advice = "Telegram rejects it. Copy the current token from @BotFather into BOT_TOKEN."
        findings.append(fail("token", advice))
    except TelegramAPIError as error:
        advice = "Check this machine's connection, and SEDMA_TELEGRAM_API if it is set."
        findings.append(fail("Telegram", f"No usable answer ({error.message}). {advice}"))
    finally:
        await client.session.close()
    return findings


def bot_father(me: User, address: str) -> list[Finding]:
    return [
        ok("Main Mini App", f"It is on. The API hides its address, which must be {address}")
        if me.has_main_web_app
        else warn(
            "Main Mini App",
            "It is off, so an invitation takes an extra tap. In @BotFather's settings for the "
            f"bot, enable it with {address} and restart Sedma.",
        ),
        ok("inline mode", "It is on.")
        if me.supports_inline_queries
        else fail("inline mode", "Nobody can invite from any chat. Send @BotFather /setinline."),
        ok("groups", "The bot can be added to them.")
        if me.can_join_groups
        else fail("groups", "The bot cannot join them. Send @BotFather /setjoingroups, Enable."),
        warn(
            "group privacy",
            "The bot gets every group message, and needs only its commands. "
            "Send @BotFather /setprivacy, Enable.",
        )
        if me.can_read_all_group_messages
        else ok("group privacy", "It is on."),
    ]


def _polling(info: WebhookInfo) -> Finding:
    if info.url:
        return fail(
            "webhook",
            "One is set, which stops polling. Stop any other server with this token, "
            "and restart Sedma.",
        )
    return ok("webhook", "None is set, as polling needs.")


def _webhook(info: WebhookInfo, expected: str) -> Finding:
    if urlsplit(expected).port not in _WEBHOOK_PORTS and info.url != expected:
        return fail(
            "webhook",
            "Telegram calls only ports 443, 80, 88 and 8443. Use one in SEDMA_PUBLIC_URL, "
            "or set SEDMA_UPDATES=polling.",
        )
    if not info.url:
        return fail("webhook", "None is set. Start or restart Sedma, which sets it.")
    if info.url != expected:
        # Not quoted: another program may keep its secret in the address.
        return fail(
            "webhook", "It leads elsewhere. Stop any other server with this token; restart Sedma."
        )
    if info.last_error_date and datetime.now(UTC) - info.last_error_date < _RECENT:
        verdict = fail if info.pending_update_count else warn
        return verdict(
            "webhook",
            f"A delivery failed just now ({info.last_error_message}), and "
            f"{info.pending_update_count} updates wait. Have the proxy pass {webhook.PATH}, "
            "and give every worker the same SEDMA_WEBHOOK_SECRET.",
        )
    return ok("webhook", f"It leads to {expected}")


async def _menu(client: Bot, address: str) -> Finding:
    button = await client.get_chat_menu_button()
    opens_app = isinstance(button, MenuButtonWebApp) and button.web_app.url == f"{address}/"
    if opens_app and await client.get_my_commands():
        return ok("menu", "The commands are set, and the button opens the Mini App.")
    return warn("menu", "The commands or the button are not Sedma's. Restart it, which sets them.")


async def _unknown_owners(client: Bot, owners: frozenset[str]) -> list[Finding]:
    findings = []
    for owner in sorted(owners):
        try:
            await client.get_chat(int(owner))
        except TelegramBadRequest:
            advice = "Have them press Start in its chat, or correct SEDMA_OWNERS."
            findings.append(warn("alerts", f"The bot cannot write to the owner {owner}. {advice}"))
    return findings
