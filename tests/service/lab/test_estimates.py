import pytest

from gurka.service.lab.estimate import Estimate
from gurka.service.lab.estimates import linearised, mean_of, share_of


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (5, 2.776), (10, 2.262), (100, 1.984)]
)
def test_a_margin_is_students_t_times_the_standard_error(count, t):
    # The numbers below n have a variance of n(n + 1) / 12.
    found = mean_of(range(count))
    assert found.value == (count - 1) / 2
    assert found.margin == pytest.approx(t * ((count + 1) / 12) ** 0.5, rel=0.015)


def test_one_sample_has_no_margin():
    assert mean_of([3]) == Estimate(3, None)


def test_a_clean_sweep_is_no_certainty():
    assert share_of([1.0] * 30) == Estimate(1, 0.1)
    assert share_of([0.0] * 2) == Estimate(0, 1)
    assert share_of([0.0, 1.0] * 15) == mean_of([0.0, 1.0] * 15)


def test_linearised_samples_have_the_ratio_of_the_sums_and_its_spread():
    assert linearised([2, 4, 12], [1, 3, 2]) == [2.5, 0.5, 6.0]
