"""Cues from an auxiliary's neighbours and arcs. No single tag or arc is trusted."""

from npe.kinds.verb.filters import reasons
from npe.kinds.verb.filters.clause import sequel, subject_class
from npe.kinds.verb.licensors import Stranded
from npe.scoring.features import spelling, tag
from npe.scoring.neighbours import word_class
from npe.scoring.rules import Rules, band
from npe.syntax import auxiliaries

SURROUNDINGS = Rules[Stranded]()


@SURROUNDINGS
def licensor(site: Stranded) -> list[str]:
    """Some forms are often sites, and others seldom.
    I *can't*.
    """
    chain = " ".join(map(auxiliaries.family, site.chain))
    return ["any", site.form, chain, f"{site.form} before {sequel(site)}"]


@SURROUNDINGS.saying(reasons.no_verb_follows)
def attached_as(site: Stranded) -> list[str]:
    """The parser promotes an auxiliary whose verb is missing.
    She said she *would*.
    """
    word, head = site.auxiliary, site.head
    side = "after" if head.head.i < head.i else "before"
    return [
        word.tag,
        f"{word.tag} as {word.dep}",
        f"{head.dep} {side} {head.head.tag}",
        f"{head.dep} before {sequel(site)}",
    ]


@SURROUNDINGS.saying(reasons.no_verb_follows)
def next_word(site: Stranded) -> list[str]:
    """I *do* too.
    Against: I *do* that.
    """
    after = site.after
    beyond = auxiliaries.after_adverbs(site.last)
    return [
        spelling(after),
        f"{spelling(after)} {tag(after.after)}",
        f"{spelling(beyond)} past adverbs",
        f"can be {word_class(beyond.text)}",
    ]


@SURROUNDINGS.saying(reasons.no_verb_follows)
def next_tags(site: Stranded) -> list[str]:
    """If you *do* we will leave.
    => No main verb follows "do".
    """
    after = auxiliaries.after_adverbs(site.last)
    return [
        tag(after),
        f"{tag(after)} {tag(after.after)}",
        f"{tag(after)} as {after.dep}",
    ]


@SURROUNDINGS
def previous_word(site: Stranded) -> list[str]:
    """You don't have *to*.
    Against: he is the man I spoke *to*.
    """
    before = site.before
    return [
        spelling(site.auxiliary.before),
        f"{spelling(before)} past adverbs",
        tag(before),
        f"{tag(before.before)} {tag(before)}",
        f"{spelling(before)} and {sequel(site)}",
        f"{tag(before)} and {sequel(site)}",
    ]


@SURROUNDINGS
def clause_opens_with(site: Stranded) -> list[str]:
    """Tell me if it *is*.
    Against: there it *is*.
    """
    opener = site.opener
    return [
        spelling(opener),
        tag(opener),
        f"{tag(opener.before)} {tag(opener)}",
        f"{spelling(opener)} and {sequel(site)}",
        f"{tag(opener)} and {sequel(site)}",
        f"{spelling(opener)} and {subject_class(site)}",
    ]


@SURROUNDINGS
def subject_is(site: Stranded) -> list[str]:
    """He *is*, you know.
    Against: the trouble *is*, you know.
    """
    return [subject_class(site), f"{spelling(site.subject)} {site.form}"]


@SURROUNDINGS.saying(reasons.bare_question)
def sentence_shape(site: Stranded) -> list[str]:
    """*Can* you?
    => "Can you" is the whole question.
    """
    mood, length = site.sentence.mood, band(len(site.sentence.words), (3, 5, 9, 20))
    return [f"{mood} of {length}", f"{mood}, {sequel(site)}"]
