"""The WebSocket, from sign-in to the last frame."""
