"""The owner's page, with a file for each section.

A request that any player may send belongs in `wire.PlayerRequest`, even if its file is here.
"""

from sedma.protocol.admin import announcement, counts, errors, reports, status

# To anyone but an owner, these types do not exist.
OwnerRequests = (
    status.OwnerRequests
    | counts.OwnerRequests
    | announcement.OwnerRequests
    | errors.OwnerRequests
    | reports.OwnerRequests
)
