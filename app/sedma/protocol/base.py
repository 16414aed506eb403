"""What every request and message has: a `type`, made from its class's name, and an `id`."""

import re
from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from sedma_engine import BURN, PASS, full_deck

# A larger whole number would not come back the same in JavaScript.
_Whole = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
Name = Annotated[str, Meta(max_length=64)]
RequestId = _Whole | float | Name

# Only the schema lists the values. To the server, an unknown move is an illegal one.
Card = Annotated[str, Meta(extra_json_schema={"enum": sorted(full_deck(4))})]
Move = Annotated[Name, Meta(extra_json_schema={"enum": sorted([*full_deck(4), PASS, BURN])})]


def type_name(class_name: str) -> str:
    words = re.findall("[A-Z][a-z]*", class_name.removesuffix("Request").removesuffix("Answer"))
    return "_".join(words).lower()


class Message(Struct, tag=type_name, kw_only=True):
    """From the server. A field that is `UNSET` is left out, and any other is always sent."""

    id: RequestId | UnsetType = UNSET


AnswerT = TypeVar("AnswerT", bound=Message)


class Request(Struct, Generic[AnswerT], tag=type_name, kw_only=True):
    """From a client. Its answer, or its refusal, repeats its `id`."""

    id: RequestId | None = None


class Done(Message):
    """The answer to a request that has no other. It is sent only to one with an `id`."""
