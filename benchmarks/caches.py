"""What each of the games' caches saves, and what it holds when full. Name some games, or none for all.

A cache's saving is its hits times the cost of a miss, less its look-ups, as a share of the time that the work takes.
"""

import gc
import inspect
import pkgutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any

import homegames_nb as hg
from homegames_nb.engine import Game
from homegames_nb.engine.playing import play_on
from homegames_nb.engine.walking import positions

from .timing import print_table

SAMPLES = 150  # Of each cache's misses.
ENTRY = 150  # Bytes that `lru_cache` spends on an entry, besides its key and value.

Call = tuple[tuple[Any, ...], dict[str, Any]]


def modules_of(name: str) -> list[ModuleType]:
    package = import_module(f"homegames_nb.games.{name}")
    return [
        import_module(f"{package.__name__}.{found.name}") for found in pkgutil.iter_modules(package.__path__)
    ]


def caches_of(name: str) -> dict[str, Any]:
    found = {}
    for module in modules_of(name):
        things = list(vars(module).values())
        members = [member for thing in things if isinstance(thing, type) for member in vars(thing).values()]
        for cached in (getattr(thing, "fget", thing) for thing in things + members):
            if hasattr(type(cached), "cache_info") and cached.__module__ == module.__name__:
                found[f"{module.__name__.rpartition('.')[2]}.{cached.__qualname__}"] = cached
    return found


def workloads(name: str) -> dict[str, Callable[[int], None]]:
    configuration = hg.new_game(name).configuration
    definition = configuration.definition
    bots = [definition.bots["sensible"]] * configuration.players

    games = [play_on(Game(configuration, seed), bots) for seed in range(4)]
    spaced = [islice(positions(game), 0, None, max(1, game.step // 60)) for game in games]
    shown = [[position.fork() for position in walk] for walk in spaced]

    def play(batch: int) -> None:
        for seed in range(12 * batch, 12 * batch + 12):
            game = Game(configuration, seed, record=False)
            while game.ending is None:  # The search bot reads the standings at the end of each rollout.
                _ = play_on(game, bots, until_round=game.round + 2).standings

    def draw(batch: int) -> None:
        assert definition.board
        for position in shown[batch]:
            definition.board(position.view(0))

    def model(batch: int) -> None:
        for position in shown[batch][::20]:
            _ = [*map(position.graph, position.graphs), *map(position.formula, position.formulas)]

    return {"sensible play": play, "the board": draw, "graphs and formulas": model}


def sampled_misses(caches: dict[str, Any], work: Callable[[], None]) -> dict[str, list[Call]]:
    names = {cached.__wrapped__.__code__: name for name, cached in caches.items()}
    calls: dict[str, list[Call]] = defaultdict(list)

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and (name := names.get(frame.f_code)) and len(calls[name]) < SAMPLES:
            signature = inspect.signature(caches[name].__wrapped__)
            bound = inspect.BoundArguments(
                signature, {key: frame.f_locals[key] for key in signature.parameters}
            )
            calls[name].append((bound.args, bound.kwargs))

    for cached in caches.values():
        cached.cache_clear()
    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def seconds_a_call(function: Callable[..., object], calls: list[Call]) -> float:
    start, made = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.02:
        for arguments, keywords in calls * (1 + made // 50):
            function(*arguments, **keywords)
            made += 1
    return spent / made


def size_of(thing: object) -> int:
    """Bytes, counting each object once."""
    seen, waiting = {}, [thing]
    for part in waiting:
        if id(part) not in seen and not isinstance(part, type | ModuleType | FunctionType):
            seen[id(part)] = sys.getsizeof(part)
            waiting += gc.get_referents(part)
    return sum(seen.values())


def measure(name: str) -> Iterator[tuple[str, str, float, float]]:
    """Each cache, the work in which it saves most, that saving, and its megabytes when full."""
    caches = caches_of(name)
    best = dict.fromkeys(caches, ("", 0.0))
    megabytes = dict.fromkeys(caches, 0.0)
    for title, work in workloads(name).items():
        work(0)  # Imports.
        misses = sampled_misses(caches, partial(work, 1))
        work(2)
        before = {key: cached.cache_info() for key, cached in caches.items()}
        start = time.process_time()
        work(3)
        total = time.process_time() - start
        after = {key: cached.cache_info() for key, cached in caches.items()}
        for key, calls in misses.items():
            cached, hits = caches[key], after[key].hits - before[key].hits
            look_ups = hits + after[key].misses - before[key].misses
            kept = [(call, cached(*call[0], **call[1])) for call in calls]
            saved = hits * seconds_a_call(cached.__wrapped__, calls) - look_ups * seconds_a_call(
                cached, calls[:1]
            )
            best[key] = max(best[key], (title, saved / total), key=lambda found: found[1])
            full = (size_of(kept) / len(kept) + ENTRY) * (after[key].maxsize or float("inf"))
            megabytes[key] = max(megabytes[key], full / 2**20)
    for key in caches:
        yield key, *best[key], megabytes[key]


def main(names: list[str]) -> None:
    rows = [(name, *row) for name in names or hg.catalogue() for row in measure(name)]
    print_table(
        ["Game", "Cache", "Helps most in", "Which would take longer by", "MB when full"],
        [(*row[:3], f"{row[3]:.0%}", f"{row[4]:.2f}") for row in rows],
    )
    print(f"{len(rows)} caches, {sum(row[4] for row in rows):.1f} MB when all are full")


if __name__ == "__main__":
    main(sys.argv[1:])
