from datetime import date

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.documents.criteria.dates import dates_in
from copilot_core.documents.criteria.forms import as_ticked
from copilot_core.documents.criteria.numbers import numbers_in
from copilot_core.documents.criteria.periods import periods_in


def meanings(values):
    return [meaning for value in values for meaning in value.meanings]


@pytest.mark.parametrize(
    "written",
    [
        *("14.3.2027", "14.3.27", "14. März 2027", "Dat.14.03.2027", "14.03.2027-10:30", "1.3.-14.03.2027"),
        *("3/14/27", "14 / 03 / 2027", "2027-03-14T10:00", "2027-Mar-14", "14MAR2027", "14/Mar/2027"),
        *("14-Mar-27", "14 Mar 27", "Mar. 14th, 2027", "March 14,2027", "the 14th day of March 2027"),
    ],
)
def test_a_date(written):
    assert meanings(dates_in(written)) == [date(2027, 3, 14)]


@pytest.mark.parametrize(
    "written", ["31.02.2027", "1.2.3", "3.2.10", "14 March 20:15", "Rechnungsnr. 11/2026", "A-14-03-2027"]
)
def test_what_is_no_date(written):
    assert dates_in(written) == []


def test_two_dates_with_only_a_hyphen_between_them():
    assert meanings(dates_in("01.02.99-30.11.2026")) == [date(1999, 2, 1), date(2026, 11, 30)]


@pytest.mark.parametrize(
    ("written", "unit", "numbers"),
    [
        ("E24 on 14.03.2027 at 10:30: -5, 0.125 and 12 500", None, [-5, 0.125, 12500]),
        ("1,234.5 or 1.234,5", None, [1234.5, 1234.5]),
        ("1.299,- €, 49,-- EUR or 5 Euro", "€", [1299, 49, 5]),
        ("EUR1299.00 or €1,299.00", "EUR", [1299, 1299]),
        ("\u20135 °C, 55 ℃ or 60 Grad", "°C", [-5, 55, 60]),
        ("ca.1,4 bar, .5 bar or 20 mbar", "bar", [1.4, 0.5]),
        ("Druck [bar] | 1,4", "bar", [1.4]),
        ("1,4 bar | 55 °C", "bar", [1.4]),
    ],
)
def test_numbers(written, unit, numbers):
    assert meanings(numbers_in(written, unit, None)) == numbers


@pytest.mark.parametrize(
    "written",
    ["24 Monate", "24 Mon.", "2 yrs", "two (2) years", "twenty-four months", "2-jährige", "zweijährige"],
)
def test_a_period(written):
    assert meanings(periods_in(f"1 {written} Garantie")) == [relativedelta(years=2)]


def test_the_end_of_a_longer_number_is_no_period():
    assert list(periods_in("twenty-seven months or 2,5 Jahre")) == []


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("☐ dicht ☒ undicht", "undicht"),
        ("[x] dicht [ ] undicht | Datum", "dicht | Datum"),
        ("Dicht: ja ☐ nein ☒", "Dicht: nein"),
        ("Dicht: ☐ ja ☐ nein", ""),
    ],
)
def test_only_what_is_ticked_is_kept(line, kept):
    assert (" ".join(as_ticked(line).split()), len(as_ticked(line))) == (kept, len(line))


@given(st.lists(st.sampled_from([*"0123456789.,-/ '€²٣", "Mar", "years", "2026", "\u2013"])).map("".join))
def test_any_text_gives_values_that_lie_within_it(text):
    found = (*dates_in(text), *periods_in(text), *numbers_in(text, None, None), *numbers_in(text, "€", ","))
    assert all(value.meanings and text[value.span.start : value.span.end] for value in found)
