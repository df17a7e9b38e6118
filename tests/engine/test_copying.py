import copy
from dataclasses import dataclass, make_dataclass
from typing import Annotated, Any

import pytest

from homegames_nb.engine import Hand, Private, RulesError, State
from homegames_nb.engine.copying import copy_state, mask_state
from homegames_nb.engine.shapes import shape_of
from homegames_nb.saves import positions
from tests.helpers import europoly


@dataclass(frozen=True)
class Card:
    name: str


@dataclass(slots=True)
class Shelf:
    rows: list[list[Card]]
    hand: Hand[Card] | None


@dataclass(slots=True)
class Nested(State):
    shelves: dict[str, Shelf]
    pair: tuple[list[int], int]
    marks: set[tuple[int, int]]
    purses: Annotated[list[int], Private]


def nested():
    hand = Hand([Card("b")], "cards", owner=0)
    state = Nested({"top": Shelf([[Card("a")]], hand), "low": Shelf([], None)}, ([1], 2), {(1, 2)}, [5, 6])
    return provided(state)


def provided(state):
    state.seats, state.settings, state.tables, state.house_rules, state.seat = range(2), None, None, {}, -1
    state._shares_tables, state._shocks, state._steady = True, {}, {}
    return state


def test_a_copy_shares_cards_and_nothing_that_can_change():
    state = nested()
    twin = copy_state(state)
    assert twin == state
    assert twin.shelves["top"].rows[0][0] is state.shelves["top"].rows[0][0]
    twin.shelves["top"].rows[0].clear()
    twin.shelves["top"].hand.clear()
    twin.pair[0].clear()
    twin.marks.clear()
    assert state == nested()


def test_masking_reaches_every_depth():
    view = mask_state(nested(), 1)
    assert view.shelves["top"].hand.visible() == []
    assert view.purses == [None, 6]


def test_the_generated_copier_agrees_with_deepcopy():
    state = europoly(300).view(None)
    assert copy_state(state) == copy.deepcopy(state) == state


def test_a_position_survives_its_file_form():
    shape = shape_of(Nested)
    assert provided(positions.decode(positions.encode(nested(), shape), shape)) == nested()


@pytest.mark.parametrize(
    "annotation", [list, Any, bytearray, list[object], list[int] | dict[int, int], Hand[list[int]]]
)
def test_a_field_that_cannot_be_copied_safely_is_named(annotation):
    with pytest.raises(RulesError, match=r"Odd\.thing"):
        shape_of(make_dataclass("Odd", [("thing", annotation)], bases=(State,)))


def test_a_frozen_record_with_a_list_inside_is_refused():
    leaky = make_dataclass("Leaky", [("items", list[int])], frozen=True)
    with pytest.raises(RulesError, match="Leaky is frozen but"):
        shape_of(make_dataclass("Odd", [("thing", leaky)], bases=(State,)))
