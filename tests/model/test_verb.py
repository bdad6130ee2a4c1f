import pytest

import npe


@pytest.mark.parametrize(
    ("text", "licensor", "category"),
    [
        ("I want to stay but I can't.", "can't", "modal"),
        ("She runs faster than he does.", "does", "do"),
        ("I like tea. So do I.", "do", "do"),
        ("Have you eaten? I have.", "have", "have"),
        ("Have you eaten? I have", "have", "have"),
        ("Is he tired? He is.", "is", "be"),
        ("Are you coming? I’m not.", "I’m", "be"),
        ("They said it would be fixed and it was.", "was", "be"),
        ("Was it stolen? It might have been.", "been", "be"),
        ("Come if you want to.", "to", "to"),
    ],
)
def test_finds_the_last_auxiliary(text, licensor, category):
    [site] = npe.find(text, kinds="verb")
    assert (site.kind, site.category, site.text) == ("verb", category, licensor)
    assert (site.start, site.end) == (text.rindex(licensor), text.rindex(licensor) + len(licensor))


@pytest.mark.parametrize(
    "text",
    [
        "It's cold, isn't it?",
        "What did you do?",
        "She asked me to wait and I did so.",
        "That is all that I have.",
        "I know where it is.",
        "Look how tall he is.",
        "Here you are.",
        "Who were you talking to?",
        "She opened the can.",
        "We will, of course, pay the bill.",
    ],
)
def test_passes_over_false_friends(text):
    assert npe.find(text, kinds="verb") == []


def test_verbs_are_found_only_on_request():
    text = "She baked ten pies and sold six. I wanted to help but I couldn't."
    assert [site.kind for site in npe.find(text)] == ["noun"]
    assert [site.kind for site in npe.find(text, kinds="noun,verb")] == ["noun", "verb"]


@pytest.mark.parametrize(
    ("text", "fill"),
    [
        ("Did you read the letter that came today? I did.", "read the letter that came today"),
        ('"Did the bell ring?" Mara shut the gate. "It did."', "ring"),
        ('"Take a seat." "Thank you, I will."', "take a seat"),
        ("Will it snow? I don't think it will.", "snow"),
        ("Do you think you are right? I do.", "think I am right"),
    ],
)
def test_passes_over_a_nearer_verb(text, fill):
    [site] = npe.find(text, kinds="verb", min_confidence=0)
    assert site.fill == fill
