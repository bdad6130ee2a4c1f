"""Cues to how a noun relates to the site: agreement, parallel structure and binding."""

import math
from itertools import islice

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.kinds.nominal.antecedents.mentions import Mention
from npe.kinds.nominal.antecedents.prominence import PROMINENCE
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING, Word

CUES = Rules[Mention](PROMINENCE)


@CUES
def agreement(mention: Mention) -> list[str]:
    """*Soup* ... much; *pies* ... many."""
    number, wanted = mention.number, mention.site.number
    return [f"{number} for {wanted}", f"{lexicon.countability(mention.lemma)} plural for {wanted}"]


@CUES
def same_modifier(mention: Mention) -> str | None:
    """Some *people* stay and some leave; one *door* ... the other."""
    if mention.specifier in ("bare", "the", "a"):
        return None
    specifier = mention.specifier_word.lower
    if specifier == mention.site.form:
        return "word"
    return specifier if specifier in words.FUNCTION_WORDS | words.ORDINALS else None


@CUES
def echoed_across_a_conjunction(mention: Mention) -> bool:
    """I have one *cat* and Ana has three. Read from the words, since the parser often trips."""
    site, modifier = mention.site, mention.specifier_word
    if mention.sentences_back or mention.is_later or mention.rank_of_specifier:
        return False
    is_alike = modifier.tag == site.word.tag and modifier.lower not in words.ARTICLES
    between = site.sentence.words[mention.noun.i : site.opening.i] if is_alike else ()
    return any(word.tag == "CC" or word.lower in (";", "while", "whereas") for word in between)


@CUES
def same_magnitude(mention: Mention) -> str | None:
    """Fifty *dollars* for two hats? Forty."""
    ours, theirs = numbers.value(mention.site.form), numbers.value(mention.specifier_word.lower)
    if not ours or not theirs:
        return None
    return "equal" if ours == theirs else band(abs(math.log2(ours / theirs)), (1, 3))


@CUES
def same_role(mention: Mention) -> list[str]:
    """She baked *pies* and sold six."""
    ours, theirs = mention.site.frame, mention.frame
    place = "later" if mention.is_later else band(mention.sentences_back, (0, 1))
    found = [f"{theirs.role} for {ours.role}"]
    if ours.role == theirs.role:
        found.append(f"{ours.role}, {place} back")
    if ours.preposition and ours.preposition == theirs.preposition:
        found.append("and preposition")
    return found


@CUES
def same_verb(mention: Mention) -> str | None:
    """I bought a *hat*. Did you buy one?"""
    ours, theirs = mention.site.frame, mention.frame
    if not ours.predicate or ours.governor is theirs.governor:
        return None
    role = "same role" if ours.role == theirs.role else "other role"
    if ours.predicate == theirs.predicate:
        return f"{'be' if ours.predicate == 'be' else 'lexical'}, {role}"
    if {ours.predicate, theirs.predicate} <= words.VERBS_OF_HAVING:
        return f"of having, {role}"
    meaning = lexicon.verb_class(ours.predicate)
    is_alike = meaning != "unknown" and meaning == lexicon.verb_class(theirs.predicate)
    return f"class, {role}" if is_alike else None


@CUES
def same_neighbours(mention: Mention) -> list[str]:
    """Three *boats* on the lake and two on the river."""
    site, noun, found = mention.site, mention.noun, []
    if noun.after.lower == site.after.lower and not syntax.is_punctuation(noun.after):
        found.append("two after" if noun.after.after.lower == site.after.after.lower else "after")
    opening = noun
    while opening.children and opening.children[0].i < opening.i:
        opening = opening.children[0]
    if opening.before.lower == site.before.lower and not syntax.is_punctuation(site.before):
        found.append("before")
    verb = mention.specifier_word.before
    if syntax.is_verb(verb) and syntax.lemma(verb) == syntax.lemma(site.before) != "be":
        found.append("verb before")
    if site.category == "one" and site.first.before.tag.startswith("JJ"):
        adjective = noun.child("amod")
        if adjective is not NOTHING:
            found.append("adjective" if adjective.lower == site.first.before.lower else "contrast")
    return found


@CUES
def clause_mate(mention: Mention) -> str | None:
    """This *book* is the best; these are ripe *pears*. Not: the *girl* ate two."""
    ours, theirs = mention.site.frame, mention.frame
    if mention.sentences_back or ours.governor is NOTHING:
        return None
    shares_subject = syntax.referent(syntax.subject_of(ours.governor)) is mention.noun
    if ours.governor is not theirs.governor and not shares_subject:
        return None
    verb = "be" if ours.predicate == "be" else "verb"
    return f"{'subject' if shares_subject else theirs.role} {verb} {ours.role}"


@CUES
def says_what_the_site_is(mention: Mention) -> bool:
    """The *winter* will be a cold one; a *road* that is the shortest."""
    role, verb, _, _ = mention.site.frame
    if mention.sentences_back or role != "predicate":
        return False
    return syntax.referent(syntax.subject_of(verb)) is mention.noun


@CUES
def coordinated_with_site(mention: Mention) -> str | None:
    """A *day* or two; your *name* and hers; one *step* after another."""
    site = mention.site
    if mention.noun is site.before.before and site.before.lower in words.FUNCTION_WORDS:
        return site.before.lower
    is_conjunct = site.head.dep in ("conj", "appos") and site.head.head is mention.noun
    return "further" if is_conjunct else None


@CUES
def shared_words(mention: Mention) -> str | None:
    """Ten *guests* came on Monday. Only two came today."""
    if not (ours := mention.site.content_words) or not mention.sentences_back:
        return None
    noun = mention.noun
    shared = ours.intersection(w.lower for w in (*noun.preceding(5), *noun.following(5)))
    return band(len(shared), (1,)) if shared else None


@CUES
def tree_path(mention: Mention) -> list[str]:
    """A *tale* like yours; the *letters*, six in all; a *hat* for me and one for you."""
    if mention.sentences_back:
        return []
    ours = [mention.site.head, *islice(mention.site.head.ancestors(), 5)]
    theirs: list[Word] = []
    for word in (mention.noun, *islice(mention.noun.ancestors(), 4)):
        if word in ours:
            up = ours[: ours.index(word)]
            path = f"{_arcs(up)} / {_arcs(theirs)}"
            side = "later" if mention.is_later else "earlier"
            return [path, f"{side}, {len(up)} up, {len(theirs)} down"]
        theirs.append(word)
    return ["far"]


def _arcs(path: list[Word]) -> str:
    return " ".join(word.dep for word in path)


@CUES
def words_between(mention: Mention) -> str | None:
    """One *day* after another; a *house* bigger than ours."""
    site, noun = mention.site, mention.noun
    if mention.sentences_back:
        return None
    if mention.is_later:
        is_next = noun.i - site.word.i < 7 and not mention.rank
        return f"later: {spelling(site.after)}" if is_next else None
    between = site.sentence.words[noun.i + 1 : site.opening.i]
    if len(between) > 2:
        return None
    pattern = " ".join(map(spelling, between))
    return pattern or "none"


@CUES
def fronted_partitive(mention: Mention) -> bool:
    """Of all her *books*, this is the shortest."""
    if mention.sentences_back or mention.frame.preposition not in ("of", "among"):
        return False
    before = mention.noun.head.before
    return syntax.is_punctuation(before) or before.lower in ("out", "and", "but")


@CUES
def compared_to_site(mention: Mention) -> str | None:
    """Its *rules* resemble those of chess; my *bike* is older than Ana's."""
    if mention.sentences_back or mention.is_later:
        return None
    if mention.site.before.lower in words.COMPARERS or mention.site.after.lower == "of":
        return f"{mention.frame.role}, {mention.specifier}"
    return None


@CUES
def referent_of_pronoun(mention: Mention) -> str | None:
    """I found a *hat*. It is the best. Is it yours?"""
    role, verb, _, _ = mention.site.frame
    if role != "predicate" or mention.is_later:
        return None
    subject = syntax.subject_of(verb).lower
    if subject in words.PERSONAL_SUBJECTS or subject in ("it", "this", "that"):
        is_person = lexicon.noun_class(mention.lemma) == "person"
        return f"{subject}: {'person' if is_person else 'thing'}, {mention.noun.tag}"
    return None


@CUES
def short_answer(mention: Mention) -> str | None:
    """How many *eggs*? Two."""
    if mention.sentences_back != 1 or len(mention.site.sentence.words) > 5:
        return None
    return f"{'question' if mention.noun.sentence.is_question else 'echo'}, {mention.specifier}"


@CUES
def suits_the_verb(mention: Mention) -> str | None:
    """We had *wine* and cheese, and I drank some."""
    role, governor, predicate, preposition = mention.site.frame
    if not syntax.is_verb(governor) or predicate == "be":
        return None
    slot = f"{preposition or role} of {lexicon.verb_class(predicate)}"
    return f"{lexicon.noun_class(mention.lemma)}, {slot}"


@CUES
def asked_for_by_the_speaker(mention: Mention) -> str | None:
    """I want to rent a *car*. Which airport? I need one at Gatwick.

    What a speaker is after stays under discussion while the other asks for details.
    """
    if not mention.turns_back:
        return None
    party = "other" if mention.turns_back % 2 else "same"
    return f"{party} speaker, {mention.noun.sentence.mood}, {mention.specifier}"


@CUES
def first_or_second_of_a_pair(mention: Mention) -> str | None:
    """We sell *tea* from India and coffee from Peru, and the former costs less."""
    form, noun = mention.site.form, mention.noun
    if form not in ("former", "latter") or mention.is_later:
        return None
    has_partner = noun.child("conj") is not NOTHING
    place = "first" if has_partner else "last" if noun.dep == "conj" else "unpaired"
    return f"{form}, {place}, {band(mention.rank, (0, 1, 3))} nouns back"
