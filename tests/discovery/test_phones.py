import pytest

from muster.discovery import (
    describe_exclusion,
    format_phone,
    mask_phone,
    parse_phone,
    region_of,
    warnings,
)
from muster.locales import BadInput
from tests.discovery.support import candidate, english, german, shop

BERLIN = "+493023125001"
PREMIUM = "+44 909 879 0123"


@pytest.mark.parametrize(
    "written",
    [
        "+49 30 23125001",
        "030 23125001",
        "(030) 231 250-01",
        "030/23125001",
        "+49 (0) 30 – 23125001",
        "(+49) 30 23125001",
        "0049 30.2312.5001",
        "\u202a+49\u00a030\u202f23125001\u202c",
        "Tel.: 030 23125001",
        "Tel/Fax 030 23125001",
        "030 23125001 ext. 12",
        "030 23125001x12",
        "030 23125001 #12",
        "030 23125001 · 030 23125002",
        "030 23125001 +49 30 23125002",
        *(f"030 2312{unseen}5001" for unseen in "\ufe0f\u034f\u3164\u2800\u200b\xad\x7f"),
        "030 23125001, 12",
        "030 23125001/02",
        "030 23125001; 030 23125002",
        "030 23125001 oder 030 23125002",
        "yes;030 23125001",
        "Fax 030 23125002, Tel 030 23125001",
        "Tel 030 23125001 Fax 030 23125002",
        "030 23125002 (Fax); 030 23125001",
        f"{PREMIUM}; 030 23125001",
        "+44 20 7946 0123; 030 23125001",
    ],
)
def test_a_number_is_found_however_it_is_written(written):
    found = candidate(shop(phone=written))
    assert (found.phone, found.excluded, found.foreign) == (BERLIN, None, False)


@pytest.mark.parametrize("key", ["contact:phone", "mobile", "contact:mobile", "phone:mobile"])
def test_the_other_keys_count_too(key):
    assert candidate(shop(phone=None, **{key: "0171 3920012"})).phone == "+491713920012"


@pytest.mark.parametrize("key", ["fax", "contact:fax"])
def test_a_fax_is_never_rung(key):
    assert candidate(shop(phone=None, **{key: BERLIN})).excluded == "no_phone"
    assert candidate(shop(phone=f"030 23125002;{BERLIN}", **{key: "030 23125002"})).phone == BERLIN


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("4.93023E+11", "mangled"),
        ("4,93023125001E+11", "mangled"),
        ("3023125001.0", "mangled"),
        ("493,023,125,001", "mangled"),
        ("-23124982", "mangled"),
        ("#NAME?", "mangled"),
        ("3023125001", "no_prefix"),
        ("493023125001", "no_prefix"),
        ("23125001", "no_prefix"),
        ("030 1", "invalid"),
        ("030 23125O01", "invalid"),
        *((f"030 2312{sign}5001", "invalid") for sign in ("?", "\ufffd", "_", " · ", "\u0301")),
        ("yes", "not_a_number"),
    ],
)
def test_a_number_that_needs_a_guess_is_named_and_not_rung(written, cause):
    found = candidate(shop(phone=written))
    assert (found.phone, found.excluded) == (None, "invalid_phone")
    reason = describe_exclusion(found)
    assert reason.key == f"phones.{cause}"
    assert written in english(reason)
    assert written in german(reason)


def test_an_overlong_value_is_never_cut_inside_a_number():
    assert candidate(shop(phone="x;" * 122 + "030 23125001")).phone is None


def test_a_premium_rate_number_is_excluded():
    assert candidate(shop(phone=PREMIUM)).excluded == "premium_rate"


def test_a_foreign_number_is_flagged_and_may_be_rung():
    found = candidate(shop(phone="+44 20 7946 0123"))
    assert found.excluded is None
    assert [each.key for each in warnings(found)] == ["phones.foreign"]


@pytest.mark.parametrize(
    ("typed", "country", "e164"),
    [
        ("0171 3920012", "DE", "+491713920012"),
        ("020 7946 0123", "GB", "+442079460123"),
        ("(760) 555-0123", "US", "+17605550123"),
        ("1-760-555-0123", "US", "+17605550123"),
        ("+49 171 3920012", None, "+491713920012"),
    ],
)
def test_a_typed_number_is_read_in_its_country(typed, country, e164):
    assert parse_phone(typed, country) == e164


@pytest.mark.parametrize(
    ("typed", "country", "cause"),
    [
        (" ", "DE", "empty"),
        ("abc", "DE", "not_a_number"),
        ("0171 3920012", None, "no_country"),
        ("030 23125001, 030 23125002", "DE", "several"),
        ("Fax 030 23125001", "DE", "fax"),
        ("112", "DE", "short_emergency"),
        ("911", "US", "short_emergency"),
        (PREMIUM, "GB", "premium_rate"),
        ("0" * 100_000, "DE", "invalid"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_typed_number_is_refused_with_its_cause(typed, country, cause):
    with pytest.raises(BadInput) as refusal:
        parse_phone(typed, country)
    assert refusal.value.reason.key == f"phones.{cause}"


def test_numbers_are_shown_whole_or_masked():
    assert format_phone(BERLIN) == "+49 30 23125001"
    assert mask_phone(BERLIN) == "+49*******001"
    assert (region_of(BERLIN), region_of("+442079460123"), region_of("")) == ("DE", "GB", None)


@pytest.mark.parametrize("word", ["local", "poste", "Nebenstelle", "extn."])
def test_a_typed_number_loses_its_extension(word):
    assert parse_phone(f"030 23125001 {word} 212", "DE") == BERLIN
