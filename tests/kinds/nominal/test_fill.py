"""Fills for a given site and antecedent: "ten {pies} and sold [six]"."""

import re

import pytest

from npe import syntax
from npe.kinds.nominal.fill.filler import NounFiller, OneFiller
from npe.stages import Phrase, Refusal


@pytest.fixture
def rewritten(remnant_at):
    """The site's sentence with its gap filled, or None."""

    def rewritten(marked):
        head = re.search(r"\{(.+)\}", marked)[1]
        site = remnant_at(marked.replace(f"{{{head}}}", head))
        sentences = (site.sentence, *site.sentence.earlier())
        noun = next(w for s in sentences for w in s.words if w.lower == head.lower())
        filler = OneFiller() if site.category == "one" else NounFiller()
        rewrite = filler.rewrite(site, Phrase(noun, syntax.compound_start(noun), noun), (), {})
        text = site.sentence.text
        if isinstance(rewrite, Refusal):
            return None
        return text[: rewrite.start] + rewrite.text + text[rewrite.end :]

    return rewritten


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("I have one {child}. She has [three].", "She has three children."),
        ("I met one {person}. She met [many].", "She met many people."),
        ("We ordered four {knives}. Only [one] came.", "Only one knife came."),
        ("I need a {pen}. Have you got [any]?", "Have you got any pens?"),
        ("I made {soup}. Do you want [some]?", "Do you want some soup?"),
        ("He bought two cheap train {tickets}. I got [three].", "I got three train tickets."),
        ("He bought a {ticket}. I got a [couple].", "I got a couple of tickets."),
        ("Her {shoes} are new. [Mine] are old.", "My shoes are old."),
        ("Her {shoes} are new. I like [theirs].", "I like their shoes."),
        ("Your {tea} is hot. [Mine's] cold.", "My tea's cold."),
        ("They have two {children}. We have [none].", "We have no children."),
        ("My {bike} is old. I prefer [Ana's].", "I prefer Ana's bike."),
        ("{Tickets} sold fast. We got [two].", "We got two tickets."),
        ("I met one {German}. She met [two].", "She met two Germans."),
        ("I have one {DVD}. She has [two].", "She has two DVDs."),
        ("I have one {iPhone}. She has [two].", "She has two iPhones."),
        ("I sold the {cups}. Take the red [one:one].", "Take the red cup."),
        ("I sold the {cup}. Take the red [ones:one].", "Take the red cups."),
    ],
)
def test_the_fill_fits_the_gap(rewritten, marked, expected):
    assert rewritten(marked) == expected


@pytest.mark.parametrize(
    "marked",
    [
        "Its {rules} resemble [those] of chess.",
        "[Mine] is the red {car}.",
        "That {car} is [mine].",
        "We bought {furniture}. They bought [two].",
        "There were {cakes}, but not [much].",
        "I need {scissors}. Have you got [one]?",
        "She had {drinks}. She took [one] too many.",
    ],
)
def test_it_holds_back_from_bad_english(rewritten, marked):
    assert rewritten(marked) is None
