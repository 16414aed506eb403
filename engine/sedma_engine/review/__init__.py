"""The coach. It is handed one seat's view, so it judges only by what that seat knew.

Values are the seat's margin: its game points from this deal, less the mean of its rivals'.
"""

from .reasons import Reason, ReasonKind
from .verdict import Verdict, costliest, judge, suggest

__all__ = ["Reason", "ReasonKind", "Verdict", "costliest", "judge", "suggest"]
