"""The one way to reach a person whom something needs: a banner, a message or a mention."""
