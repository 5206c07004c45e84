import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.language.numbers import EN_NUMERAL, ZH_NUMERAL, parse_number

NUMBERS = {
    "0": "0", "007": "7", ".99": "0.99", "1,200": "1200", "12,50": "12.5", "1.234,56": "1234.56",
    "1.250.000": "1250000", "1,25,000": "125000", "12'500.40": "12500.4", "1 200": "1200",
    "零": "0", "十": "10", "十二": "12", "三十五": "35", "两百六": "260", "一百一": "110",
    "一千零五": "1005", "一千零十": "1010", "一万两千五": "12500", "三十五万六": "356000",
    "一亿二": "120000000", "百万": "1000000", "三万亿": "3000000000000", "二〇二七": "2027",
    "零五": "5", "廿三": "23", "卅": "30", "俩": "2", "叁佰伍拾": "350", "三点五": "3.5",
    "零点零五": "0.05", "一点二万": "12000", "1万2": "12000", "1万2千5": "12500", "1.5万": "15000",
    "2万3000": "23000", "4.8w": "48000", "1w2": "12000", "1.2k": "1200", "6k5": "6500",
    "seven": "7", "nineteen": "19", "twenty-five": "25", "sixtyone": "61",
    "a hundred and five": "105", "two thousand": "2000", "fifteen hundred": "1500",
    "three hundred twelve thousand and six": "312006", "2 million": "2000000", "1.5m": "1500000",
    "5 grand": "5000", "three point two five": "3.25", "one point five million": "1500000",
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_reads_a_number(text, value):
    assert parse_number(text) == Decimal(value)


@pytest.mark.parametrize(
    "text",
    ["", "a", "k", "w", "grand", "nan", "1e5", "1.2.3", "三四", "两三", "二三十", "十十", "三点",
     "five twenty", "twenty twenty", "lunch", "²"],
)  # fmt: skip
def test_rejects_what_is_not_one_number(text):
    assert parse_number(text) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("someone often phones", []),
        ("at five twenty", ["five", "twenty"]),
        ("in twenty five minutes", ["twenty five"]),
        ("a hundred and sixteen and a cat", ["a hundred and sixteen"]),
        ("等two天再等二十一天", ["two", "二十一"]),
    ],
)
def test_patterns_find_one_number_at_a_time(text, found):
    assert re.findall(f"{EN_NUMERAL}|{ZH_NUMERAL}", text) == found


PIECES = [*"019.,' -零一两十百万亿点kwm²", "a", " and ", " point ", "twenty", "one", " hundred"]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_gives_a_plain_number_or_none(text):
    value = parse_number(text)
    assert value is None or (value.is_finite() and value >= 0)
