"""Workbooks for tests."""

import io
import zipfile

from openpyxl import Workbook


def workbook(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        page.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            page.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def edited(content, old, new):
    """With its XML changed, to say what only a spreadsheet program writes."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(out := io.BytesIO(), "w") as copy,
    ):
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()
