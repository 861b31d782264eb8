class NeedsRuleThread(Exception):
    """Work on a thread that all tables share has come to somebody's own rule, which might hang.

    The rule has not been called, and the work is done again on a thread of its own.
    """
