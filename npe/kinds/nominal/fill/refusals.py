"""Where writing a noun into its gap would give bad English, or change the sense."""

from npe import syntax
from npe.english import lexicon, nouns, numbers, words
from npe.kinds.nominal.fill import number
from npe.kinds.nominal.fill.fixed_phrases import FIXED_PHRASES
from npe.kinds.nominal.fill.proposal import Proposal
from npe.kinds.nominal.licensors import Remnant
from npe.kinds.refusals import Refusals
from npe.text.passage import NOTHING, Word

GIVING = words.word_set("""
    give get buy bring send show hand offer lend owe sell make leave find book order pay cost
""")

REFUSALS = Refusals[Proposal](FIXED_PHRASES)


@REFUSALS('Before "of", "those" is a pronoun and takes no noun.')
def pronoun_with_complement(proposal: Proposal) -> bool:
    """Its {rules} resemble *those* of chess."""
    site = proposal.site
    return site.category == "demonstrative" and site.after.lower == "of"


@REFUSALS("The noun is said later in the sentence.")
def noun_said_later(proposal: Proposal) -> bool:
    """*Mine* is the red {car}.
    I like {pears}, and *these* are ripe pears.
    Not: your {car} is blue, and *mine* is red.
    """
    site, noun, _ = proposal
    if noun.sentence is site.sentence and noun.i > site.word.i:
        return True
    return syntax.lemma(_predicate_noun(site)) == syntax.lemma(noun)


@REFUSALS("The word only points, and the predicate says what the things are.")
def identifying_demonstrative(proposal: Proposal) -> bool:
    """I saw the {vans}. *These* were the early arrivals.
    Not: I saw the {vans}. *These* were late.
    """
    site = proposal.site
    is_bare = site.category == "demonstrative" and site.after.lower in words.BE
    return is_bare and syntax.is_noun(_predicate_noun(site))


def _predicate_noun(site: Remnant) -> Word:
    role, verb, predicate, _ = site.frame
    return verb.child("attr") if role == "subject" and predicate == "be" else NOTHING


@REFUSALS("The noun is the subject of this clause, so repeating it adds nothing.")
def noun_is_the_subject(proposal: Proposal) -> bool:
    """That {car} is *mine*.
    A barn {owl} is the *best*.
    Not: the {road} was a long *one*.
    """
    site, noun, _ = proposal
    role, verb, _, _ = site.frame
    if role != "predicate" or _may_repeat_subject(site):
        return False
    subject = syntax.subject_of(verb)
    is_relative = site.category.endswith("possessive") and syntax.referent(subject) is noun
    is_name = syntax.is_capitalised(noun) and not site.category.endswith("possessive")
    return is_relative or (syntax.lemma(subject) == syntax.lemma(noun) and not is_name)


def _may_repeat_subject(site: Remnant) -> bool:
    """The road was a long *one*; the study is the *first* to show it."""
    is_restricted = site.category in ("ordinal", "demonstrative") and not syntax.is_punctuation(
        site.after
    )
    return site.form in ("one", "ones") or is_restricted


@REFUSALS("The other side of this clause is a gap too, and one fill serves both.")
def second_gap_of_a_copula(proposal: Proposal) -> bool:
    """The gap to fill is the one that leaves the other in need of no fill.
    There are three {trains}. Which one is the *fastest*?
    There are three {trains}. *Which* is the fast one?
    """
    site, noun, others = proposal
    for other in others:
        partner = other.licensor
        is_alike = other.antecedent and syntax.lemma(other.antecedent.head) == syntax.lemma(noun)
        if is_alike and isinstance(partner, Remnant):
            if _are_subject_and_predicate(site, partner) and _may_repeat_subject(partner):
                return True
            if _are_subject_and_predicate(partner, site) and not _may_repeat_subject(site):
                return True
    return False


def _are_subject_and_predicate(first: Remnant, second: Remnant) -> bool:
    """In a question the parser may give them either role, so their order decides."""
    verb = first.frame.governor
    is_copular = verb is second.frame.governor and first.frame.predicate == "be"
    are_arguments = {first.frame.role, second.frame.role} <= {"subject", "predicate"}
    return is_copular and are_arguments and first.word.i < verb.i < second.word.i


@REFUSALS("The antecedent is a name, and a name is not counted or described.")
def proper_name(proposal: Proposal) -> bool:
    """I drove there with Tom {Baker}. I ordered *two*.
    Not: I met a {German}. She met *two*.
    """
    noun = proposal.noun
    if noun.tag != "NNP" or not noun.text.istitle() or number.is_plural(noun):
        return False
    first = syntax.compound_start(noun)
    is_modified = noun.child("det", "nummod", "poss", "amod") is not NOTHING
    if is_modified or first.before.tag in ("DT", "CD"):
        return False
    is_common = lexicon.likely_tags(noun.lower).startswith("NN")
    if first is noun:
        return not (is_common and noun.before is NOTHING)
    return not is_common or lexicon.noun_class(noun.lower) == "person"


@REFUSALS("The antecedent is a number word, which lacks its own noun.")
def antecedent_is_a_licensor(proposal: Proposal) -> bool:
    """I got a {couple} of pens. Have you got *one*?
    Not: I met a married {couple}. She met *two*.
    """
    noun = proposal.noun
    return noun.lower in words.NUMBER_VALUES and noun.before.tag != "JJ"


@REFUSALS("The numeral seems to be part of a name.")
def numeral_in_a_name(proposal: Proposal) -> bool:
    """How many {tickets}? We saw Rocky *two*. Not: I had {pies}, and gave Ana *two*."""
    site = proposal.site
    if site.category != "cardinal" or not syntax.is_capitalised(site.before):
        return False
    verb = site.before
    while syntax.is_capitalised(verb):
        verb = verb.before
    return syntax.is_verb(verb) and syntax.lemma(verb) not in GIVING


@REFUSALS("The noun and the licensor differ in countability.")
def mass_noun_counted(proposal: Proposal) -> bool:
    """We bought {furniture}. They bought *two*.
    There were {cakes}, but not *much*.
    Not: I made {soup}. Do you want *some*?
    """
    site, noun, _ = proposal
    if site.number == "mass":
        return number.is_plural(noun)
    is_bare = noun.tag == "NN" and noun.child("det", "nummod", "poss") is NOTHING
    is_mass = is_bare and noun.dep != "compound" and nouns.is_mass(noun.lower)
    counts = site.number == "plural" or site.form in ("one", "another")
    return is_mass and counts and site.category != "one"


@REFUSALS("The gap needs a singular, and the noun has none.")
def plural_without_singular(proposal: Proposal) -> bool:
    """I need {scissors}. Have you got *one*? Not: I need {pens}. Have you got *one*?"""
    site, noun, _ = proposal
    return site.number == "singular" and noun.lower in words.ONLY_PLURAL


@REFUSALS("The noun's form in the number that the gap needs is in doubt.")
def unknown_form(proposal: Proposal) -> bool:
    """We ate three {blinies}. She ate *one*. Not: I took ten {selfies}. She took *one*."""
    site, noun, _ = proposal
    is_fragment = not noun.text[-1].isalnum() or noun.lower in words.PREPOSITIONS
    return is_fragment or not number.in_number(noun, number.needed(site, noun))


@REFUSALS("The gap may stand for thousands or millions of the noun.")
def scale_is_understood(proposal: Proposal) -> bool:
    """I bet twenty thousand {francs}. Make it *ten*."""
    site, noun, _ = proposal
    is_scaled = noun.before.lower in ("thousand", "million", "billion")
    return is_scaled and (numbers.value(site.form) or 1000) < 1000


@REFUSALS("The gap may stand for all the nouns of a list, and not only this one.")
def one_of_a_list(proposal: Proposal) -> bool:
    """They met doctors and {nurses}. *Many* were tired."""
    site, noun, _ = proposal
    is_listed = noun.dep == "conj" and syntax.is_plural(noun.head) and noun.before.tag == "CC"
    return is_listed and site.category in ("demonstrative", "quantifier")


@REFUSALS("The phrase goes on after the licensor, so the noun would be misplaced.")
def modifier_follows(proposal: Proposal) -> bool:
    """I have a {friend}, and want *none* other.
    She had {drinks}, and took *one* too many.
    I allowed three {hours}. It took *two* and a half.
    """
    site = proposal.site
    later = [word.lower for word in site.word.following(3)]
    if later in (["and", "a", "half"], ["and", "a", "quarter"]) or later[:2] == ["too", "many"]:
        return True
    if site.after.lower == "more":
        return site.category == "cardinal" or site.after.after.tag not in ("JJ", "RB", "VBN")
    return site.after.lower in ("other", "else") or (later[:1] == ["such"] and "as" not in later)


@REFUSALS("The gap opens a clause without a verb, which a noun would turn into a plain phrase.")
def verbless_clause(proposal: Proposal) -> bool:
    """They had two {horses}, *one* brown and one white.
    I met two {poets}, one a Dane and the *other* a Swede.
    """
    site, after = proposal.site, proposal.site.after
    is_apposed = site.before.text in (",", "-", "--", "and") and proposal.follows_noun_within(8)
    is_predicate = after.tag == "JJ" or (after.lower in ("a", "an", "the") and site.form != "both")
    return is_apposed and is_predicate and site.form in ("one", "other", "some", "many")


@REFUSALS("The phrase lacks its article, so it would not be grammatical with a noun.")
def article_is_missing(proposal: Proposal) -> bool:
    """I have two {films}. One is short and *other* is long."""
    site = proposal.site
    return site.form == "other" and site.opening is site.first and site.before.tag != "DT"


ONE_REFUSALS = Refusals[Proposal](REFUSALS)


@ONE_REFUSALS('Right after "a", "one" names the numeral.')
def one_after_indefinite_article(proposal: Proposal) -> bool:
    """He threw the {dice} and got a *one*. Not: he sold the {car} and got a new *one*."""
    return proposal.site.first.before.lower in ("a", "an")
