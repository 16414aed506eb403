"""A quicker way to make the frozen values of which every move needs new ones."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, ParamSpec, TypeVar, cast

_Fields = ParamSpec("_Fields")
_Frozen = TypeVar("_Frozen")


def maker_of(kind: Callable[_Fields, _Frozen]) -> Callable[_Fields, _Frozen]:
    """For a frozen dataclass with slots and no checks. Give it every field, in order.

    Such a class makes a slow call for each field. So a twin that is not frozen is filled in its
    place, and then takes on its class.
    """
    names = [field.name for field in fields(cast(Any, kind))]
    twin = make_dataclass("Unfrozen", names, slots=True)

    def make(*values: object) -> object:
        made = twin(*values)
        made.__class__ = kind
        return made

    return cast(Callable[_Fields, _Frozen], make)
