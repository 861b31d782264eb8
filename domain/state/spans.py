"""Runs of rounds, as (first, last), in order and never touching."""

Spans = tuple[tuple[int, int], ...]

_MOST = 8  # beyond these the oldest are joined, so that a state does not grow with its match


def with_span(spans: Spans, first: int, last: int) -> Spans:
    """The new one takes in all that do not end well before it."""
    earlier = [span for span in spans if span[1] + 1 < first]
    for low, high in spans[len(earlier) :]:
        first, last = min(first, low), max(last, high)
    if len(earlier) == _MOST:
        earlier[:2] = [(earlier[0][0], earlier[1][1])]
    return (*earlier, (first, last))


def span_of(spans: Spans, number: int) -> tuple[int, int]:
    """The one with that round in it, or else the round alone."""
    return next((span for span in spans if span[0] <= number <= span[1]), (number, number))
