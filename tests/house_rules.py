"""House rules for any game, made from its settings."""

import ast
import inspect
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import coroutine

import homegames_nb as hg
from benchmarks.caches import modules_of

# Formulas and staged trials are about the original rules, and say so.
MAY_READ_SETTINGS = ("models.py", "trials.py")


@cache
def readers(name):
    """For each setting, the functions that read it. One that is not a rule is named with its file."""
    definition = hg.catalogue()[name]
    found = {setting: set() for setting in definition.settings}
    for module in modules_of(name):
        file = Path(module.__file__)
        if file.name in MAY_READ_SETTINGS:
            continue
        tree = ast.parse(file.read_bytes())
        classes = [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
        for part in (
            node for body in (tree.body, *classes) for node in body if not isinstance(node, ast.ClassDef)
        ):
            marked = "replaceable" in map(ast.unparse, getattr(part, "decorator_list", ()))
            for node in ast.walk(part):
                if (
                    isinstance(node, ast.Attribute)
                    and ast.unparse(node.value).endswith("settings")
                    and node.attr in found
                ):
                    found[node.attr].add(part.name if marked else f"{file.name}:{part.lineno}")
    return found


def under(rule, **changes):
    """A house rule that does what the rule would with these settings, while everyone else sees the defaults."""

    def run(state, work):
        usual, state.settings = state.settings, replace(state.settings, **changes)
        try:
            return work()
        finally:
            state.settings = usual

    @coroutine
    def steps(state, running, answer=None):
        while True:
            try:
                question = run(state, lambda given=answer: running.send(given))
            except StopIteration as end:
                return end.value
            answer = yield question

    async def step(state, *arguments, **keywords):
        return await steps(state, rule(state, *arguments, **keywords))

    def sum_(state, *arguments, **keywords):
        return run(state, lambda: rule(state, *arguments, **keywords))

    return step if inspect.iscoroutinefunction(rule) else sum_
