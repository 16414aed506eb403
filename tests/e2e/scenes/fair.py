"""The marks of fair deals. The page reaches each verdict itself, from a real match's views."""

from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.dealing import salted_match
from tests.support.wire import sent_view


def _scene(name, shows, *views, taps=()):
    answers = {"join": views, "salt": [], "proof": []}
    return Scene(f"fair-{name}", shows, answers, taps=taps, stored=VETERAN)


def scenes():
    views = [sent_view(table, 0) for table in salted_match(target=5, burning="off")]
    shuffling, end = views[0], views[-1]
    first = next(view for view in views if "proof" in view)
    # Sent out of order, each is shown at once, and so the last one stays.
    promise = shuffling | {"version": 1000}
    lie = first | {"proof": first["proof"] | {"seed": "5e" * 32}}
    people = [{"name": name, "person": True, "computer": None} for name in ("Jana", "Petr")]
    quick = end | {"kind": "quick", "rated": True, "seats": people}
    mark = ("css=.fair-mark",)
    return [
        _scene("shuffling", "opening", shuffling),
        _scene("deal-partly", "fair.partlyChecked", first),
        _scene("deal-failed", "fair.failed", promise, lie),
        _scene("match", "css=.fair-mark", quick),
        _scene("match-failed", "fair.failed", promise, lie | {"version": 999}, end),
        _scene("explained", "fair.verdicts.partial", end, taps=mark),
        _scene("explained-failed", "fair.verdicts.seal", promise, lie, taps=(*mark, "css=summary")),
    ]
