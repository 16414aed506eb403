"""How the Bot API refuses a call."""

from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.body: Json = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise bad_request(complaint)


def bad_request(complaint: str) -> ApiError:
    return ApiError(400, f"Bad Request: {complaint}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
