"""The files that a chore begins with, and what they hold afterwards. Nothing here uses Surefoot."""

import gzip
from xml.etree import ElementTree

STOCK = (("Item", "Qty", "Price"), ("Apple", 3, 1.5), ("Pear", 4, 2), ("Plum", 10, 0.25), ("Fig", 7, 3))
_ODF = "urn:oasis:names:tc:opendocument:xmlns"
_TABLE, _TEXT = f"{{{_ODF}:table:1.0}}", f"{{{_ODF}:text:1.0}}"
_GNUMERIC = "http://www.gnumeric.org/v10.dtd"
_WHOLE_NUMBERS = """<table:content-validations>
<table:content-validation table:name="whole" table:base-cell-address="Stock.B3"
 table:condition="of:cell-content-is-whole-number() and cell-content()&gt;=0">
<table:error-message table:message-type="stop" table:display="true"/>
</table:content-validation></table:content-validations>"""


def _flat_odf(kind, body):
    spaces = " ".join(f'xmlns:{each}="{_ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<office:document {spaces} xmlns:of="{_ODF}:of:1.2" '
        f'office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.{kind}">'
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )


def _sheet(name, rows, more=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        rule = ' table:content-validation-name="whole"' if (name, value) == ("Stock", 4) else ""
        return f"<table:table-cell office:value-type={kind}{rule}><text:p>{value}</text:p></table:table-cell>"

    lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    columns = f'<table:table-column table:number-columns-repeated="{len(rows[0])}"/>'
    return f'<table:table table:name="{name}" {more}>{columns}{lines}</table:table>'


def calc_file(rows=STOCK):
    others = _sheet("Notes", [["Remark"]]) + _sheet("Locked", [[1]], 'table:protected="true"')
    return _flat_odf("spreadsheet", _WHOLE_NUMBERS + _sheet("Stock", rows) + others)


def _writer_file(*lines):
    return _flat_odf("text", "".join(f"<text:p>{line}</text:p>" for line in lines))


def _gnumeric_file():
    cells = "".join(
        f'<gnm:Cell Row="{y}" Col="{x}" ValueType="{60 if isinstance(value, str) else 40}">{value}</gnm:Cell>'
        for y, row in enumerate(STOCK)
        for x, value in enumerate(row)
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<gnm:Workbook xmlns:gnm="{_GNUMERIC}"><gnm:SheetNameIndex>'
        "<gnm:SheetName>Stock</gnm:SheetName></gnm:SheetNameIndex><gnm:Sheets><gnm:Sheet><gnm:Name>Stock</gnm:Name>"
        f"<gnm:Cells>{cells}</gnm:Cells></gnm:Sheet></gnm:Sheets></gnm:Workbook>"
    )


def prepare(app, folder):
    """Returns what the app is to open. It is named after the folder, which tells its window from others."""
    folder.mkdir()
    if app == "thunar":
        (folder / "Archive").mkdir()
        (folder / "notes.txt").write_text("Buy milk")
        (folder / "report.txt").write_text("All is well")
        return folder
    if app == "writer":
        (folder / "other.fodt").write_text(_writer_file("Keep this"))
    suffix, content = {
        "calc": ("fods", calc_file()),
        "writer": ("fodt", _writer_file("Dear team", "We meet on Monday.")),
        "gnumeric": ("gnumeric", _gnumeric_file()),
        "featherpad": ("txt", "water plants\nbuy milk"),
        "idle": ("py", "width = 1\nheight = 2\n"),
    }[app]
    (document := folder / f"{folder.name}.{suffix}").write_text(content)
    return document


def facts(folder, document):
    """Each cell or line of the document, and each other file with all that it says."""
    found = {}
    for path in folder.rglob("*"):
        if path == document:
            found |= _contents(path)
        elif not path.name.startswith(".") and not path.name.endswith("~"):  # locks and backups
            said = "folder" if path.is_dir() else " / ".join(_contents(path).values())
            found[str(path.relative_to(folder))] = said
    return found


def _contents(path):
    if path.suffix == ".fods":
        return dict(_calc_cells(ElementTree.parse(path)))
    if path.suffix == ".gnumeric":
        data = path.read_bytes()
        book = ElementTree.fromstring(data if data.startswith(b"<") else gzip.decompress(data))
        return {
            _address(sheet.findtext("{*}Name"), int(cell.get("Col")), int(cell.get("Row"))): cell.text
            for sheet in book.iterfind(".//{*}Sheet")
            for cell in sheet.iterfind(".//{*}Cell")
        }
    if path.suffix == ".fodt":
        lines = ["".join(each.itertext()) for each in ElementTree.parse(path).iter(f"{_TEXT}p")]
    else:
        lines = path.read_text(errors="replace").splitlines()
    return {f"line {number}": line for number, line in enumerate(lines, 1) if line}


def _calc_cells(book):
    for sheet in book.iter(f"{_TABLE}table"):
        y = 0
        for row in sheet.iter(f"{_TABLE}table-row"):
            x = 0
            for cell in row:
                across = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if text := "".join(cell.itertext()).strip():
                    yield from ((_address(sheet.get(f"{_TABLE}name"), x + n, y), text) for n in range(across))
                x += across
            y += int(row.get(f"{_TABLE}number-rows-repeated", 1))


def _address(sheet, x, y):
    letters = (chr(ord("A") + x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)
    return f"{sheet}!{letters}{y + 1}"
