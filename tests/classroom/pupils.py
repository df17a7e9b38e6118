"""Students who talk to a server as the class page does."""

import json
import time
import urllib.request
from urllib.error import HTTPError

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url, body=None, **headers):
    """The status, the text and the headers."""
    content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        response = DIRECT.open(urllib.request.Request(url, content, named), timeout=40)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read().decode(), response.headers


def key_of(link):
    return link.partition("#")[2].removeprefix("show-")


def eventually(holds):
    deadline = time.monotonic() + 60
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never came to hold."
        time.sleep(0.03)
    return found


class Pupil:
    def __init__(self, server, link, name):
        self.url, self.seen = f"{server.url}/homegames/", ""
        status, text, _ = fetch(self.url + "join", {"code": key_of(link), "name": name})
        assert status == 200, text
        self.secret = json.loads(text)["secret"]

    def ask(self, route, body=None):
        return fetch(self.url + route, body, X_Seat=self.secret)

    def look(self, *, for_a_change=False):
        status, text, headers = self.ask(f"scene?seen={self.seen if for_a_change else ''}")
        assert status == 200, text
        self.seen = headers["X-Scene"]
        return json.loads(text)

    def send(self, value, question=None, kind="answer"):
        question = question or self.look()["question"]
        return self.ask("move", {"type": kind, "value": value, "question": question})[:2]


def bid(amount):
    """On Lowball Battle's first lot alone."""
    return {"A": amount, "B": None, "C": None, "D": None}
