"""The same few deals for everyone, once a day."""
