from typing import NamedTuple

import pytest

import homegames_nb as hg
from homegames_nb.tables import TableSet, csv_text

TABLES = hg.catalogue()["europoly"].tables


@pytest.fixture
def folder(tmp_path):
    TABLES.write(tmp_path)
    return tmp_path


def edit(path, change, encoding="utf-8"):
    path.write_bytes(change(path.read_bytes().decode("utf-8-sig")).encode(encoding))


@pytest.mark.parametrize("name", hg.catalogue())
def test_written_tables_read_back_unchanged(name, tmp_path):
    tables = hg.catalogue()[name].tables
    tables.write(tmp_path)
    assert tables.load(tmp_path) == tables.load()


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace(",", ";"), "cp1252"),
        (lambda text: text.replace(",", "\t"), "utf-16"),
        (lambda text: text.replace("\r\n", "\r"), "utf-8"),
        (
            lambda text: (
                "My prototype,,,,\n\n" + text.replace("colour,number", " Colour , NUMBER") + ",,,,\n"
            ),
            "utf-8",
        ),
        (
            lambda text: (
                text.replace("10000", '"€10,000"').replace("20000", "20 000").replace("30000", "30000.0")
            ),
            "utf-8",
        ),
        (lambda text: text.replace("\r\n", ",note\r\n").replace("red,", "Red,"), "utf-8"),
    ],
)
def test_a_table_as_spreadsheets_save_it_gives_the_same_game(change, encoding, folder):
    edit(folder / "properties.csv", change, encoding)
    assert TABLES.load(folder).rows == TABLES.load().rows


def test_an_edit_reaches_the_game_and_other_tables_keep_their_defaults(folder):
    edit(folder / "properties.csv", lambda text: text.replace("Bilbao,5,10000", "007,5,12000"))
    (folder / "board.csv").unlink()
    first = hg.new_game("europoly", data=folder).view(0).tables.properties[0]
    assert (first.city, first.price) == ("007", 12_000)


def test_every_wrong_cell_is_named_at_once(folder):
    edit(
        folder / "properties.csv",
        lambda text: text.replace("red,1,Bilbao,5", "rde,1,Bilbao,many").replace("Rome,3", "Rome,99"),
    )
    with pytest.raises(hg.HomegamesError) as error:
        TABLES.load(folder)
    assert [line.partition(":")[0] for line in str(error.value).splitlines()] == [
        "properties.csv, row 2, column colour",
        "properties.csv, row 2, column shares",
        "properties.csv, row 19, column shares",
    ]
    assert "Did you mean 'red'" in str(error.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("board.csv", "24,jail", "24,income", "exactly one field of the kind jail"),
        ("board.csv", "47,property", "46,property", "none missing or repeated"),
        ("properties.csv", "red,2,", "red,1,", "lists red 1 twice"),
        ("properties.csv", "price", "cost", "no column called price"),
        ("properties.csv", "Bilbao,5,10000", "Bilbao,5,10,000", "row 2: more cells"),
        ("cards.csv", "red,blue", "red,", "needs two colours"),
    ],
)
def test_tables_that_cannot_be_played_are_refused(file, old, new, message, folder):
    edit(folder / file, lambda text: text.replace(old, new))
    with pytest.raises(hg.HomegamesError, match=message):
        hg.new_game("europoly", data=folder)


def test_a_wrong_folder_or_file_name_is_not_silently_ignored(folder):
    (folder / "board.csv").rename(folder / "boards.csv")
    (folder / "empty").mkdir()
    for data, message in (
        (folder, "Did you mean board.csv"),
        (folder / "empty", "none of"),
        (folder / "x", "no folder"),
    ):
        with pytest.raises(hg.HomegamesError, match=message):
            TABLES.load(data)


def test_writing_never_overwrites_an_edit(folder):
    edit(folder / "cards.csv", lambda text: text + "red,green,1\n")
    with pytest.raises(hg.HomegamesError, match=r"already holds cards\.csv"):
        TABLES.write(folder)
    assert b"red,green,1" in (folder / "cards.csv").read_bytes()


def test_text_that_looks_like_a_formula_stays_text_and_reads_back(folder):
    rows = [{**row, "city": f"={row['city']}"} for row in TABLES.load().rows["properties"]]
    text = csv_text(list(rows[0]), [row.values() for row in rows])
    assert "'=Bilbao" in text
    (folder / "properties.csv").write_bytes(text.encode())
    assert TABLES.load(folder).rows["properties"] == rows


def test_a_column_with_a_default_may_be_left_out_but_not_misspelt(tmp_path):
    class Prize(NamedTuple):
        name: str
        copies: int = 2

    prizes = TableSet(tmp_path, lambda prizes: prizes, prizes=Prize)
    (tmp_path / "prizes.csv").write_text("name,notes\nCup,shiny\n", encoding="utf-8")
    assert prizes.load().built == (Prize("Cup", 2),)
    with pytest.raises(hg.HomegamesError, match="Is 'copes' meant"):
        prizes.read([("prizes.csv", b"name,copes\nCup,5\n")])
