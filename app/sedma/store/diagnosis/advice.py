"""Words for a failure to connect. They quote nothing, since an error may hold the address."""

import re

# By the errors' names and texts: the clients of a cluster and of Sentinel pass on little else.
_ADVICE = {
    r"AuthenticationError": "Redis refuses the sign-in. Correct the password in REDIS_URL.",
    r"certificate has expired|certificate is not yet valid": (
        "Redis's certificate is out of date. Renew it, or set this machine's clock."
    ),
    r"(Hostname|IP address) mismatch": (
        "Redis's certificate is for another name. Use that name in REDIS_URL, "
        "or add the option ssl_check_hostname=false."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "Redis's certificate is self-signed, or its authority is unknown here. Save that "
        "certificate or the authority's in a file, and add ?ssl_ca_certs=FILE to REDIS_URL."
    ),
    r"CERTIFICATE_REQUIRED": (
        "Redis asks for Sedma's own certificate. Add ssl_certfile and ssl_keyfile to REDIS_URL."
    ),
    r"NO_CERTIFICATE_OR_CRL_FOUND|PEM lib|FileNotFoundError|PermissionError": (
        "A certificate or socket that REDIS_URL names is missing or cannot be read. "
        "Correct its path, and let this user read it."
    ),
    r"max number of clients": (
        "Redis has no connection left. Raise its `maxclients`, or stop its other clients."
    ),
    r"protected mode": (
        "Redis turns other machines away. Give it a password, and put that in REDIS_URL."
    ),
    r"DB index is out of range|SELECT is not allowed": (
        "Redis has no such database. End REDIS_URL with /0."
    ),
    r"Cluster mode is not enabled": "Redis is no cluster. Leave +cluster out of REDIS_URL.",
    r"BusyLoadingError": "Redis is still loading its data. Try again in a moment.",
    r"gaierror": "REDIS_URL names an unknown host. Correct it.",
    r"Connection reset|Connection closed by server": (
        "Redis hangs up at once. If it wants TLS, begin REDIS_URL with rediss://. "
        "Otherwise see whether it wants Sedma's own certificate, or has reached `maxclients`."
    ),
    r"WRONG_VERSION_NUMBER|TimeoutError": (
        "Redis does not answer in time. Check the host, the port and the firewall. "
        "If Redis has no TLS, begin REDIS_URL with redis://."
    ),
}
_ABSENT = "Redis does not answer. Start it, correct REDIS_URL, or unset that to use a private one."


def why_unreachable(error: BaseException) -> str:
    """The cause of an error of `connect`, and what to do about it."""
    story = _story(error)
    return next((advice for sign, advice in _ADVICE.items() if re.search(sign, story)), _ABSENT)


def _story(error: BaseException | None) -> str:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return "\n".join(f"{type(each).__name__}: {each}" for each in chain)
