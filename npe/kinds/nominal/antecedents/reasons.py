"""Why a noun is the antecedent, in plain words. The cues that share a reason say it once."""

from collections.abc import Sequence

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.antecedents.mentions import Mention
from npe.kinds.nominal.filters.reasons import remnant
from npe.scoring.statements import quote
from npe.text.passage import NOTHING, Word

ROLES = {"subject": "the subject", "object": "the object", "predicate": "the complement"}
# A specifier's name, and the categories of licensor that echo it.
SPECIFIERS = {
    "one": ("a numeral", ["cardinal"]),
    "cardinal": ("a numeral", ["cardinal"]),
    "ordinal": ("an ordinal", ["ordinal"]),
    "superlative": ("a superlative", ["superlative"]),
    "quantifier": ("a quantifier", ["quantifier"]),
    "possessive": ("a possessor", ["noun_possessive", "pronoun_possessive"]),
    "demonstrative": ("a demonstrative", ["demonstrative"]),
}


def nearness(mention: Mention) -> str | None:
    site, noun = mention.site, mention.noun
    if mention.sentences_back > 1:
        return None
    if mention.is_later:
        return f"{quote(noun)} comes later in the same sentence."
    before_site = site.sentence.words[: site.opening.i]
    spoken = [*noun.sentence.words, *before_site] if mention.sentences_back else before_site
    if not any(map(syntax.is_noun, spoken[noun.i + 1 :])):
        return f"{quote(noun)} is the nearest noun before the gap."
    before = "the question before" if noun.sentence.is_question else "the sentence before"
    where = before if mention.sentences_back else "the same sentence"
    return f"{quote(noun)} is in {where}."


def repeated(mention: Mention) -> str | None:
    if not mention.others:
        return None
    times = "twice" if len(mention.others) == 1 else f"{len(mention.others) + 1} times"
    return f"The noun {quote(mention.noun)} occurs {times} nearby."


def kept_in_play(mention: Mention) -> str | None:
    pronoun = next((w for w in mention.taken_up_by if w.lower in ("they", "them")), None)
    if pronoun is None:
        return None
    return f"A later {quote(pronoun)} can refer back to {quote(mention.noun)}."


def agrees(mention: Mention) -> str | None:
    site, noun = mention.site, mention.noun
    if site.number == "plural" and syntax.is_plural(noun):
        return f"{quote(noun)} is plural, as the missing noun must be."
    if site.number == "mass" and lexicon.countability(mention.lemma) == "never":
        return f"{quote(noun)} is a mass noun, as the missing noun must be."
    return None


def parallel_modifier(mention: Mention) -> str | None:
    site, noun, modifier = mention.site, quote(mention.noun), mention.specifier_word
    if any(word.lower in words.AUXILIARIES for word in _between(modifier, mention.noun)):
        return None
    if mention.specifier == "interrogative" and mention.noun.sentence.is_question:
        opening = modifier.before if modifier.before.lower == "how" else modifier
        return f"{noun} is what {quote(opening, modifier)} asks about."
    if modifier.lower == site.form and site.category != "one":
        return f"{noun} has the same modifier, {quote(modifier)}."
    if modifier.lower in ("one", "some") and site.form in ("other", "others", "another"):
        return f"{noun} follows {quote(modifier)}, with which {quote(site.word)} contrasts."
    name, categories = SPECIFIERS.get(mention.specifier, ("", []))
    if site.category in categories:
        whole = modifier.before if modifier.before.lower == "most" else modifier
        return f"{noun} has {name} too, {quote(whole, modifier)}."
    adjective = mention.noun.child("amod")
    has_adjective = site.category == "one" and site.first.before.tag.startswith("JJ")
    is_descriptive = adjective.tag.startswith("JJ") and adjective.lower not in words.QUANTIFIERS
    if (has_adjective or site.category == "adjective") and is_descriptive:
        return f"{noun} has an adjective too, {quote(adjective)}."
    return None


def _between(first: Word, last: Word) -> Sequence[Word]:
    return () if first is NOTHING else first.following(last.i - first.i - 1)


def parallel_role(mention: Mention) -> str | None:
    ours, theirs, noun = mention.site.frame, mention.frame, quote(mention.noun)
    if ours.role != theirs.role or ours.governor is theirs.governor or mention.is_modifier:
        return None
    if "appos" in (mention.site.head.dep, mention.noun.dep):
        return None
    if ours.preposition and ours.preposition == theirs.preposition:
        return f'{noun} follows the same preposition, "{theirs.preposition}".'
    role = ROLES.get(ours.role)
    if not (role and syntax.is_verb(ours.governor) and syntax.is_verb(theirs.governor)):
        return None
    if ours.predicate == theirs.predicate:
        return f"{noun} is {role} of the same verb, {quote(theirs.governor)}."
    return (
        f"{noun} is {role} of {quote(theirs.governor)}, "
        f"as {remnant(mention.site)} is of {quote(ours.governor)}."
    )


def introduced(mention: Mention) -> str | None:
    role, verb, predicate, _ = mention.frame
    if role == mention.site.frame.role or mention.is_later or mention.specifier == "the":
        return None
    if role == "existential" and (there := verb.child("expl")).i + 1 == verb.i:
        return f"{quote(mention.noun)} is introduced by {quote(there, verb)}."
    if role == "object" and predicate in words.VERBS_OF_HAVING:
        return f"{quote(mention.noun)} is brought up as the object of {quote(verb)}."
    return None


def same_sequel(mention: Mention) -> str | None:
    ours, theirs = mention.site.after, mention.noun.after
    if ours.lower != theirs.lower or syntax.is_punctuation(theirs) or theirs.tag == "CC":
        return None
    is_longer = ours.after.lower == theirs.after.lower and not syntax.is_punctuation(theirs.after)
    sequel = quote(theirs, theirs.after if is_longer else theirs)
    return f"{quote(mention.noun)} and the gap are both followed by {sequel}."


def predication(mention: Mention) -> str | None:
    site, noun = mention.site, mention.noun
    role, verb, predicate, _ = site.frame
    if role == "predicate" and syntax.referent(syntax.subject_of(verb)) is noun:
        return f"{remnant(site)} is predicated of {quote(noun)}."
    is_complement = mention.frame.role == "predicate" and mention.frame.governor is verb
    if role == "subject" and predicate == "be" and is_complement:
        return f"{quote(noun)} is predicated of {remnant(site)}."
    return None


def joined(mention: Mention) -> str | None:
    site, noun, joint = mention.site, mention.noun, mention.site.before
    if noun is joint.before and joint.lower in ("and", "or", "nor", "after", "like", "than"):
        return f"{quote(noun)} is joined to {remnant(site)} by {quote(joint)}."
    is_subject = mention.frame.role == "subject" and mention.frame.governor in site.head.ancestors()
    is_standard = joint.lower in ("than", "like", "unlike") and not syntax.is_noun(joint.before)
    if is_subject and is_standard and site.category != "cardinal":
        return f"{quote(noun)} is compared with {remnant(site)}."
    return None


def shared_word(mention: Mention) -> str | None:
    noun = mention.noun
    around = (*noun.preceding(5), *noun.following(5))
    shared = next((w for w in around if w.lower in mention.site.content_words), NOTHING)
    if shared is NOTHING or syntax.lemma(shared) == mention.frame.predicate:
        return None
    return f"{quote(shared)} occurs near both {quote(noun)} and the gap."


def partitive(mention: Mention) -> str | None:
    noun = mention.noun
    preposition, whole = noun.head, mention.frame.governor
    if noun.dep != "pobj" or not mention.is_plural:
        return None
    is_quantified = whole.tag == "CD" or whole.lower in words.QUANTIFIERS
    first = whole if is_quantified and whole is preposition.before else preposition
    return f"{quote(first, noun)} names a set to choose from."


def referent_of_subject(mention: Mention) -> str | None:
    subject = syntax.subject_of(mention.site.frame.governor)
    if subject.lower not in ("it", "they") or (subject.lower == "they") != mention.is_plural:
        return None
    return f"The subject {quote(subject)} can refer to {quote(mention.noun)}."


def member_of_pair(mention: Mention) -> str | None:
    noun, is_former = mention.noun, mention.site.form == "former"
    if not (noun.child("conj") is not NOTHING if is_former else noun.dep == "conj"):
        return None
    return f"{quote(noun)} is the {'first' if is_former else 'last'} of the nouns that are joined."
