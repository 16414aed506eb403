from dataclasses import dataclass, field

VETERAN = {"sedma.v1.hints": "false", "sedma.v1.lessonDone": "true"}


@dataclass(frozen=True)
class Scene:
    """Texts are named by their place in the catalogue, so a scene plays in any language."""

    name: str
    shows: str  # a text, or "css=SELECTOR", that proves that the scene was reached
    answers: dict = field(default_factory=dict)  # by request; the real server gets the others
    taps: tuple = ()
    stored: dict = field(default_factory=dict)  # local storage
    offline: bool = False  # the connection is lost on arrival
    waits: bool = False  # it comes only after a pause, so time must pass
    long: bool = False  # it scrolls
    link: str = ""  # the start parameter that it opens with


def at_table(name, shows, *messages, **more):
    return Scene(name, shows, {"join": list(messages)}, **more)
