"""Listening sockets, and what to tell the operator about them."""

import errno
import ipaddress
import socket

from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings

BACKLOG = 1024


def public_port(settings: Settings) -> socket.socket:
    return bind(settings.host, settings.port, "SEDMA_HOST", "PORT")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"


def local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def greeting(settings: Settings, listener: socket.socket) -> str:
    address = local_url(settings.host, listener.getsockname()[1])
    if settings.bot_token is None:
        return f"Sedma is ready in local mode. Open {address}"
    return f"Sedma is listening on {address} for {settings.public_url}"


def bind(host: str, port: int, host_setting: str, port_setting: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = (
                f"Port {port} is in use: "
                f"stop the program that has it, or set {port_setting} to another."
            )
        elif error.errno == errno.EACCES:
            advice = f"Port {port} needs special rights: set {port_setting} to one above 1023."
        else:
            advice = f"Cannot listen on {host!r}: set {host_setting} to an address of this machine."
        raise SetupError(advice) from None
