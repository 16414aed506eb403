"""The Telegram bot. It imports aiogram, which is slow, so import it only with a token."""
