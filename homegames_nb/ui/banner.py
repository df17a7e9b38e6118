"""Where errors and notices appear, since Jupyter hides what a callback raises."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import ipywidgets

from ..engine import HomegamesError

log = logging.getLogger("homegames_nb")


def as_text(words: object) -> str:
    """HTML that shows the words as they are, dollar signs and all."""
    return escape(str(words)).replace("$", "<span>$</span>")


class Banner(ipywidgets.HTML):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.clear()

    def say(self, words: str, kind: str = "notice") -> None:
        self.text = words
        self.value = f'<div class="hg-banner hg-{kind}" role="alert">{as_text(words)}</div>'
        self.layout.display = None

    def clear(self) -> None:
        self.text = self.value = ""
        self.layout.display = "none"

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show whatever goes wrong. What is not the user's doing is also logged, with its traceback."""
        try:
            yield
        except HomegamesError as error:
            self.say(str(error), "error")
        except Exception as error:
            log.exception("Unexpected error")
            self.say(f"Something went wrong inside homegames. {type(error).__name__}: {error}", "crash")
