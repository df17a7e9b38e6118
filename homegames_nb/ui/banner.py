"""Where errors and notices appear, since Jupyter hides what a callback raises."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape

import ipywidgets

from ..engine import HomegamesError

log = logging.getLogger("homegames_nb")

Choice = tuple[str, Callable[[], object]]  # A button's words, and what it does.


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


class Asking(ipywidgets.HBox):  # type: ignore[misc]
    """A question that must be answered before something is replaced or shown. It is hidden until it is put."""

    def __init__(self) -> None:
        self._words = ipywidgets.HTML()
        self.yes, self.no = ipywidgets.Button(button_style="primary"), ipywidgets.Button()
        super().__init__([self._words, self.yes.add_class("hg-yes"), self.no.add_class("hg-no")])
        self.add_class("hg-row").add_class("hg-asking")
        self._actions: dict[object, Callable[[], object]] = {}
        for choice in (self.yes, self.no):
            choice.on_click(self._chosen)
        self.clear()

    def ask(self, words: str, yes: Choice, no: Choice = ("Cancel", lambda: None)) -> None:
        self.text, self._words.value = words, as_text(words)
        self.yes.description, self._actions[self.yes] = yes
        self.no.description, self._actions[self.no] = no
        self.layout.display = None

    def clear(self) -> None:
        self.text, self._actions, self.layout.display = "", {}, "none"

    def _chosen(self, choice: object) -> None:
        if action := self._actions.get(choice):
            self.clear()
            action()
