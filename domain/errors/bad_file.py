from gurka.domain.errors.bad_input import BadInput


class BadFile(BadInput):
    """A file with faults, of which nothing was stored. The message has a line for each."""

    code = "bad_file"
