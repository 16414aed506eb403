"""The server's messages as a client reads them."""

import msgspec

from sedma.tables import views


def as_sent(message):
    return msgspec.json.decode(msgspec.json.encode(message))


def sent_view(table, seat, invitation=None):
    return as_sent(views.table_view(table, seat, invitation))
