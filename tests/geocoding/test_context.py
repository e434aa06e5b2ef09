import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wildfires burn across Oklahoma and Kansas", "state US, state US"),
        ("Wyoming declares an emergency", "state US"),
        ("Floods in Venice", "city IT"),
        ("Washington and Beijing resumed trade talks", "city US, city CN"),
        ("Washington warns Iran", "city US, country IR"),
        ("Fires in Washington and Oregon", "state US, state US"),
        ("Storms hit New York and New Jersey", "state US, state US"),
        ("Georgia and Armenia reopen their border", "country GE, country AM"),
        ("Ferry from Jersey to Guernsey", "country JE, country GG"),
        ("Trade between Texas and Mexico", "state US, country MX"),
        ("Taiwan culls hens in Yunlin", "country TW, county TW"),
        ("Libya floods: thousands dead in Derna", "country LY, city LY"),
        ("Chile fires reach Los Angeles", "country CL, city CL"),
        ("US embassy in Tripoli closes", "country US, city LY"),
    ],
)
def test_namesakes(text, expected):
    places = [mention.place for mention in geo.find_places(text)]
    assert ", ".join(f"{place.level} {place.country_code}" for place in places) == expected
