"""The backend of the demo's chat page."""

from sedma.demo.chat.limits import Limits
from sedma.demo.chat.routes import mount_chat

__all__ = ["Limits", "mount_chat"]
