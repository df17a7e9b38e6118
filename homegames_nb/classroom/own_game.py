"""Answers the pages of one room whose game is a user's own, so that Jupyter's server never runs that code.

It is run with the room's file. Each line of its input is a call on a `Service`, and each of its output the answer.
"""

import json
import os
import signal
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..controller.commands import Command, Verb
from ..engine import IllegalMove
from ..engine.explaining import explained
from .open_rooms import OpenRooms
from .service import Service
from .state import Refusal
from .stopping import stopping

PATIENCE_SECONDS = 2  # Of work, for a move, or a picture.


def answer(service: Service, table: int, method: str, arguments: list[Any]) -> Any:
    service.look()
    if (room := next(iter(service.rooms.served), None)) is None:
        raise Refusal("The room is closed.", 404)
    _ = room.definition  # Its file is run before the clock starts.
    with stopping(room, table, PATIENCE_SECONDS) if table else nullcontext():
        if method == "click":
            secret, (verb, *rest) = arguments
            return service.click(secret, Command(Verb(verb), *rest))
        calls: dict[str, Any] = {"join": service.join, "rules": service.rules, "picture": service.picture}
        return calls[method](*arguments)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    requests, replies = (os.fdopen(os.dup(number), mode) for number, mode in ((0, "rb"), (1, "wb")))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # The game may ask for input, or print.
    os.dup2(2, 1)
    service = Service(OpenRooms(Path(sys.argv[1])))
    for line in requests:
        try:
            reply = 200, answer(service, *json.loads(line))
        except IllegalMove as error:
            reply = 422, str(error)
        except Exception as error:
            reply = (error.status, str(error)) if isinstance(error, Refusal) else (0, explained(error))
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
