import shutil

import pytest

from tests.support.books import fill_book


@pytest.fixture(scope="session")
def filled(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "gurka.db"
    return path, fill_book(path)


@pytest.fixture
def book(db, filled):
    """The ids of the matches in this test's database. Ask for it before `club`."""
    shutil.copy(filled[0], db)
    return filled[1]
