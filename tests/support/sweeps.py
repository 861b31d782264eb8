"""Long sweeps run only with --all. A quick run keeps a few cases of each."""

import pytest

sweep = pytest.mark.sweep


def swept(cases, quick):
    """Parameters for all the cases, of which a quick run has only those in `quick`."""
    assert all(case in cases for case in quick)
    return [pytest.param(case, marks=() if case in quick else sweep) for case in cases]
