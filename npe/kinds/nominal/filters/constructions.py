"""Cues that recognise constructions for and against a nominal site."""

from itertools import islice

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.english.idioms import FIXED_EXPRESSIONS
from npe.kinds.nominal.filters.numerals import NUMERALS
from npe.kinds.nominal.filters.surroundings import SURROUNDINGS
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import meaning, spelling, tag
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING, Word

CUES = Rules[Remnant](SURROUNDINGS, NUMERALS)

PRENOMINAL_TAGS = frozenset(["JJ", "JJR", "JJS", "CD", "VBN", "VBG", "HYPH", "RB", "RBS", "``"])
FINITE_TAGS = frozenset(["VBZ", "VBP", "VBD", "MD"])
RANGE_WORDS = words.word_set("or and to - , / nor but")
CONTRASTS = words.word_set("other others another second next rest latter")


def noun_ahead(word: Word) -> Word:
    """The noun that follows across nothing but modifiers, or NOTHING."""
    for candidate in word.following(6):
        if syntax.is_noun(candidate):
            return candidate
        if candidate.tag not in PRENOMINAL_TAGS:
            break
    return NOTHING


@CUES
def overt_noun(site: Remnant) -> list[str]:
    """Not: *two* freshly baked pies. But in "*two* yesterday" the noun does not agree."""
    noun = noun_ahead(site.word)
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
    """Not: *some* very, very old books."""
    head = site.head.head
    if head.i > site.word.i and not syntax.is_verb(head):
        return f"{head.tag[:2]}, {band(head.i - site.word.i, (1, 2, 4))} away"
    return None


@CUES
def shared_noun(site: Remnant) -> str | None:
    """Not: *two* or three days; *his* or her coat. But "*two* or three" ends in a second site."""
    if site.after.lower not in RANGE_WORDS:
        return None
    partner = site.after.after
    if partner.lower in words.ARTICLES | words.APPROXIMATORS | {"maybe", "even", "or", "and"}:
        partner = partner.after
    if partner.tag not in ("CD", "JJ", "JJS", "JJR", "PRP$", "RBS", "RBR"):
        return None
    noun = "a noun" if noun_ahead(partner) is not NOTHING else "no noun"
    return f"{site.after.lower} {partner.tag} with {noun}"


@CUES
def later_partitive(site: Remnant) -> bool:
    """Not: *one* or two of them; *one* in ten; *nine* out of ten."""
    joint, partner = site.after, site.after.after
    if joint.lower == "in":
        return numbers.value(partner.lower) is not None or partner.lower == "every"
    return "of" in (partner.lower, partner.after.lower) and joint.lower in RANGE_WORDS | {"out"}


@CUES
def floated_quantifier(site: Remnant) -> str | None:
    """Not: they *all* left; we are *both* tired; five dollars *each*."""
    if site.form not in ("all", "both", "each"):
        return None
    if site.before.lower in words.PLURAL_PRONOUNS or syntax.is_plural(site.before):
        return "after its noun"
    follows_verb = site.before.lower in words.AUXILIARIES or site.before.tag == "RB"
    return "after a verb" if follows_verb else None


@CUES
def correlative(site: Remnant) -> bool:
    """Not: *both* tea and coffee; *either* now or never."""
    partner = {"both": "and", "either": "or", "neither": "nor"}.get(site.form)
    return bool(partner) and any(word.lower == partner for word in site.word.following(8)[1:])


@CUES
def relative_pronoun(site: Remnant) -> bool:
    """Not: the report, *which* nobody read."""
    if site.form not in ("which", "whose"):
        return False
    before = site.before
    while before.tag == "IN" or before.text in (",", "(", "--", "-"):
        before = before.before
    return syntax.is_noun(before) or any(w.dep == "relcl" for w in islice(site.word.ancestors(), 2))


@CUES
def parallel_phrase(site: Remnant) -> str | None:
    """He took the red cup and left the *blue*."""
    for word in site.opening.preceding(25):
        is_alike = word.tag == site.word.tag and word.dep in ("amod", "nummod", "det", "poss")
        if is_alike and syntax.is_noun(word.head) and word.i < word.head.i < site.opening.i:
            same_role = syntax.frame(word.head).role == site.frame.role
            if word.lower not in words.ARTICLES:
                return "same role" if same_role else "other role"
    return None


@CUES
def contrast_pair(site: Remnant) -> str | None:
    """*One* is open and the other is shut; one door after *another*."""
    if site.form in CONTRASTS:
        earlier = site.opening.preceding(20)
        return "second" if any(w.lower in ("one", "first", "some") for w in earlier) else None
    later = site.word.following(20)
    return "first" if any(w.lower in CONTRASTS or w.lower == site.form for w in later) else None


@CUES
def answers_question(site: Remnant) -> str | None:
    """How many came? *Two*."""
    previous = site.sentence.previous
    if previous is None:
        return None
    asked = previous.text.lower()
    for question in ("how many", "how much", "how old", "what time", "which", "whose"):
        if question in asked:
            return question
    return "other" if previous.is_question and len(site.sentence.words) < 6 else None


@CUES
def possessive_or_verb(site: Remnant) -> list[str]:
    """Older than *Ana's*. Not: *Ana's* late."""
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
    """Not: the *poor*, the *future*, the *cold*."""
    if site.category in ("adjective", "superlative"):
        return f"{lexicon.likely_tags(site.form)}, tagged {site.word.tag}"
    return None


@CUES
def compared_with(site: Remnant) -> str | None:
    """I have *more* than you. Not: *more* than ten people."""
    if site.after.lower not in ("than", "as"):
        return None
    standard = site.after.after
    return f"{standard.tag} as {site.head.dep}"


@CUES
def verb_lacks_object(site: Remnant) -> str | None:
    """Do you want *some*? The verb just before has no other object."""
    verb = site.before
    if not syntax.is_verb(verb) or verb.lower in words.BE:
        return None
    taken = verb.child("dobj", "ccomp", "xcomp")
    return "filled" if taken is not NOTHING and taken is not site.head else meaning(verb)


@CUES
def verb_taken_for_noun(site: Remnant) -> list[str]:
    """Only a *few* survive: the "noun" can be a verb, and fails to agree or has an object."""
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


@CUES
def adverbial_noun(site: Remnant) -> bool:
    """I took *mine* home, and sold *two* last week."""
    after = site.after
    is_timed = after.lower in ("last", "next", "this", "every") and syntax.is_noun(after.after)
    return is_timed or after.lower in words.ADVERBIAL_NOUNS


@CUES
def abandoned(site: Remnant) -> str | None:
    """Not: I want *two* -- two more; *some*, uh, cake."""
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
    """Not: at *first*, do your *best*, *more* or less, something or *other*."""
    spoken = [word.lower for word in (*site.first.preceding(3)[::-1], site.word)]
    spoken = ["my" if word in words.POSSESSIVE_DETERMINERS else word for word in spoken]
    endings = {" ".join(spoken[-size:]) for size in (2, 3, 4)}
    onward = f"{site.form} {site.after.lower}"
    endings |= {onward, f"{onward} {site.after.after.lower}", f"{site.first.before.lower} {onward}"}
    return not endings.isdisjoint(FIXED_EXPRESSIONS)


@CUES
def nouns_on_offer(site: Remnant) -> list[str]:
    """There is *soup*; have *some*. With no noun before it, *more* is seldom a site."""
    found = set()
    for word in site.opening.preceding(20):
        if word.tag in ("NN", "NNS") and word.dep != "compound":
            found.add(f"{word.tag} with {word.child('nummod', 'det', 'poss').tag}")
    return sorted(found) or ["none"]


@CUES
def inversion(site: Remnant) -> bool:
    """Not: *neither* did she."""
    subject = site.after.after
    return (
        site.form == "neither"
        and site.after.lower in words.AUXILIARIES
        and subject.tag in ("PRP", "NNP", "DT", "PRP$")
    )
