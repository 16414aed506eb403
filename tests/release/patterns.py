"""What a release sent, as a pattern that a later message must fit.

A pattern is the message itself, in which whatever varies is replaced:

    "<string>", "<number>", "<boolean>"    any value of that JSON type
    {"<each>": PATTERN}                    a list of any length
    {"<one of>": [PATTERN, …]}             for a field with several types, such as null or a number

An object may have gained fields. Nothing else may differ.
"""

_TYPES = {str: "<string>", int: "<number>", float: "<number>", bool: "<boolean>"}
_TYPES |= {list: "<list>", dict: "<object>", type(None): "<null>"}
EACH, ONE_OF = "<each>", "<one of>"


def pattern_of(samples, varying=frozenset(), *, exact=True):
    """What all samples share. Of a field named in `varying`, that is only its types."""
    by_type = {}
    for sample in samples:
        by_type.setdefault(_TYPES[type(sample)], []).append(sample)
    if len(by_type) > 1:
        return {ONE_OF: [pattern_of(by_type[kind], exact=False) for kind in sorted(by_type)]}
    first = samples[0]
    if isinstance(first, dict):
        shared = [name for name in first if all(name in sample for sample in samples)]
        return {
            name: pattern_of(
                [sample[name] for sample in samples], varying, exact=exact and name not in varying
            )
            for name in shared
        }
    if isinstance(first, list):
        if exact and len(set(map(len, samples))) == 1:
            return [pattern_of(items, varying) for items in zip(*samples, strict=True)]
        items = [item for sample in samples for item in sample]
        return {EACH: pattern_of(items, exact=False)} if items else "<list>"
    if first is None or (exact and all(sample == first for sample in samples)):
        return first
    return _TYPES[type(first)]


def breaks(pattern, value, path=""):
    """Each way in which `value` does not fit, as a line to read."""
    kind = _TYPES[type(value)]
    match pattern:
        case {"<one of>": choices}:
            return min((breaks(choice, value, path) for choice in choices), key=len)
        case {"<each>": item} if kind == "<list>":
            return breaks([item] * len(value), value, path)
        case dict() if kind == "<object>" and EACH not in pattern:
            lost = [f"{path}.{name} is missing" for name in pattern if name not in value]
            kept = [name for name in pattern if name in value]
            return lost + [x for n in kept for x in breaks(pattern[n], value[n], f"{path}.{n}")]
        case list() if kind == "<list>" and len(pattern) == len(value):
            pairs = enumerate(zip(pattern, value, strict=True))
            return [line for number, pair in pairs for line in breaks(*pair, f"{path}[{number}]")]
    if pattern == kind or (_TYPES[type(pattern)] == kind and pattern == value):
        return []
    return [f"{path} was {pattern!r}, and is {value!r}"]
