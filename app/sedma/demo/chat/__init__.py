"""The backend of the demo's chat page."""
