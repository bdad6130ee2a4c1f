import pytest

from npe.kinds.paper.antecedents import NearestParallelModifier, candidates
from npe.scoring.probability import ranking


@pytest.mark.parametrize(
    ("marked", "antecedent"),
    [
        ("She baked ten pies on the stove and sold [six].", "pies"),
        ("She bought two cakes, baked ten pies and sold [six].", "pies"),
        ("She bought two train tickets and I bought [three].", "train tickets"),
        ("Ten men came in the morning and [two] ate three pies.", "pies"),
        ("Ana's bike is older than [Ben's].", "bike"),
        ("Some students love the subject and [some] do not.", "subject"),
        ("The books were new, and I read [six].", None),
        ("She baked ten pies. She sold [six].", None),
    ],
)
def test_the_noun_under_the_nearest_modifier_with_the_same_tag(remnant_at, marked, antecedent):
    site = remnant_at(marked)
    nouns = candidates(site, [site.sentence])
    choice = ranking(nouns, *NearestParallelModifier().score([(site, nouns)])).choices[0]
    assert (choice.phrase and choice.phrase.text) == antecedent
    assert choice.probability == 1
