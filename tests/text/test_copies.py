import random
import unicodedata

import pytest

from geonlplify.text.copies import copy_groups

FORMS = [
    "{} via @a".format,
    "MT @a: {}".format,
    '"@a: {}"'.format,
    "Wow RT @a: {}".format,
    "So sad RT @a: RT @b: {} http://t.co/x1".format,
    "{} 🙏❤️".format,
    "{} #news".format,
    "{}...".format,
    str.upper,
    lambda text: unicodedata.normalize("NFD", text),
]
LONG = "Rescuers in Orléans say that the river has burst its banks and half the town is under water"


def made_up(count, length, seed=0):
    rng = random.Random(seed)
    return [" ".join(f"w{rng.randrange(5000)}" for _ in range(length)) for _ in range(count)]


def count(*columns):
    return len(set(copy_groups(*columns)))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "text",
    [
        LONG,
        "Crue à Orléans",
        "Наводнение в Крымске унесло жизни",
        "मुंबई में भारी बारिश से बाढ़",
        "四川雅安发生七级地震，多处房屋倒塌",
        "น้ำท่วมหนักที่เชียงใหม่",
    ],
)
def test_a_text_and_its_retweet_are_one(text, form):
    groups = copy_groups([text, *made_up(30, 8), form(text)])
    assert groups[0] == groups[-1] and len(set(groups)) == 31


@pytest.mark.parametrize("mark", ["..", "…", " ...", "… http://t.co/x", " htt…"])
def test_a_text_cut_anywhere_stays_with_its_source(mark):
    for end in range(45, len(LONG)):
        if mark[0] != " " or LONG[end] == " ":
            assert count([LONG, f"RT @a: {LONG[:end]}{mark}"]) == 1


def test_an_edited_text_is_a_copy():
    assert count([LONG, LONG.replace("say", "report").replace("half", "all")]) == 1


def test_a_short_text_with_many_different_remarks_is_one():
    remarks = [f"{remark} RT @a: Dam bursts near Lyon" for remark in made_up(100, 2)]
    assert count(["Dam bursts near Lyon", *remarks, *made_up(200, 8, seed=1)]) == 201


@pytest.mark.parametrize(
    "texts",
    [
        ["Flood in Lyon", "Flood in Lima", "Flood"],
        ["Pray for Boston", "Pray for Boston and for all those who ran today"],
        ["", "", " ", "🙏", "🔥", "http://t.co/a", "http://t.co/b"],
        ["काला पानी मिला", "कील पीना मेला"],
        ["四川雅安发生地震", "北京今天发生暴雨"],
        [],
    ],
)
def test_different_texts_stay_apart(texts):
    assert count(texts) == len(texts)


def test_equal_texts_without_words_are_one():
    assert count(["🙏", "🙏", "http://t.co/a", "http://t.co/a"]) == 2


@pytest.mark.parametrize("size", [12, 900])
@pytest.mark.parametrize(
    "template",
    [
        "Gauge {0} on the river shows that the water is still rising fast tonight",
        "The water is still rising fast tonight at the river gauge {0:03}...",
        "At {1} past {2} the gauge on the river shows that water is still rising fast",
    ],
)
def test_a_template_is_no_copy_but_its_retweets_are(template, size):
    texts = [template.format(n, n // 30, n % 30) for n in range(size)]
    groups = copy_groups([*texts, *(f"Wow RT @a: {text}" for text in texts)])
    assert len(set(groups)) == size and (groups[:size] == groups[size:]).all()


def test_small_edits_do_not_chain_a_table():
    words = made_up(500, 1)
    assert count([" ".join(words[at : at + 10]) for at in range(490)]) > 400


def test_the_order_of_rows_does_not_matter():
    texts = [form(text) for text in made_up(40, 5) for form in FORMS]
    forwards, backwards = copy_groups(texts), copy_groups(texts[::-1])[::-1]
    assert len(set(zip(forwards, backwards, strict=True))) == len(set(forwards)) == 40


@pytest.mark.parametrize(("title", "body"), [(2, 4), (6, 30), (12, 8)])
def test_one_body_under_two_titles_is_one(title, body):
    groups = copy_groups(made_up(100, title, seed=1), made_up(50, body) * 2)
    assert len(set(groups)) == 50 and (groups[:50] == groups[50:]).all()


@pytest.mark.parametrize("titles", [["", ""], ["Update", "Breaking news today"], [LONG, LONG]])
def test_a_stock_title_joins_nothing(titles):
    assert count(titles * 30, made_up(60, 12)) == 60
