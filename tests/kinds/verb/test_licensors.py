import pytest

from npe.kinds.verb.licensors import word_list


@pytest.mark.parametrize(
    ("tokens", "listed"),
    [
        ("i can't", [(1, "modal")]),
        ("i cannot", [(1, "modal")]),
        ("she didnt", [(1, "do")]),
        ("you should've", [(1, "have")]),
        ("it has been", [(1, "have"), (2, "be")]),
        ("if you want to", [(3, "to")]),
        ("i'm not", [(0, "be")]),
        ("i'm here", []),
        ("let's not", []),
        ("not a bent pin", []),
    ],
)
def test_lists_auxiliaries_by_category(tokens, listed):
    assert list(word_list(tokens.split())) == listed
