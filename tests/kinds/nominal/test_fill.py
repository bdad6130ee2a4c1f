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
        rewrite = filler.rewrite(site, Phrase(noun, syntax.compound_start(noun), noun), (), {}, {})
        _, _, text = site.sentence.locate(0, len(site.sentence.text))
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
        ("He bought two train {tickets}. I got [three].", "I got three train tickets."),
        ("He ran two Q&A {sessions}. I ran [three].", "I ran three Q&A sessions."),
        ("They met big game {hunters}. We met [two].", "We met two hunters."),
        ("It is a 4 star {hotel}. I know [another].", "I know another hotel."),
        ("I have a 2 bedroom {flat}. Is there a cheaper [one:one]?", "Is there a cheaper flat?"),
        (
            "Use 3 cups {flour}, plus [more] for dusting.",
            "Use 3 cups flour, plus more flour for dusting.",
        ),
        ("Purchase cactus {seeds}. [These] are cheap.", "These cactus seeds are cheap."),
        ("We saw Hyde {Park}. It is the best [one:one].", "It is the best park."),
        ("I had a hot {dog}. She had [two].", "She had two hot dogs."),
        ("Who is your favorite {singer}? [Mine] is Ana.", "My favorite singer is Ana."),
        ("They allow female {players}. Are there [any]?", "Are there any female players?"),
        ("I found three {flights}. Are there any [others:one]?", "Are there any other flights?"),
        ("I bought some {biscuits}. Are there [any] left?", "Are there any biscuits left?"),
        ("How many {tickets} do you want? [2]", "2 tickets"),
        ("How many {tickets} do you want? OK, [2].", "OK, 2 tickets."),
        ("How many {tickets}? I WANT [TWO].", "I WANT TWO TICKETS."),
        ("Do you want white {bread} or [brown]?", "Do you want white bread or brown bread?"),
        ("She is nine {years} old. He is [six].", "He is six years old."),
        (
            "Our {rates} are lower than [those] in town.",
            "Our rates are lower than the rates in town.",
        ),
        ("Shall I book a {taxi}? I don't need [one].", "I don't need a taxi."),
        ("I looked for an {umbrella}. There isn't [one].", "There isn't an umbrella."),
        ("It was a hard {choice}. [One] that we made.", "A choice that we made."),
        ("I have two {pens}. She has only [one].", "She has only one pen."),
        ("I have two {pens}. [One] is red.", "One pen is red."),
        ("We visited three {cafés}. We liked [two].", "We liked two cafés."),
        ("I packed three {bikinis}. I wore [two].", "I wore two bikinis."),
        ("I took ten {selfies}. I posted only [one].", "I posted only one selfie."),
        (
            "A gruffy is small. I had ten {gruffies}. She had only [one].",
            "She had only one gruffy.",
        ),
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
