import pytest

from npe import syntax


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("sold/VBD/ROOT/0 six/CD/dobj/0", ("object", "sell", "")),
        ("paid/VBD/ROOT/0 for/IN/prep/0 six/CD/pobj/1", ("oblique", "pay", "for")),
        ("sold/VBD/ROOT/0 five/CD/dobj/0 or/CC/cc/1 six/CD/conj/1", ("object", "sell", "")),
        ("they/PRP/nsubj/1 were/VBD/ROOT/1 six/CD/attr/1", ("predicate", "be", "")),
        ("there/EX/expl/1 were/VBD/ROOT/1 six/CD/attr/1", ("existential", "be", "")),
        ("six/CD/ROOT/0", ("fragment", "", "")),
    ],
)
def test_the_frame_of_the_last_word(tree, tokens, expected):
    frame = syntax.frame(tree(tokens).words[-1])
    assert (frame.role, frame.predicate, frame.preposition) == expected


def test_conjoined_verbs_share_a_subject(tree):
    she, *_, sold = tree("she/PRP/nsubj/1 baked/VBD/ROOT/1 and/CC/cc/1 sold/VBD/conj/1").words
    assert syntax.subject_of(sold) is she


def test_a_relative_pronoun_stands_for_its_noun(tree):
    pies, that, _ = tree("pies/NNS/ROOT/0 that/WDT/nsubj/2 burn/VBP/relcl/0").words
    assert syntax.referent(that) is syntax.referent(pies) is pies


@pytest.mark.parametrize(
    ("tokens", "number"),
    [
        ("mine/PRP/nsubj/1 works/VBZ/ROOT/1", "singular"),
        ("mine/PRP/nsubj/2 often/RB/advmod/2 work/VBP/ROOT/2", "plural"),
        ("mine/PRP/nsubj/2 were/VBD/aux/2 working/VBG/ROOT/2", "plural"),
        ("mine/PRP/nsubj/1 worked/VBD/ROOT/1", None),
    ],
)
def test_a_verb_shows_its_subjects_number(tree, tokens, number):
    assert syntax.number_of_verb(tree(tokens).words[0]) == number


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("I bought two cheap train tickets", "train"),
        ("I bought two red T-shirts", "T"),
        ("I bought two cheap tickets", "tickets"),
    ],
)
def test_a_compound_leaves_out_adjectives(parsed, text, first):
    [sentence] = parsed(text)
    assert syntax.compound_start(sentence.words[-1]).text == first
