import pytest

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")


@pytest.mark.parametrize(
    ("text", "phrase", "head"),
    [
        ("Mary bought a red car, but Tom didn't.", "bought a red car", "bought"),
        ("I tried to open the jar but I couldn't.", "open the jar", "open"),
        ("Is your brother a doctor? He is.", "a doctor", "doctor"),
        ("Are you at the station? I am.", "at the station", "station"),
        ("Was the door locked? It wasn't.", "locked", "locked"),
        ("That sounds difficult. It is.", "difficult", "difficult"),
        ("Have you finished the report yet? I have.", "finished the report", "finished"),
        ("Visit the museum if you can.", "Visit the museum", "Visit"),
    ],
)
def test_the_antecedent_is_the_whole_phrase_with_its_head(text, phrase, head):
    [site] = npe.find(text, kinds="verb")
    antecedent = site.antecedent
    assert (antecedent.text, antecedent.head) == (phrase, head)
    assert text[antecedent.start : antecedent.end] == phrase


def test_an_antecedent_in_the_context_names_its_turn():
    context = ["Good morning.", "Can you fix the tap?"]
    [site] = npe.find("I can.", context=context, kinds="verb")
    antecedent = site.antecedent
    assert antecedent.turn == 1
    assert context[1][antecedent.start : antecedent.end] == "fix the tap"


def test_a_site_with_nothing_to_repeat_is_exophoric():
    [site] = npe.find("Don't!", kinds="verb")
    assert (site.antecedent, site.exophoric, site.fill, site.edit) == (None, "other", None, None)
