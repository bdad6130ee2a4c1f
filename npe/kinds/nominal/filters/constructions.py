"""Cues that recognise constructions for and against a nominal site."""

from itertools import islice

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.english.idioms import FIXED_EXPRESSIONS
from npe.kinds.nominal.filters import nearby, reasons
from npe.kinds.nominal.filters.numerals import NUMERALS
from npe.kinds.nominal.filters.surroundings import SURROUNDINGS
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import meaning, spelling, tag
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING

CUES = Rules[Remnant](SURROUNDINGS, NUMERALS)

FINITE_TAGS = frozenset(["VBZ", "VBP", "VBD", "MD"])
RANGE_WORDS = words.word_set("or and to - , / nor but")


@CUES.saying(reasons.no_noun_follows)
def overt_noun(site: Remnant) -> list[str]:
    """She sold *six*.
    => No noun follows "six".
    Against: she sold *two* freshly baked pies.
    """
    noun = nearby.noun_ahead(site.word)
    if noun is NOTHING:
        return ["none"]
    number = "plural" if syntax.is_plural(noun) else "singular"
    link = "attached" if noun in site.word.ancestors() else "unattached"
    return [
        f"{band(noun.i - site.word.i, (1, 2, 3))} away, {link}",
        f"{number} for {site.number}",
        f"{noun.tag} as {noun.dep}",
    ]


@CUES
def modifies_later_noun(site: Remnant) -> str | None:
    """Against: I read *some* very, very old books."""
    head = site.head.head
    if head.i > site.word.i and not syntax.is_verb(head):
        return f"{head.tag[:2]}, {band(head.i - site.word.i, (1, 2, 4))} away"
    return None


@CUES
def shared_noun(site: Remnant) -> str | None:
    """I need *two* or three.
    Against: it takes *two* or three days.
    """
    if site.after.lower not in RANGE_WORDS:
        return None
    partner = site.after.after
    if partner.lower in words.ARTICLES | words.APPROXIMATORS | {"maybe", "even", "or", "and"}:
        partner = partner.after
    if partner.tag not in ("CD", "JJ", "JJS", "JJR", "PRP$", "RBS", "RBR"):
        return None
    noun = "a noun" if nearby.noun_ahead(partner) is not NOTHING else "no noun"
    return f"{site.after.lower} {partner.tag} with {noun}"


@CUES
def later_partitive(site: Remnant) -> bool:
    """Against: I know *one* or two of them."""
    joint, partner = site.after, site.after.after
    if joint.lower == "in":
        return numbers.value(partner.lower) is not None or partner.lower == "every"
    return "of" in (partner.lower, partner.after.lower) and joint.lower in RANGE_WORDS | {"out"}


@CUES
def floated_quantifier(site: Remnant) -> str | None:
    """Against: they *all* left."""
    if site.form not in ("all", "both", "each"):
        return None
    if site.before.lower in words.PLURAL_PRONOUNS or syntax.is_plural(site.before):
        return "after its noun"
    follows_verb = site.before.lower in words.AUXILIARIES or site.before.tag == "RB"
    return "after a verb" if follows_verb else None


@CUES
def correlative(site: Remnant) -> bool:
    """Against: we serve *both* tea and coffee."""
    partner = {"both": "and", "either": "or", "neither": "nor"}.get(site.form)
    return bool(partner) and any(word.lower == partner for word in site.word.following(8)[1:])


@CUES
def relative_pronoun(site: Remnant) -> bool:
    """Against: she wrote a report, *which* nobody read."""
    if site.form not in ("which", "whose"):
        return False
    before = site.before
    while before.tag == "IN" or before.text in (",", "(", "--", "-"):
        before = before.before
    return syntax.is_noun(before) or any(w.dep == "relcl" for w in islice(site.word.ancestors(), 2))


@CUES.saying(reasons.parallel_phrase)
def parallel_phrase(site: Remnant) -> str | None:
    """She baked ten pies and sold *six*.
    => "Six" is parallel to "ten pies", which has its noun.
    """
    if (modifier := nearby.parallel_modifier(site)) is NOTHING:
        return None
    return "same role" if syntax.frame(modifier.head).role == site.frame.role else "other role"


@CUES.saying(reasons.contrast)
def contrast_pair(site: Remnant) -> str | None:
    """*One* is open and the other is shut.
    => "One" contrasts with the later "other".
    """
    if nearby.contrasted_word(site) is NOTHING:
        return None
    return "second" if site.form in nearby.CONTRASTS else "first"


@CUES.saying(reasons.answers_question)
def answers_question(site: Remnant) -> str | None:
    """How many came? // *Two*.
    => The sentence before asks "how many".
    """
    previous = site.sentence.previous
    is_short_reply = previous and previous.is_question and len(site.sentence.words) < 6
    return nearby.question_before(site) or ("other" if is_short_reply else None)


@CUES
def possessive_or_verb(site: Remnant) -> list[str]:
    """My bike is older than *Ana's*.
    Against: I think *Ana's* late.
    """
    if site.category != "noun_possessive":
        return []
    owner = site.first
    owner_class = "name" if owner.text[0].isupper() else lexicon.noun_class(syntax.lemma(owner))
    found = [
        owner_class,
        f"{owner_class} after {spelling(site.before)}",
        f"{site.word.text} {tag(site.after)}",
    ]
    if site.word.text == "'" and any(w.text == "'" for w in site.first.preceding(30)):
        found.append("closes a quotation")
    earlier = site.opening.preceding(20)
    if any(w.tag in ("POS", "PRP$") for w in earlier):
        found.append("after another possessor")
    return found


@CUES
def adjective_or_noun(site: Remnant) -> str | None:
    """Against: they help the *poor*."""
    if site.category in ("adjective", "superlative"):
        return f"{lexicon.likely_tags(site.form)}, tagged {site.word.tag}"
    return None


@CUES
def compared_with(site: Remnant) -> str | None:
    """I have *more* than you.
    Against: *more* than ten people came.
    """
    if site.after.lower not in ("than", "as"):
        return None
    standard = site.after.after
    return f"{standard.tag} as {site.head.dep}"


@CUES.saying(reasons.fills_a_role)
def verb_lacks_object(site: Remnant) -> str | None:
    """Do you want *some*?
    => "Some" stands as a whole noun phrase, the object of "want".
    """
    verb = site.before
    if not syntax.is_verb(verb) or verb.lower in words.BE:
        return None
    taken = verb.child("dobj", "ccomp", "xcomp")
    return "filled" if taken is not NOTHING and taken is not site.head else meaning(verb)


@CUES.saying(reasons.verb_not_noun, "agrees as a verb", "has an object")
def verb_taken_for_noun(site: Remnant) -> list[str]:
    """The "noun" can be a verb, and fails to agree or has an object.
    Only a *few* work.
    => "Work" can be read as a verb, and not as the noun of "few".
    """
    after = site.after
    if syntax.is_verb(after) or "VB" not in lexicon.likely_tags(after.lower):
        return []
    found = []
    if site.number == ("singular" if after.lower.endswith("s") else "plural"):
        found.append("agrees as a verb")
    if after.after.tag in ("DT", "PRP", "PRP$", "TO"):
        found.append("has an object")
    if not any(word.tag in FINITE_TAGS for word in site.sentence.words):
        found.append("no other verb")
    return found


@CUES.saying(reasons.adverbial_follows)
def adverbial_noun(site: Remnant) -> bool:
    """I sold *two* last week.
    => "Last week" can be read as an adverbial, and not as the noun of "two".
    """
    after = site.after
    is_timed = after.lower in ("last", "next", "this", "every") and syntax.is_noun(after.after)
    return is_timed or after.lower in words.ADVERBIAL_NOUNS


@CUES
def abandoned(site: Remnant) -> str | None:
    """Against: I want *some*, uh, cake."""
    rest = [w for w in site.word.following(5) if w.tag != "UH" and not syntax.is_punctuation(w)]
    if rest and rest[0] is site.after:
        return None
    if any(word.lower == site.form for word in rest[:2]):
        return "repeated"
    if not rest:
        return "broken off" if site.after.text in ("-", "--") else None
    return f"then {rest[0].tag[:2]}"


@CUES
def fixed_expression(site: Remnant) -> bool:
    """Against: do your *best*."""
    spoken = [word.lower for word in (*site.first.preceding(3)[::-1], site.word)]
    spoken = ["my" if word in words.POSSESSIVE_DETERMINERS else word for word in spoken]
    endings = {" ".join(spoken[-size:]) for size in (2, 3, 4)}
    onward = f"{site.form} {site.after.lower}"
    endings |= {onward, f"{onward} {site.after.after.lower}", f"{site.first.before.lower} {onward}"}
    return not endings.isdisjoint(FIXED_EXPRESSIONS)


@CUES
def nouns_on_offer(site: Remnant) -> list[str]:
    """With no noun before it, a quantifier is seldom a site.
    There is soup, so have *some*.
    """
    found = set()
    for word in site.opening.preceding(20):
        if word.tag in ("NN", "NNS") and word.dep != "compound":
            found.add(f"{word.tag} with {word.child('nummod', 'det', 'poss').tag}")
    return sorted(found) or ["none"]


@CUES
def inversion(site: Remnant) -> bool:
    """Against: *neither* did she."""
    subject = site.after.after
    return (
        site.form == "neither"
        and site.after.lower in words.AUXILIARIES
        and subject.tag in ("PRP", "NNP", "DT", "PRP$")
    )
