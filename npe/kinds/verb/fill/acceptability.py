"""Cues to whether a clause reads well with its verb phrase written in, where no refusal is sure."""

from npe import syntax
from npe.kinds.verb.antecedents.predicates import predicate_of
from npe.kinds.verb.fill import person, polarity
from npe.kinds.verb.fill.shortening import repeated
from npe.kinds.verb.licensors import Stranded
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band
from npe.stages import Draft

CUES = Rules[Draft[Stranded]]()


def groups(site: Stranded) -> tuple[str, ...]:
    return ("any", site.category)


@CUES
def licensor(draft: Draft[Stranded]) -> list[str]:
    """Can you {swim}? I *can't*."""
    site = draft.site
    subject = "pronoun" if site.subject.tag == "PRP" else spelling(site.subject)
    return ["any", "negative" if site.is_negated else "positive", f"{subject} subject"]


@CUES
def neighbours(draft: Draft[Stranded]) -> list[str]:
    """You may {stay}, and if you *do*, be quiet."""
    return [f"after {spelling(draft.site.opener)}", f"before {spelling(draft.site.after)}"]


@CUES
def answers(draft: Draft[Stranded]) -> list[str]:
    """An answer that echoes the auxiliary of a question takes its phrase as it stands.
    Did you {call}? I *did*.
    """
    predicate = predicate_of(draft.site, draft.phrase)
    clause, back = predicate.clause, band(predicate.sentences_back, (0, 1, 2))
    polarities = f"{clause.is_negated} to {draft.site.is_negated}"
    return [
        *(f"{predicate.fit}, {clause.verb.sentence.mood}", f"{back} sentences back"),
        *(predicate.subjects, clause.shape, clause.verb.dep, f"negated {polarities}"),
    ]


@CUES
def length(draft: Draft[Stranded]) -> str:
    """A writer shortens a long phrase.
    Did you {send} the form to the old address? I *did*.
    """
    return band(len(draft.rewrite.text.split()), (1, 2, 3, 4, 5, 6))


@CUES
def phrase_holds(draft: Draft[Stranded]) -> list[str]:
    """An adjunct or a clause may be no part of what the speaker means.
    Did you {work} in Leeds last year? I *did*.
    """
    kept, pro_form = repeated(predicate_of(draft.site, draft.phrase), draft.phrase)
    head = draft.phrase.head
    found = [
        f"{w.dep} of the {'head' if w.head is head else 'rest'}" for w in kept if w is not head
    ]
    return [*found, "pro-form"] if pro_form else [*found, f"ends in {kept[-1].tag[:2]}"]


@CUES
def phrase_leaves_out(draft: Draft[Stranded]) -> list[str]:
    """Will you {go} if it rains? I *will*."""
    phrase = draft.phrase
    later = [c.dep for c in phrase.head.children if c.i > phrase.last.i and c.dep != "punct"]
    return later if syntax.is_punctuation(phrase.last.after) else [*later, "runs on"]


@CUES
def words_change(draft: Draft[Stranded]) -> list[str]:
    """Do you {love} me? // I *do*."""
    site, spoken = draft.site, draft.phrase.words
    changes = {
        "person": any(map(person.swapped, spoken)),
        "polarity": any(polarity.counterpart(word, site) for word in spoken),
        "tense": draft.rewrite.start < draft.rewrite.end,
        "capitals": any(word.text.isupper() and len(word.text) > 1 for word in spoken),
    }
    return [name for name, holds in changes.items() if holds]
