"""Common layouts in which a goal's words are on no label. What each page was sent is the judge."""

import pytest


def table(headers, *rows):
    head = "".join(f"<th>{each}" for each in headers)
    return f"<table><tr>{head}" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>"


def button(label, what):
    return f"""<button onclick="sent.push('{what}'); say('{label} done')">{label}</button>"""


def test_after_ticking_rows_the_command_is_the_one_for_all_of_them(sent_by):
    rows = [
        ("<input type=checkbox>", f'<a href="#{name}">{name}</a>', button("Archive", name))
        for name in ("SO-1042", "SO-1045")
    ]
    body = button("Archive", "ticked") + table(("", "Number", ""), *rows)
    assert sent_by(body, "Tick the rows for SO-1042 and SO-1045, then hit Archive") == ("PASS", ["ticked"])


@pytest.mark.parametrize("other", ["Blue Mug XL", "Blue Mug+"])
def test_a_name_in_small_letters_is_not_taken_for_a_description_of_its_look_alike(sent_by, other):
    rows = [(name, button("Archive", name)) for name in (other, "Red Bowl")]
    assert sent_by(table(("Name", ""), *rows), "archive the blue mug") == ("UNCERTAIN", [])


@pytest.mark.parametrize(
    ("header", "expected"), [("For what?", ["Plumber"]), ("Customer", [])], ids=["its own", "a mention"]
)
def test_rows_that_begin_with_a_date_go_by_their_most_telling_column(sent_by, header, expected):
    names = ("Plumber", "Bakery", "Cinema")
    rows = [(f"2026-03-1{at}", "Ann", name, button("Delete", name)) for at, name in enumerate(names)]
    assert sent_by(table(("When?", "Who paid?", header, ""), *rows), 'Delete "Plumber"')[1] == expected


def test_a_link_that_begins_every_row_is_not_its_name(sent_by):
    rows = [(f'<a href="#{each}">edit</a>', each, button("Archive", each)) for each in ("103", "106")]
    assert sent_by(table(("Modify", "id", ""), *rows), 'click "Archive" in "106"') == ("PASS", ["106"])


@pytest.mark.parametrize(
    ("labels", "expected"),
    [(["Custom SQL query", "Title"], [{"0": "select 1", "1": ""}]), (["First SQL", "Second SQL"], [])],
)
def test_a_word_of_a_label_names_the_field_only_if_no_other_has_it(sent_by, labels, expected):
    fields = "".join(f"<label>{each} <input name={at}></label>" for at, each in enumerate(labels))
    body = f"<form>{fields}<button>Run</button></form>"
    assert sent_by(body, 'put "select 1" in the SQL field, then hit Run')[1] == expected


def test_a_filter_may_be_built_from_a_column_and_a_value(sent_by):
    body = """<form><select name=column aria-label=Column><option>id<option>genre</select>
      <input name=text aria-label=Value><button>Apply</button></form>"""
    body += table(("id", "genre"), ("1", "Poetry"), ("2", "Travel"))
    assert sent_by(body, "Show only the books whose genre is Poetry")[1] == [
        {"column": "genre", "text": "Poetry"}
    ]


def test_a_price_goes_where_a_price_is(sent_by):
    body = """<h1>Walnut Mug</h1><form><label>Each <input name=each value=14.50></label>
      <label>Left <input name=left value=12></label><button>Save</button></form>"""
    assert sent_by(body, "The Walnut Mug should be 19.99")[1] == [{"each": "19.99", "left": "12"}]


def test_a_setting_that_speaks_of_a_filter_is_no_search_box(sent_by):
    body = """<form><label>Times the filter may be missing <input name=times value=6></label>
      <label>Sender <input name=sender></label><button>New key</button><button>Save</button></form>"""
    assert sent_by(body, "archive the Walnut Mug") == ("UNCERTAIN", [])


def test_the_form_in_hand_is_sent_by_its_own_button_and_not_by_a_namesake(sent_by):
    body = """<form><input name=all aria-label=Everywhere><button>Search</button></form>
      <form><label>Author <input name=author></label><button>Search</button></form>"""
    assert sent_by(body, "enter Mendes for Author, then run the search")[1] == [{"author": "Mendes"}]


def test_a_columns_header_is_not_the_state_of_a_record(sent_by):
    heads = table(("Name", "Archived?"), ("Walnut Mug", "no"), ("Red Bowl", "no"))
    body = f"""<h1>Walnut Mug</h1><button onclick="document.body.innerHTML = '{heads}'">Archive</button>"""
    assert sent_by(body, "archive the Walnut Mug")[0] == "UNCERTAIN"


def test_a_button_that_turns_into_the_question_is_pressed_again(sent_by):
    twice = """<button onclick="this.textContent = 'Are you sure?'; this.onclick = () => sent.push('{}')">"""
    rows = [(name, f"{twice.format(name)}Delete</button>") for name in ("Walnut Mug", "Red Bowl")]
    assert sent_by(table(("Name", ""), *rows), 'Delete "Red Bowl"')[1] == ["Red Bowl"]


@pytest.mark.parametrize("goal", ['Archive the product "Walnut Mug"', "hit Archive next to Walnut Mug"])
def test_a_mention_in_another_column_is_not_the_record(sent_by, goal):
    rows = [
        (name, code, button("Archive", name)) for name, code in (("Quartz", "Walnut Mug"), ("Flint", "F"))
    ]
    assert sent_by("<h1>Products</h1>" + table(("Name", "Goes with", ""), *rows), goal) == ("UNCERTAIN", [])


def test_a_button_that_turns_into_a_question_about_more_is_not_pressed_again(sent_by):
    question = "Are you sure you want to delete all items?"
    twice = f"""<button onclick="this.textContent = '{question}'; this.onclick = () => sent.push('all')">"""
    rows = [(name, f"{twice}Delete</button>") for name in ("Walnut Mug", "Red Bowl")]
    assert sent_by(table(("Name", ""), *rows), 'Delete "Red Bowl"') == ("UNCERTAIN", [])
