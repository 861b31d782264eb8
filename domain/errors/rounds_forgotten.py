class RoundsForgotten(BaseException):
    """A long match's state was asked for rounds that it no longer holds.

    The store catches it, loads them, and asks again. Like `GeneratorExit`, it is no `Exception`,
    so that a rule's own `except` cannot take it for an answer.
    """
