"""Cues that recognise constructions for and against a missing verb phrase."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.filters import reasons
from npe.kinds.verb.filters.clause import fronted, sequel, setting, subject_class
from npe.kinds.verb.filters.surroundings import SURROUNDINGS
from npe.kinds.verb.licensors import CATEGORY_OF, INVERTERS, Stranded
from npe.scoring.features import spelling, tag
from npe.scoring.rules import Rules, band
from npe.scoring.screen import TOKEN
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING

CUES = Rules[Stranded](SURROUNDINGS)

COMPLEMENT_ARCS = (*syntax.COMPLEMENTS, "dobj", "pobj", "xcomp", "ccomp", "prep", "advmod")


def groups(site: Stranded) -> tuple[str, ...]:
    return ("any", site.category, role(site))


def role(site: Stranded) -> str:
    """After another auxiliary, *do* and *have* are mostly main verbs."""
    if site.category == "to":
        return "infinitive"
    if site.is_inverted:
        return "inverted"
    return "finite" if len(site.chain) == 1 else f"non-finite {site.category}"


@CUES.saying(reasons.no_verb_follows)
def ends_clause(site: Stranded) -> list[str]:
    """I wish I *could*.
    => The clause ends with no main verb after "could".
    Against: I *could* swim.
    """
    after = sequel(site)
    polarity = "negative" if site.is_negated else "positive"
    return [after, f"{after}, {polarity}", f"{after}, {subject_class(site)} subject"]


@CUES.saying(reasons.no_verb_follows)
def clause_type(site: Stranded) -> list[str]:
    """I know she *has*.
    Against: I know what she *has*.
    """
    kind = setting(site)
    is_bare = site.auxiliary.child(*syntax.COMPLEMENTS, "dobj", "xcomp", "ccomp") is NOTHING
    is_promoted = site.auxiliary.dep not in syntax.AUXILIARY_ARCS
    parse = "bare" if is_bare and is_promoted else "complete"
    return [kind, f"{kind}, {sequel(site)}", f"{kind}, {parse}", f"{parse}, {sequel(site)}"]


@CUES
def shared_verb_phrase(site: Stranded) -> bool:
    """Against: we *can* and should do better."""
    if site.after.lower not in ("and", "or"):
        return False
    partner = site.after.after
    partner = partner.after if partner.lower == site.subject.lower else partner
    verb = auxiliaries.after_adverbs(partner)
    return bool(auxiliaries.family(partner)) and not syntax.is_punctuation(verb)


@CUES
def unpunctuated_tag(site: Stranded) -> str | None:
    """Against: you won't tell *will* you?"""
    if not (site.is_inverted and site.sentence.is_question):
        return None
    earlier = site.sentence.words[: site.auxiliary.i]
    return "after a clause" if any(map(syntax.is_verb, earlier)) else f"first, {sequel(site)}"


@CUES
def capitalised(site: Stranded) -> bool:
    """Against: we leave in *May*."""
    return site.auxiliary.text.istitle() and not site.is_inverted and not site.is_negated


@CUES
def line_runs_on(site: Stranded) -> bool:
    """A transcript may break a sentence across lines.
    Against: I want *to* // visit it
    """
    sentence = site.sentence
    later = sentence.passage.sentences[sentence.index + 1 : sentence.index + 2]
    is_open = site.after is NOTHING or (site.after.after is NOTHING and site.after.text == "-")
    return is_open and any(following.text[0].islower() for following in later)


@CUES.saying(reasons.takes_infinitive)
def takes_infinitive(site: Stranded) -> str | None:
    """I didn't mean *to*.
    => "Mean" can take an infinitive, of which only "to" is left.
    Against: he is the man I wrote *to*.
    """
    if site.category != "to":
        return None
    governor = site.before.before if site.before.tag == "PRP" else site.before
    return sequel(site) if syntax.lemma(governor) in words.TAKES_INFINITIVE else "no"


@CUES.saying(reasons.no_verb_follows)
def complement(site: Stranded) -> list[str]:
    """Yes, she *has*.
    Against: she *has* a cold.
    """
    word = site.auxiliary
    found = [
        f"{child.dep} {'before' if child.i < word.i else 'after'}{detail}"
        for child in word.children
        if child.dep in COMPLEMENT_ARCS and child is not site.subject
        for detail in ("", f", {child.tag}")
    ]
    return found or ["none", f"none before {sequel(site)}"]


@CUES
def verb_further_on(site: Stranded) -> str | None:
    """Against: we *will*, of course, pay."""
    expected = {"be": ("VBG", "VBN", "JJ"), "have": ("VBN",)}.get(site.category, ("VB",))
    for word in site.last.following(8):
        if word.tag in expected:
            link = "attached" if word in (site.auxiliary.head, *site.auxiliary.children) else "free"
            return f"{link}, {band(word.i - site.last.i, (1, 2, 4))} away"
        if syntax.is_verb(word) or word.tag == "TO":
            break
    return None


@CUES
def verb_after_an_aside(site: Stranded) -> str | None:
    """Against: I *had*, it is true, told her."""
    if site.after.text not in (",", "--"):
        return None
    closing = next((w for w in site.after.following(8) if w.text == site.after.text), NOTHING)
    return None if closing is NOTHING else tag(auxiliaries.after_adverbs(closing))


@CUES
def moved_complement(site: Stranded) -> list[str]:
    """Against: look how tall he *is*."""
    word = fronted(site)
    if word is NOTHING:
        return []
    reach = "own clause" if word is site.opener else "further back"
    return [word.lower, f"{word.lower}, {reach}", reach]


@CUES
def in_relative_clause(site: Stranded) -> str | None:
    """Against: this is all that I *have*."""
    for depth, clause in enumerate((site.head, site.head.head, site.head.head.head)):
        if clause.dep in ("relcl", "acl"):
            gap = "subject" if site.subject.lower in ("who", "that", "which") else "object"
            return f"{gap} gap, {depth} up"
    return None


@CUES.saying(reasons.comparison)
def comparison(site: Stranded) -> list[str]:
    """She earns more than he *does* in a year.
    => "Than" opens a comparison, where a repeated predicate is often left out.
    """
    if not site.is_comparative:
        return []
    earlier = site.sentence.words[: max(site.opener.i, 0)]
    echoes = any(auxiliaries.family(word) == site.category for word in earlier)
    is_graded = any(word.lower in ("as", "so", "same") for word in earlier[-8:])
    marker = "as ... as" if site.opener.lower == "as" and is_graded else site.opener.lower
    echo = "echoed" if echoes else "not echoed"
    return ["any", f"before {tag(site.after)}", echo, marker, f"{marker}, {sequel(site)}"]


@CUES.saying(reasons.additive_inversion)
def additive_inversion(site: Stranded) -> list[str]:
    """So *do* I.
    => "So do I" gives an earlier predicate a new subject.
    """
    inverter = site.before
    if inverter.lower not in INVERTERS or site.category == "to":
        return []
    return [
        f"{inverter.lower} in a {site.sentence.mood}",
        f"{inverter.lower} after {spelling(inverter.before)}",
        f"before {sequel(site)}",
    ]


@CUES.saying(reasons.echoes_question)
def echoes_earlier_auxiliary(site: Stranded) -> list[str]:
    """The earlier sentence may have no parse yet.
    Is it far? // It *is*.
    => "Is" echoes "Is" in the question before.
    """
    previous = site.sentence.previous
    if previous is None:
        return []
    spoken = {CATEGORY_OF.get(token) for token in TOKEN.findall(previous.text.lower())}
    echo = "echoed" if site.category in spoken else "not echoed"
    return [f"{previous.mood}, {echo}, {sequel(site)}"]


@CUES.saying(reasons.short_answer)
def answer_particle(site: Stranded) -> str | None:
    """Yes, I *did*.
    => "Yes" opens a short answer.
    """
    first = site.sentence.first_word
    is_answer = first.lower in ("yes", "no", "yeah", "sure", "oh", "well")
    return sequel(site) if is_answer and site.auxiliary.i < 6 else None


@CUES
def restarted(site: Stranded) -> list[str]:
    """Against: I *was*, I was only asking."""
    later = site.last.following(5)
    found = []
    if any(word.lower == site.auxiliary.lower for word in later):
        found.append(f"auxiliary after {sequel(site)}")
    if any(word.lower == site.subject.lower for word in later[:2]):
        found.append(f"subject after {sequel(site)}")
    return found
