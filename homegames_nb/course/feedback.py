"""One student's work on one lesson, as the page that is handed back."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ..balance.pages import Markup, Page, Part, Text
from ..controller.scene import markdown
from ..engine import HomegamesError
from ..engine.wording import printable
from .comments import Comments
from .exercises import Exercise, Explain, Predict
from .marking import Marked, judged


def as_given(exercise: Exercise, answer: object) -> str:
    with suppress(HomegamesError):
        answer = exercise.shown(answer)
    return printable(answer, lines=True)


class Feedback(Page):
    """It names no other student, so it leaves out the teacher's flags."""

    def __init__(self, marked: Marked, comments: Comments) -> None:
        assert marked.lesson is not None
        self.marked, self.lesson, self._comments = marked, marked.lesson, comments

    @property
    def heading(self) -> str:
        return f"{self.marked.student or 'No name'}: {self.lesson.heading}"

    @property
    def written(self) -> dict[str, Explain]:
        return {name: one for name, one in self.lesson.exercises.items() if isinstance(one, Explain)}

    @property
    def unmarked(self) -> list[str]:
        """The written answers that the teacher has yet to mark as they now stand."""
        comments = {name: self._comments.on(self.marked, name) for name in self.written}
        return [
            name
            for name, one in comments.items()
            if (answer := self.marked.attempt(name).answer)
            and (one.marks is None or one.on != printable(answer, lines=True))
        ]

    @property
    def written_marks(self) -> float | None:
        given = [self._comments.on(self.marked, name).marks for name in self.written]
        return None if set(given) <= {None} else sum(marks or 0 for marks in given)

    @property
    def totals(self) -> str:
        words = f"Exercises: {self.marked.score} of {len(self.marked.marks)} right."
        if (marks := self.written_marks) is None:
            return words
        return f"{words} Writing: {marks:g} of {sum(one.out_of for one in self.written.values())}."

    def page(self) -> list[Part]:
        parts: list[Part] = [Text(self.heading, "title"), Text(self.totals, "headline")]
        for name in self.lesson.exercises:
            parts += [*self.question(name), *self.verdict(name)]
        return parts

    def question(self, name: str) -> Iterator[Part]:
        """With the student's answer."""
        exercise, answer = self.lesson.exercises[name], self.marked.attempt(name).answer
        yield Text(self.lesson.title_of(name), "heading")
        yield Markup(markdown(exercise.prompt))
        yield Text("Not answered.", "note") if answer is None else Text(as_given(exercise, answer), "quote")

    def verdict(self, name: str) -> Iterator[Part]:
        exercise, attempt = self.lesson.exercises[name], self.marked.attempt(name)
        if isinstance(exercise, Explain):
            comment = self._comments.on(self.marked, name)
            if comment.marks is not None:
                yield Text(f"{comment.marks:g} of {exercise.out_of}", "headline")
            if comment.words:
                yield Text(f"Your teacher: {printable(comment.words, lines=True)}", "comment")
        elif not isinstance(exercise, Predict):
            mark = self.marked.marks[name]
            if mark:
                yield Markup(
                    markdown("**✓ Right.**" if mark.right else f"**✗ Wrong.** {printable(mark.words)}")
                )
            if not (mark and mark.right):
                yield Text(f"A right answer: {exercise.shown(exercise.solution)}")
            if exercise.why:
                yield Markup(markdown(exercise.why))
            for earlier in (one for one in attempt.wrong if one != attempt.answer):
                if (slip := judged(exercise, earlier)) and not slip.right:
                    yield Text(
                        f"Tried before: {as_given(exercise, earlier)}{f' ({slip.mistake})' * bool(slip.mistake)}",
                        "note",
                    )
