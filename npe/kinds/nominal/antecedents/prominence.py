"""Cues to how available a noun is, whatever the site says about it."""

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.antecedents import reasons
from npe.kinds.nominal.antecedents.mentions import Mention
from npe.scoring.features import meaning
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING

PROMINENCE = Rules[Mention]()


@PROMINENCE.saying(reasons.nearness)
def recency(mention: Mention) -> list[str]:
    """She baked bread, then ten {pies}, and sold *six*.
    => "Pies" is the nearest noun before the gap.
    """
    if mention.is_later:
        distance = band(mention.noun.i - mention.site.word.i, (2, 4, 8))
        return [f"later, {band(mention.rank, (0, 1, 2))} nouns on", f"later, {distance} words on"]
    sentences = band(mention.sentences_back, (0, 1, 2, 3, 5, 8))
    return [
        f"{band(mention.rank, (0, 1, 2, 3, 5, 8, 12, 18))} nouns back",
        f"{sentences} sentences back",
        f"{band(mention.turns_back, (0, 1, 2, 4))} turns back",
        f"{band(mention.sentences_back, (0, 1, 2))} sentences, {band(mention.rank, (0, 2))} nouns",
    ]


@PROMINENCE.saying(reasons.repeated)
def repetition(mention: Mention) -> str:
    """Cats are clean. {Cats} purr. Get *one*.
    => The noun "Cats" occurs twice nearby.
    """
    return band(len(mention.others), (0, 1, 2))


@PROMINENCE.saying(reasons.repeated)
def topic_of_the_text(mention: Mention) -> list[str]:
    """We sell tickets. The {tickets} are cheap. Buy *two*, since tickets go fast."""
    earlier, later = mention.site.surroundings
    stem = f" {mention.lemma.removesuffix('y')}"
    found = [f"{band(earlier.count(stem), (1, 2, 4))} times"]
    return [*found, "and next"] if stem in later else found


@PROMINENCE.saying(reasons.kept_in_play)
def kept_in_play(mention: Mention) -> list[str]:
    """I bought {pears}. They were cheap. I ate *two*.
    => A later "They" can refer back to "pears".
    """
    if not mention.taken_up_by:
        return []
    found = {w.lower if w.tag == "PRP" else "a headless phrase" for w in mention.taken_up_by}
    if any(word.tag == mention.site.word.tag for word in mention.taken_up_by):
        found.add("a like phrase")
    return sorted(found)


@PROMINENCE
def elsewhere_specified_by(mention: Mention) -> list[str]:
    """Ten chairs came. The {chairs} are oak. I kept *two*."""
    return sorted({other.specifier for other in mention.others})


@PROMINENCE
def noun_is(mention: Mention) -> list[str]:
    """Some things are counted and owned, and others seldom.
    I have {tickets}, so take *two*.
    Against: by the {way}, take *two*.
    """
    found = [f"a word of {lexicon.noun_class(mention.lemma)}"]
    return [*found, "a light noun"] if mention.lemma in words.LIGHT_NOUNS else found


@PROMINENCE
def noun_form(mention: Mention) -> list[str]:
    """Ana has {tickets}, so take *two*.
    Against: Hyde {Park} has tickets, so take *two*.
    """
    noun = mention.noun
    found = [noun.tag, f"{mention.number}, {lexicon.countability(mention.lemma)} plural"]
    if noun.tag.startswith("NNP"):
        is_known = "NN" in lexicon.likely_tags(noun.lower)
        found.append(f"{'common' if is_known else 'true'} name, {mention.specifier}")
    return found


@PROMINENCE
def noun_role(mention: Mention) -> list[str]:
    """Arguments outrank adjuncts and modifiers.
    She baked {pies} on Monday and sold *six*.
    """
    role, governor, _, preposition = mention.frame
    found = [mention.noun.dep, f"{role} {'here' if not mention.sentences_back else 'earlier'}"]
    if preposition:
        found.append(f"{preposition} after {governor.tag[:2]}")
    if mention.is_modifier:
        found.append(f"modifier of {mention.noun.head.tag}")
    return found


@PROMINENCE.saying(reasons.introduced)
def introduced_by(mention: Mention) -> list[str]:
    """Some verbs put their object on the table.
    I need a {pen}. *Mine* is broken.
    => "Pen" is brought up as the object of "need".
    """
    role, governor, predicate, preposition = mention.frame
    if not predicate:
        return []
    found = [f"{meaning(governor)} + {preposition or role}"]
    if predicate in words.VERBS_OF_HAVING:
        found.append(f"verb of having + {preposition or role}")
    if syntax.is_verb(governor):
        found.append(f"{role} of a {governor.dep} verb")
    return found


@PROMINENCE.saying(reasons.parallel_modifier)
def specified_by(mention: Mention) -> list[str]:
    """The licensor echoes a modifier.
    Your {tea} is hot but *mine* is cold.
    => "Tea" has a possessor too, "Your".
    """
    found = [mention.specifier, f"{mention.specifier} {mention.number}"]
    if not mention.is_later:
        if not mention.rank_of_specifier:
            found.append(f"{mention.specifier}, nearest")
        found.append(f"{mention.specifier}, {band(mention.sentences_back, (0, 1))} back")
    return found


@PROMINENCE.saying(reasons.agrees)
def nearest_of_its_number(mention: Mention) -> str | None:
    """The {pies} are on the shelf in the shed. Take *two*."""
    if mention.is_later:
        return None
    return f"{mention.number} {band(mention.rank_of_number, (0, 1))}"


@PROMINENCE
def elaborated_by(mention: Mention) -> list[str]:
    """I need a red {pen} that works. Have you got *one*?
    Against: I had a {cup} of tea. Do you want *some*?
    """
    return [
        f"{child.dep} {child.lower}" if child.lower == "of" else child.dep
        for child in mention.noun.children
        if child.dep not in ("det", "punct")
    ]


@PROMINENCE
def place_in_sentence(mention: Mention) -> list[str]:
    """Have you got a {pen}? // I have *two*.
    Against: thanks, {man}. I will take *two*.
    """
    noun, found = mention.noun, []
    if noun.i >= len(noun.sentence.words) - 2:
        found.append(f"ends a {noun.sentence.mood}")
    elif noun.sentence.is_question:
        found.append("in a question")
    is_set_off = syntax.is_punctuation(noun.before) and syntax.is_punctuation(noun.after)
    if is_set_off:
        found.append("set off")
    if noun.after.text == ":":
        found.append("before a colon")
    return found


@PROMINENCE.saying(reasons.partitive, "by a quantifier")
def quantified_whole(mention: Mention) -> str | None:
    """Two of the {boys} stayed and *three* left.
    => "Two of the boys" names a set to choose from.
    """
    whole = mention.frame.governor
    if mention.frame.preposition not in ("of", "among") or whole is NOTHING:
        return None
    if whole.tag == "CD" or whole.lower in words.QUANTIFIERS:
        return "by a quantifier"
    return f"by a word of {lexicon.noun_class(mention.frame.predicate)}"
