"""From `homegames new` to a game with parts, a board, a PDF and playtests."""

import io
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

import openpyxl
import pytest
from pypdf import PdfReader

import homegames_nb as hg
from homegames_nb import mechanisms
from homegames_nb.balance.playtest_files import read_playtests
from homegames_nb.balance.statistics import few_shares
from homegames_nb.catalogue import find_game
from homegames_nb.engine import Accounts, Currency, Deck, Definition, State, Track
from homegames_nb.mechanisms import Auction, Loans, Market, Vote
from homegames_nb.starter import start_a_game


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_a_new_game_passes_its_checks_from_any_folder(harbour, monkeypatch, tmp_path_factory):
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert hg.check(harbour).ok
    edit(harbour, "mechanisms.open_auction", "mechanisms.sealed_auction")
    assert hg.check(str(harbour), games=1).ok


@pytest.mark.parametrize("name", ["../up", "a/b", "", "x" * 41, 'a"b', "harbour"])
def test_a_name_that_will_not_do_writes_nothing(name, harbour, tmp_path):
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(hg.HomegamesError):
        start_a_game(name, tmp_path)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_game_may_have_the_name_of_a_module_or_spaces_and_accents(tmp_path):
    for name, stem in (("random", "random"), ("Café 2", "Café_2")):
        start_a_game(name, tmp_path)
        assert hg.new_game(tmp_path / stem / f"{stem}.py").definition.name == stem


def test_the_gallery_writes_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, row, link, _ = hg.gallery()._cards.children[-1].children
    row.children[0].value = "Spice road"
    row.children[1].click()
    assert "(Spice_road/Spice_road.ipynb)" in link.outputs[0]["data"]["text/markdown"]


@pytest.mark.slow
def test_a_file_that_is_edited_is_run_again_on_workers_too(harbour):
    def mean_score(jobs):
        return sum(
            sum(one.result.scores) for one in hg.simulate(harbour, ["sensible"] * 2, 16, jobs=jobs).outcomes
        )

    before = mean_score(2)
    edit(harbour, "from dataclasses", "from __future__ import annotations\nfrom dataclasses")
    edit(harbour, "return harbour.settings.wage +", "return 100 +")
    assert mean_score(2) == mean_score(1) > before + 16 * 2 * 500
    edit(harbour.with_name("cards.csv"), "Net,4", "Rod,4")
    assert "cards.Rod.cost" in hg.Study(harbour).cells


class Card(NamedTuple):
    name: str
    cost: int


@dataclass
class Stall(State):
    cash: Annotated[Accounts, Currency("${:,}")]
    deck: Deck[Card]
    market: Market[Card]
    auction: Auction
    loans: Loans
    vote: Vote
    fame: Annotated[list[int], Track(5)]
    outcome: str = ""


VASE = Card("<Vase>", 3)


def stall_of(part):
    async def play(stall):
        stall.begin_round()
        stall.outcome = repr(await part(stall))

    def set_up(table):
        deck = table.deck("cards", [VASE, Card("Urn", 30)])
        return Stall(table.accounts(10), deck, Market(2), Auction(), Loans(30, 20, 5), Vote(), [0, 2, 9])

    return Definition(
        name="stall", players=3, state=Stall, set_up=set_up, stages=[play], scores=lambda s: s.cash
    )


async def shopping(stall):
    stall.market.restock(stall.deck, lambda card: card.cost)
    stall.market.move_prices(-1)
    await stall.market.buy(stall, 0, rise=4)
    return stall.market.prices


async def banking(stall):
    await stall.loans.borrow(stall, 0)
    stall.pay(0, 1, 23, "gift")
    stall.loans.charge_interest(stall)
    await stall.loans.borrow(stall, 1)
    await stall.loans.repay(stall, 1)
    return stall.loans.owed


@pytest.mark.parametrize(
    ("part", "answers", "cash", "outcome"),
    [
        (
            lambda s: mechanisms.open_auction(s, VASE, shown_in=s.auction),
            [2, 5, None, 6, None],
            [4, 10, 10],
            "buyer=0",
        ),
        (lambda s: mechanisms.open_auction(s, VASE, seller=0), [None, None], [10, 10, 10], "None"),
        (lambda s: mechanisms.sealed_auction(s, VASE, seller=2), [4, 4], [6, 10, 14], "price=4"),
        (
            lambda s: mechanisms.sealed_auction(s, VASE, second_price=True),
            [3, 9, None],
            [10, 7, 10],
            "price=3",
        ),
        (lambda s: mechanisms.bargain(s, 0, 1, VASE), [50, "counter", 7, "accept"], [17, 3, 10], "price=7"),
        (
            lambda s: mechanisms.bargain(s, 0, 1, VASE, shown_in=s.auction),
            [5, "refuse"],
            [10, 10, 10],
            "None",
        ),
        (
            lambda s: mechanisms.take_a_vote(s, "A tax?", shown_in=s.vote),
            [True, False, True],
            [10, 10, 10],
            "True",
        ),
        (
            lambda s: mechanisms.take_a_vote(s, "A tax?", secret=True),
            [True, False, False],
            [10, 10, 10],
            "False",
        ),
        (shopping, [VASE], [8, 10, 10], "[33]"),
        (banking, [15, 10, 4], [0, 39, 10], "{0: 18, 1: 6}"),
    ],
)
def test_each_part_plays_and_passes_the_checks(part, answers, cash, outcome):
    game = hg.new_game(definition := stall_of(part))
    for answer in answers:
        game.apply(answer)
    view = game.view(None)
    assert game.result and list(view.cash.values()) == cash and outcome in view.outcome
    assert part is banking or hg.check(definition).ok


def test_the_automatic_board_shows_cards_markets_and_tracks_as_text():
    game = hg.new_game(stall_of(shopping))
    board = str(hg.show(game))
    assert all(words in board for words in ("&lt;Vase&gt;", "cost 30", "$29", "Fame: 5", "Loans, at 30%"))
    assert "<Vase>" not in board and game.decision.label(VASE).text == "<Vase> for $2"


def test_a_dict_will_do_for_series_and_text_for_the_rulebook():
    plain = stall_of(shopping)
    told = replace(plain, series={"fame": lambda stall: stall.fame}, rulebook="Buy a vase.")
    assert told.rulebook.how_to_play == "Buy a vase." and "fame" in [one.name for one in told.measures]
    for wrong, words in (({"series": ["fame"]}, "series={"), ({"rulebook": "rules.md"}, "read_text")):
        with pytest.raises(hg.HomegamesError, match=words):
            replace(plain, **wrong)


def printed(game, tmp_path, **options):
    return PdfReader(io.BytesIO(hg.print_and_play(game, tmp_path / "game.pdf", **options).read_bytes())).pages


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("letter", 612)])
def test_a_pdf_has_the_rules_each_copy_of_each_card_money_and_the_forms(paper, width, harbour, tmp_path):
    edit(harbour.with_name("cards.csv"), "Ferry", "Żółw Ελιά Паром #emph[x] $a$")
    pages = printed(harbour, tmp_path, paper=paper, settings={"cards.Net.copies": 7, "wage": 9})
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert {round(page.mediabox.width) for page in pages} == {width}
    assert (text.count("Net"), text.count("Żółw Ελιά Паром #emph[x] $a$")) == (7, 2)
    assert all(words in text for words in ("R7.", "each round: 9", "$10", "Score sheet", "Playtest form"))


def test_long_words_fit_a_card_or_are_reported(harbour, tmp_path):
    from homegames_nb.drawing.kit import Cards, Face

    def with_card(words):
        return replace(find_game(harbour), kit=lambda view, rows: [Cards("Tales", [Face("Saga", [words])])])

    assert (
        "the end" in printed(with_card("and so on " * 45 + "x" * 60 + " the end"), tmp_path)[1].extract_text()
    )
    with pytest.raises(hg.HomegamesError, match="“Saga”, in Tales, do not fit"):
        printed(with_card("and so on " * 900), tmp_path)
    with pytest.raises(hg.HomegamesError, match="limit is 3,000"):
        printed(harbour, tmp_path, settings={"cards.Net.copies": 4000})


@pytest.mark.slow
@pytest.mark.parametrize("name", hg.catalogue())
def test_every_shipped_game_prints_with_its_credit(name, tmp_path):
    definition = hg.catalogue()[name]
    front = " ".join(printed(name, tmp_path)[0].extract_text().split())
    assert definition.title in front and definition.designer[:20] in front


CLEAN = """game,seat,player,score,rounds,minutes,version
1,1,Ann,30,6,25,a
1,2,Bo,41.5,6,25,a
2,1,Bo,7,5,,a
2,2,Ann,7,5,,a
"""


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        "Our evening\n\nScore;Seat;Game;Rounds;Minutes;Version\n41,5;2;1;6;25;a\n30;1;;;;\n\n7;1;2;5;;a\n7;2;;;;\n",
        "game\tseat\tscore\trounds\tminutes\tversion\nA\t0\t$30\t6\t25\ta\nB\t0\t7\t5\t\ta\nb\t1\t7\t\t\ta\na\t1\t41.5\t\t\ta\n",
    ],
)
def test_playtests_are_read_as_people_type_them(typed, tmp_path):
    (tmp_path / "paper.csv").write_text(typed, encoding="utf-8")
    assert read_playtests(tmp_path / "paper.csv") == [
        ((30, 41.5), (0, 1), 6, 25, "a"),
        ((7, 7), (0.5, 0.5), 5, None, "a"),
    ]


def test_a_workbook_gives_the_same_and_its_notes_are_passed_over(tmp_path):
    (tmp_path / "paper.csv").write_text(CLEAN, encoding="utf-8")
    book = openpyxl.Workbook()
    for line in CLEAN.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.create_sheet("Notes").append(["Game", "went well"])
    book.save(tmp_path / "paper.xlsx")
    assert read_playtests(tmp_path / "paper.xlsx") == read_playtests(tmp_path / "paper.csv")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("score", "points", "no column called score"),
        ("41.5", "lots", "row 3, column score"),
        ("1,2,Bo", "1,1,Bo", r"game 1 \(rows 2 and 3\): its seats are 1 and 1"),
        ("41.5,6", "41.5,7", "its rounds is given as 6 and as 7"),
        ("2,2,Ann,7,5,,a\n", "", "has 1 row"),
    ],
)
def test_a_slip_in_playtests_is_named(old, new, words, harbour, tmp_path):
    (tmp_path / "paper.csv").write_text(CLEAN.replace(old, new), encoding="utf-8")
    with pytest.raises(hg.HomegamesError, match=words):
        hg.Study(harbour, games=2).playtests(tmp_path / "paper.csv")


def test_a_version_is_one_however_it_is_capitalised(tmp_path):
    (tmp_path / "paper.csv").write_text("game,seat,score,version\n1,1,5,v1\n1,2,6,V1\n2,1,7,V1\n2,2,3,V1\n")
    assert [one.version for one in read_playtests(tmp_path / "paper.csv")] == ["v1", "v1"]


@pytest.mark.parametrize("rows", ["1,1,1,200\n1,2,900", "1,1,1,200,\n1,2,900,", "1,1,$1,200,6\n1,2,900"])
def test_a_typed_thousand_does_not_spill_into_the_next_column(rows, tmp_path):
    (tmp_path / "paper.csv").write_text(f"game,seat,score,minutes,rounds\n{rows}")
    with pytest.raises(hg.HomegamesError, match=r"row 2: \$?1,200 may be one number or two"):
        read_playtests(tmp_path / "paper.csv")


@pytest.mark.parametrize("rows", ["1,1,1,200\n1,2,900,", "1,1,1,200\n1,2,900,200"])
def test_rows_with_as_many_commas_have_two_numbers(rows, tmp_path):
    (tmp_path / "paper.csv").write_text(f"game,seat,score,minutes,rounds\n{rows}")
    assert read_playtests(tmp_path / "paper.csv") == [((1, 900), (0, 1), None, 200, "")]


def test_five_games_get_wide_intervals_and_only_a_real_gap_is_called_one(harbour, tmp_path):
    def beside_bots(bonus):
        games = enumerate(hg.simulate(harbour, ["sensible"] * 3, 5, seed=9).outcomes)
        lines = [
            f"{game},{seat + 1},{one.result.scores[seat] + bonus}" for game, one in games for seat in range(3)
        ]
        (tmp_path / "paper.csv").write_text("\n".join(["game,seat,score", *lines]), encoding="utf-8")
        return (
            hg.Study(harbour, games=60, jobs=1).playtests(tmp_path / "paper.csv").table.set_index("measure")
        )

    assert not beside_bots(0).differ.any()
    assert list(beside_bots(25).query("differ").index) == ["mean score"]
    assert few_shares([0] * 5) == pytest.approx((0, 0, 1 - 0.025**0.2))
