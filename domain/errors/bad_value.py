from gurka.domain.errors.bad_input import BadInput


class BadValue(BadInput, ValueError):
    """A word that is not one of the choices, which programs may also catch as a `ValueError`."""
