"""Cues to whether a sentence reads well with its noun written in, where no refusal is sure."""

from npe import syntax
from npe.english import lexicon
from npe.kinds.nominal.fill import number
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band
from npe.stages import Draft

CUES = Rules[Draft[Remnant]]()


def groups(site: Remnant) -> tuple[str, ...]:
    return ("any", site.category)


@CUES
def licensor(draft: Draft[Remnant]) -> list[str]:
    """I made {soup}. Do you want *some*?"""
    site = draft.site
    label = "number" if site.label[-1].isdigit() and site.form != "one" else site.label
    return ["any", label, f"{label} as {site.frame.role}", draft.rewrite.wording]


@CUES
def neighbours(draft: Draft[Remnant]) -> list[str]:
    """I had {pens}, and lost one of *those*."""
    site = draft.site
    return [f"after {spelling(site.before)}", f"before {spelling(site.after)}", site.after.tag]


@CUES
def predicate_of(draft: Draft[Remnant]) -> str | None:
    """I found a {hat}. It is *mine*."""
    role, verb, _, _ = draft.site.frame
    if role != "predicate":
        return None
    subject = syntax.referent(syntax.subject_of(verb))
    return "its noun" if subject is draft.phrase.head else spelling(subject)


@CUES
def distance(draft: Draft[Remnant]) -> str:
    """Of the ten {eggs}, *two* broke."""
    noun, site = draft.phrase.head, draft.site
    if noun.sentence is not site.sentence:
        return "earlier sentence"
    return f"{band(site.opening.i - noun.i, (2, 4, 8))} words"


@CUES
def number_of_the_fill(draft: Draft[Remnant]) -> list[str]:
    """The gap may not show which number it needs.
    Lend me a {pen}; I lost *mine*.
    """
    noun = draft.phrase.head
    had = "plural" if number.is_plural(noun) else "singular"
    needed = number.needed(draft.site, noun)
    return [f"{had} to {needed}", f"{lexicon.countability(syntax.lemma(noun))} plural, {needed}"]


@CUES
def compound(draft: Draft[Remnant]) -> str | None:
    """He bought two train {tickets} and I bought *three*."""
    phrase = draft.phrase
    if phrase.first is phrase.head:
        return None
    is_copied = phrase.first.lower in draft.rewrite.text.lower()
    return f"{'copied' if is_copied else 'dropped'}, {band(len(phrase.words), (2,))} words"


@CUES
def words_left_behind(draft: Draft[Remnant]) -> list[str]:
    """The sense may need more than the noun.
    I want a {cup} of tea. Do you want *one*?
    """
    return [
        "of" if child.lower == "of" else child.dep
        for child in draft.phrase.head.children
        if child.dep in ("amod", "prep", "relcl", "acl", "conj", "poss", "nummod", "appos")
    ]


@CUES
def antecedent_is(draft: Draft[Remnant]) -> list[str]:
    """We met two {Danes}, and they met *three*."""
    noun = draft.phrase.head
    found = [noun.tag, noun.dep, f"a word of {lexicon.noun_class(syntax.lemma(noun))}"]
    return [*found, "capitalised"] if syntax.is_capitalised(noun) else found
