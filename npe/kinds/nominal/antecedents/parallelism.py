"""Cues to how a noun relates to the site: agreement, parallel structure and binding."""

import math
from itertools import islice

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.kinds.nominal.antecedents import reasons
from npe.kinds.nominal.antecedents.mentions import Mention
from npe.kinds.nominal.antecedents.prominence import PROMINENCE
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING, Word

CUES = Rules[Mention](PROMINENCE)


@CUES.saying(reasons.agrees)
def agreement(mention: Mention) -> list[str]:
    """She baked {pies}, but not *many*.
    => "Pies" is plural, as the missing noun must be.
    """
    number, wanted = mention.number, mention.site.number
    return [f"{number} for {wanted}", f"{lexicon.countability(mention.lemma)} plural for {wanted}"]


@CUES.saying(reasons.parallel_modifier)
def same_modifier(mention: Mention) -> str | None:
    """Some {people} stay and *some* leave.
    => "People" has the same modifier, "Some".
    """
    if mention.specifier in ("bare", "the", "a"):
        return None
    specifier = mention.specifier_word.lower
    if specifier == mention.site.form:
        return "word"
    return specifier if specifier in words.FUNCTION_WORDS | words.ORDINALS else None


@CUES.saying(reasons.parallel_modifier)
def echoed_across_a_conjunction(mention: Mention) -> bool:
    """Read from the words, since the parser often trips.
    I have one {cat} and Ana has *three*.
    """
    site, modifier = mention.site, mention.specifier_word
    if mention.sentences_back or mention.is_later or mention.rank_of_specifier:
        return False
    is_alike = modifier.tag == site.word.tag and modifier.lower not in words.ARTICLES
    between = site.sentence.words[mention.noun.i : site.opening.i] if is_alike else ()
    return any(word.tag == "CC" or word.lower in (";", "while", "whereas") for word in between)


@CUES.saying(reasons.parallel_modifier)
def same_magnitude(mention: Mention) -> str | None:
    """Fifty {dollars} for two hats? // *Forty*.
    => "Dollars" has a numeral too, "Fifty".
    """
    ours, theirs = numbers.value(mention.site.form), numbers.value(mention.specifier_word.lower)
    if not ours or not theirs:
        return None
    return "equal" if ours == theirs else band(abs(math.log2(ours / theirs)), (1, 3))


@CUES.saying(reasons.parallel_role)
def same_role(mention: Mention) -> list[str]:
    """She baked {pies} and sold *six*.
    => "Pies" is the object of "baked", as "six" is of "sold".
    """
    ours, theirs = mention.site.frame, mention.frame
    place = "later" if mention.is_later else band(mention.sentences_back, (0, 1))
    found = [f"{theirs.role} for {ours.role}"]
    if ours.role == theirs.role:
        found.append(f"{ours.role}, {place} back")
    if ours.preposition and ours.preposition == theirs.preposition:
        found.append("and preposition")
    return found


@CUES.saying(reasons.parallel_role)
def same_verb(mention: Mention) -> str | None:
    """I bought a {hat}. Did you buy *one*?
    => "Hat" is the object of the same verb, "bought".
    """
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


@CUES.saying(reasons.same_sequel, "after", "two after")
def same_neighbours(mention: Mention) -> list[str]:
    """I saw three {boats} on the lake and *two* on the river.
    => "Boats" and the gap are both followed by "on the".
    """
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


@CUES.saying(reasons.predication)
def clause_mate(mention: Mention) -> str | None:
    """*These* are ripe {pears}.
    => "Pears" is predicated of "These".
    Against: the {girl} ate *two*.
    """
    ours, theirs = mention.site.frame, mention.frame
    if mention.sentences_back or ours.governor is NOTHING:
        return None
    shares_subject = syntax.referent(syntax.subject_of(ours.governor)) is mention.noun
    if ours.governor is not theirs.governor and not shares_subject:
        return None
    verb = "be" if ours.predicate == "be" else "verb"
    return f"{'subject' if shares_subject else theirs.role} {verb} {ours.role}"


@CUES.saying(reasons.predication)
def says_what_the_site_is(mention: Mention) -> bool:
    """This {road} is the *shortest*.
    => "The shortest" is predicated of "road".
    """
    role, verb, _, _ = mention.site.frame
    if mention.sentences_back or role != "predicate":
        return False
    return syntax.referent(syntax.subject_of(verb)) is mention.noun


@CUES.saying(reasons.joined)
def coordinated_with_site(mention: Mention) -> str | None:
    """Wait a {day} or *two*.
    => "Day" is joined to "two" by "or".
    """
    site = mention.site
    if mention.noun is site.before.before and site.before.lower in words.FUNCTION_WORDS:
        return site.before.lower
    is_conjunct = site.head.dep in ("conj", "appos") and site.head.head is mention.noun
    return "further" if is_conjunct else None


@CUES.saying(reasons.shared_word)
def shared_words(mention: Mention) -> str | None:
    """Ten {guests} came by train. Only *two* left by train.
    => "Train" occurs near both "guests" and the gap.
    """
    if not (ours := mention.site.content_words) or not mention.sentences_back:
        return None
    noun = mention.noun
    shared = ours.intersection(w.lower for w in (*noun.preceding(5), *noun.following(5)))
    return band(len(shared), (1,)) if shared else None


@CUES
def tree_path(mention: Mention) -> list[str]:
    """I bought a {hat} for me and *one* for you."""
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


@CUES.saying(reasons.joined)
def words_between(mention: Mention) -> str | None:
    """It rained one {day} after *another*."""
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


@CUES.saying(reasons.partitive)
def fronted_partitive(mention: Mention) -> bool:
    """Of all her {books}, this is the *shortest*."""
    if mention.sentences_back or mention.frame.preposition not in ("of", "among"):
        return False
    before = mention.noun.head.before
    return syntax.is_punctuation(before) or before.lower in ("out", "and", "but")


@CUES.saying(reasons.joined)
def compared_to_site(mention: Mention) -> str | None:
    """My {bike} is older than *Ana's*.
    => "Bike" is compared with "Ana's".
    """
    if mention.sentences_back or mention.is_later:
        return None
    if mention.site.before.lower in words.COMPARERS or mention.site.after.lower == "of":
        return f"{mention.frame.role}, {mention.specifier}"
    return None


@CUES.saying(reasons.referent_of_subject)
def referent_of_pronoun(mention: Mention) -> str | None:
    """I found a {hat}. It is *yours*.
    => The subject "It" can refer to "hat".
    """
    role, verb, _, _ = mention.site.frame
    if role != "predicate" or mention.is_later:
        return None
    subject = syntax.subject_of(verb).lower
    if subject in words.PERSONAL_SUBJECTS or subject in ("it", "this", "that"):
        is_person = lexicon.noun_class(mention.lemma) == "person"
        return f"{subject}: {'person' if is_person else 'thing'}, {mention.noun.tag}"
    return None


@CUES.saying(reasons.nearness)
def short_answer(mention: Mention) -> str | None:
    """Any {eggs} in the fridge? // *Two*.
    => "Eggs" is in the question before.
    """
    if mention.sentences_back != 1 or len(mention.site.sentence.words) > 5:
        return None
    return f"{'question' if mention.noun.sentence.is_question else 'echo'}, {mention.specifier}"


@CUES
def suits_the_verb(mention: Mention) -> str | None:
    """We had {wine} and cheese, and I drank *some*."""
    role, governor, predicate, preposition = mention.site.frame
    if not syntax.is_verb(governor) or predicate == "be":
        return None
    slot = f"{preposition or role} of {lexicon.verb_class(predicate)}"
    return f"{lexicon.noun_class(mention.lemma)}, {slot}"


@CUES
def asked_for_by_the_speaker(mention: Mention) -> str | None:
    """What a speaker is after stays under discussion while the other asks for details.
    I want to hire a {van}. // Which town? // I need *one* in Leeds.
    """
    if not mention.turns_back:
        return None
    party = "other" if mention.turns_back % 2 else "same"
    return f"{party} speaker, {mention.noun.sentence.mood}, {mention.specifier}"


@CUES.saying(reasons.member_of_pair)
def first_or_second_of_a_pair(mention: Mention) -> str | None:
    """We sell {tea} and coffee in the shop, and the *former* costs less.
    => "Tea" is the first of the nouns that are joined.
    """
    form, noun = mention.site.form, mention.noun
    if form not in ("former", "latter") or mention.is_later:
        return None
    has_partner = noun.child("conj") is not NOTHING
    place = "first" if has_partner else "last" if noun.dep == "conj" else "unpaired"
    return f"{form}, {place}, {band(mention.rank, (0, 1, 3))} nouns back"
