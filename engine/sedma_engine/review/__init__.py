"""The coach. It is handed one seat's view, so it judges only by what that seat knew.

Values are the seat's margin: its game points from this deal, less the mean of its rivals'.
Only the names in ``__all__`` are public, imported from here. The modules behind them may change.
"""

from .reasons import Reason
from .verdict import Verdict, costliest, judge, suggest

__all__ = ["Reason", "Verdict", "costliest", "judge", "suggest"]
