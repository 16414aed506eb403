"""`sedma demo`: the real server and bot against a stand-in for Telegram, with a chat page."""
