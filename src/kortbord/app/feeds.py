"""The messages that every live feed has. Its host sends and answers these itself."""

from typing import Literal

from typing_extensions import TypedDict


class Ping(TypedDict):
    type: Literal["ping"]


class Pong(TypedDict):
    type: Literal["pong"]


class FeedError(TypedDict):
    """The last message of a feed that is refused."""

    type: Literal["error"]
    reason: str
