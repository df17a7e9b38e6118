"""Tables that go out as workbooks and come back edited: what is read, listed, warned of and refused."""

import datetime
import io
import zipfile
from typing import NamedTuple

import openpyxl
import pytest

import homegames_nb as hg
from homegames_nb.tables import TableSet, TableWarning, csv_text
from homegames_nb.tables.archives import zipped

EUROPOLY = hg.catalogue()["europoly"]
TABLES = EUROPOLY.tables
PROPERTIES = TABLES.files()["properties.csv"].decode("utf-8-sig")


def workbook(edit=lambda book: None):
    book = openpyxl.load_workbook(io.BytesIO(TABLES.files("t.xlsx")["t.xlsx"]))
    edit(book)
    book.save(out := io.BytesIO())
    return [("mine.xlsx", out.getvalue())]


def with_cells(**cells):
    return workbook(lambda book: [book["properties"].__setitem__(*cell) for cell in cells.items()])


def properties(*edits, name="properties.csv"):
    text = PROPERTIES
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return [(name, text.encode())]


def changes(files):
    return TABLES.edits(TABLES.read(files)).lines()


def refusal(files):
    with pytest.raises(hg.HomegamesError) as error:
        TABLES.read(files)
    return str(error.value)


@pytest.mark.parametrize("suffix", ["xlsx", "zip"])
@pytest.mark.parametrize("name", hg.catalogue())
def test_one_file_of_all_the_tables_reads_back_unchanged(name, suffix, tmp_path):
    (path,) = hg.export_tables(name, tmp_path / f"Café tables.{suffix}")
    assert hg.new_game(name, data=path).configuration.tables is hg.catalogue()[name].tables.load()


def test_a_workbook_is_never_written_over(tmp_path):
    (tmp_path / "mine.xlsx").write_bytes(edited := with_cells(E2=12_000)[0][1])
    with pytest.raises(hg.HomegamesError, match="already holds"):
        hg.export_tables("europoly", tmp_path / "mine.xlsx")
    assert (tmp_path / "mine.xlsx").read_bytes() == edited
    assert hg.new_game("europoly", data=tmp_path).view(0).tables.properties[0].price == 12_000


def test_a_workbook_as_people_leave_it_gives_the_same_game():
    def untidy(book):
        sheet = book["properties"]
        sheet["E2"], sheet["E3"], sheet["D2"], sheet["G5"], sheet["E1"] = (
            "€10 000",
            20000.0000000001,
            "5",
            "note",
            " PRICE",
        )
        sheet.insert_rows(4)
        sheet.insert_rows(1, 2)
        sheet.insert_cols(1)
        sheet["A1"], sheet.title = "My prototype", "Properties "
        book.create_sheet("Ideas")["A1"] = "More hotels?"
        del book["board"]

    assert TABLES.read(workbook(untidy)) is TABLES.load()


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (datetime.date(2026, 3, 4), "made a date"),
        ("=E3/2", "no saved value"),
        ("#REF!", "gives #REF!"),
        (1200.5, "not a whole number"),
        (1e30, "beyond the limit"),
    ],
)
def test_a_cell_that_a_spreadsheet_has_spoilt_is_named(cell, cause):
    assert refusal(with_cells(E2=cell)).startswith("mine.xlsx, sheet properties, row 2, column price:")
    assert cause in refusal(with_cells(E2=cell))


@pytest.mark.parametrize("name", ["t.xlsx", "t.zip"])
def test_awkward_names_stay_text_and_read_back(name):
    cities = ["=1+1", "+cmd", "-2", "@A1", "'=x", "Café", "NA", "007", "1-2", "TRUE", "#REF!", 'a "b", c;']
    rows = TABLES.load().rows["properties"]
    renamed = [{**row, "city": city} for row, city in zip(rows, cities, strict=False)] + rows[len(cities) :]
    tables = TABLES.from_rows({"properties": renamed})
    files = TABLES.files(name, tables)
    assert TABLES.read(list(files.items())).rows == tables.rows
    if name == "t.xlsx":
        cells = openpyxl.load_workbook(io.BytesIO(files[name]))["properties"]["C"]
        assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize(
    "name", ["Europoly - properties.csv", "properties (1).csv", "PROPERTIES.TXT", "mine.csv"]
)
def test_a_downloads_name_is_understood(name):
    assert changes(properties(("Bilbao", "Vigo"), name=name)) == [
        "properties: Bilbao: city from Bilbao to Vigo"
    ]


def test_changes_are_listed_whatever_the_order_of_the_rows():
    heading, *lines = PROPERTIES.replace("Bilbao,5,10000", "Bilbao,4,12000").splitlines()
    assert changes([("properties.csv", "\n".join([heading, *sorted(lines)]).encode())]) == [
        "properties: Bilbao: shares from 5 to 4",
        "properties: Bilbao: price from 10,000 to 12,000",
    ]
    heading, *lines = TABLES.files()["cards.csv"].splitlines()
    assert changes([("cards.csv", b"\n".join([heading, *lines[::-1]]))]) == ["cards: rows in another order"]


def test_rows_may_be_added_and_removed(tmp_path):
    mansion = hg.catalogue()["mansion"].tables
    first, *rest = mansion.load().rows["plans"]
    rows = [*rest, {**rest[40], "name": "Folly"}]
    (tmp_path / "plans.csv").write_text(csv_text(list(first), map(dict.values, rows)), encoding="utf-8")
    game = hg.new_game("mansion", data=tmp_path)
    assert mansion.edits(game.configuration.tables).lines() == [
        "plans: Folly: added",
        f"plans: {first['name']}: removed",
    ]


@pytest.mark.parametrize("price", ["100000", "2000000"])
def test_a_value_ten_times_too_large_gets_a_warning(price, tmp_path):
    (tmp_path / "properties.csv").write_bytes(properties(("Bilbao,5,10000", f"Bilbao,5,{price}"))[0][1])
    with pytest.warns(TableWarning, match="properties.csv, row 2, column price"):
        hg.new_game("europoly", data=tmp_path)


def test_an_ordinary_edit_or_a_new_scale_gets_no_warning():
    assert not TABLES.read(properties(("Bilbao,5,10000", "Bilbao,5,45000"))).warnings
    assert not TABLES.read(properties(("0000", "00000"))).warnings


def test_faults_of_every_kind_and_file_come_at_once():
    board = TABLES.files()["board.csv"].replace(b"kind", b"knd")
    files = [*properties(("red,1", "rde,1"), ("Rome,3,30000", "Rome,3,30,000")), ("board.csv", board)]
    lines = refusal([*files, ("card.csv", b"x")]).splitlines()
    wanted = ["Did you mean cards.csv", "row 19: more cells", "Did you mean 'red'", "Is 'knd' meant"]
    assert [words in line for words, line in zip(wanted, lines, strict=True)] == [True] * 4


def test_what_the_game_objects_to_is_traced_to_its_cells():
    board = TABLES.files()["board.csv"].replace(b"24,jail", b"24,income")
    text = refusal([*properties(("red,2,", "red,1,"), ("Rome", "Roma")), ("board.csv", board)])
    places = {line.partition(":")[0] for line in text.splitlines()}
    assert places == {"properties.csv, row 3, column number", "board.csv, row 26, column kind"}


class Card(NamedTuple):
    name: str
    cost: int
    odds: float
    rare: bool


def card(tmp_path, line, separator=";"):
    (tmp_path / "cards.csv").write_text("name,cost,odds,rare\nAce,1,0.5,no\n", encoding="utf-8")
    tables = TableSet(tmp_path, lambda cards: cards, cards=Card)
    return tables.read([("cards.csv", f"{separator.join(Card._fields)}\n{line}".encode())]).built[0]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("NA;$1,200;0,25;yes", Card("NA", 1200, 0.25, True)),
        ("007;1\u00a0200 €;1.234,5;TRUE", Card("007", 1200, 1234.5, True)),
        ("Café;1200.0;.5;No", Card("Café", 1200, 0.5, False)),
        ("x;10.000;-1e-2;0", Card("x", 10_000, -0.01, False)),
        ("x;($5);1200,00;FALSCH", Card("x", -5, 1200, False)),
    ],
)
def test_cells_are_read_as_they_were_meant(line, read, tmp_path):
    assert card(tmp_path, line) == read


@pytest.mark.parametrize(
    ("line", "separator", "cause"),
    [
        ("x;1;1,200;no", ";", "thousands or a decimal"),
        ("x;1;1.200;no", ";", "thousands or a decimal"),
        ("x,10.000,1,no", ",", "thousands or a decimal"),
        ("x;1;1;maybe", ";", "not yes or no"),
        ("x;1;1;", ";", "empty"),
    ],
)
def test_an_ambiguous_cell_is_not_guessed(line, separator, cause, tmp_path):
    with pytest.raises(hg.HomegamesError, match=cause):
        card(tmp_path, line, separator)


def test_tables_with_which_a_trial_game_breaks_are_refused(tmp_path):
    def rent(euro, holder, property):
        return 1000 // (euro.tables.properties[0].shares - 4)

    (tmp_path / "properties.csv").write_bytes(properties(("Bilbao,5", "Bilbao,4"))[0][1])
    with pytest.raises(hg.HomegamesError, match="cannot be played by 4 with these tables"):
        hg.new_game(EUROPOLY.variant("fragile", rent=rent), data=tmp_path)


def swollen():
    with zipfile.ZipFile(io.BytesIO(workbook()[0][1])) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return zipped(parts | {"xl/worksheets/sheet1.xml": parts["xl/worksheets/sheet1.xml"] + b" " * 5_000_000})


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("cards.csv", lambda: b"x" * 5_000_001, "5 MB"),
        ("cards.csv", lambda: TABLES.files()["cards.csv"] + b"red,blue,1\n" * 20_000, "20,000 rows"),
        ("t.xlsx", swollen, "5 MB"),
        ("t.zip", lambda: zipped({"cards.csv": b" " * 5_000_001}), "5 MB"),
        (
            "t.xlsx",
            lambda: workbook(lambda b: [b["cards"].append([1]) for _ in range(20_100)])[0][1],
            "20,000 rows",
        ),
        ("t.ods", lambda: b"PK", "Save it as .xlsx"),
        ("t.xlsx", lambda: zipped({"a": b"b"}), "not an .xlsx"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(name, content, limit):
    assert limit in refusal([(name, content())])


LOWBALL = hg.catalogue()["lowball_battle"].tables


def with_notes(notes):
    lines = LOWBALL.files()["renovations.csv"].decode("utf-8-sig").splitlines()
    cells = ["notes", *(notes.get(number, "") for number in range(2, len(lines) + 1))]
    return [("renovations.csv", "\r\n".join(map(",".join, zip(lines, cells, strict=True))).encode())]


@pytest.mark.parametrize("later", ["", '"too dear?', 'about 12"', '"fine"'])
def test_a_quotation_mark_left_open_names_its_row(later):
    with pytest.raises(hg.HomegamesError, match=r"renovations\.csv, row 20: a quotation mark is left open"):
        LOWBALL.read(with_notes({20: '"too cheap?', 25: later}))


def test_notes_of_several_lines_and_marks_inside_a_cell_lose_nothing():
    notes = {3: '"cheap,\r\nbut 2, or 3, ""may"" do"', 9: 'a 12" plank', 12: '"big" job', 61: '"the last'}
    assert LOWBALL.read(with_notes(notes)) is LOWBALL.load()


def test_a_line_break_that_excel_has_escaped_is_a_space():
    assert TABLES.read(with_cells(C2="Port_x000D_\nNord")).rows["properties"][0]["city"] == "Port Nord"


@pytest.mark.parametrize(("price", "words"), [(1000, "far below"), (100_000, "far above"), (9000, "")])
def test_a_slip_either_way_gets_a_warning(price, words):
    warnings = TABLES.read(properties(("Bilbao,5,10000", f"Bilbao,5,{price}"))).warnings
    assert [words in one for one in warnings] == [True] * bool(words)


@pytest.mark.parametrize("city", ["€5 Café", "Zoë – “x”", "Ærø ½"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_each_documented_encoding_is_read_and_only_a_guess_is_remarked_on(city, encoding):
    tables = TABLES.read([("properties.csv", PROPERTIES.replace("Bilbao", city).encode(encoding))])
    assert tables.rows["properties"][0]["city"] == city
    assert ["read as Windows-1252" in one for one in tables.warnings] == [True] * (encoding == "cp1252")


def test_two_uploads_both_stand_and_each_can_be_dropped():
    panel = hg.edit_tables("europoly")._form.tables_panel
    cards = TABLES.files()["cards.csv"].decode("utf-8-sig").splitlines()

    def upload(name, content):
        panel._uploaded([{"name": name, "content": content}])
        return {change.table for change in TABLES.edits(panel.tables).changes}

    upload(*properties(("Bilbao,5,10000", "Bilbao,5,11000"))[0])
    assert upload("cards.csv", "\n".join([cards[0], *cards[:0:-1]]).encode()) == {"properties", "cards"}
    assert "Bilbao" in panel._list.value and "another order" in panel._list.value
    panel.removers["cards"].click()
    assert TABLES.edits(panel.tables).lines() == ["properties: Bilbao: price from 10,000 to 11,000"]
    assert not upload(*workbook()[0]) and "in place of your earlier changes" in panel.banner.text
