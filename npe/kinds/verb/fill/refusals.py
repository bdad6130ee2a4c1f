"""Where writing a verb phrase into its gap would give bad English, or change the sense."""

import re

from npe import syntax
from npe.english import inflect, words
from npe.kinds.refusals import Refusals
from npe.kinds.verb.antecedents.extent import OUTSIDE_WORDS, is_aside
from npe.kinds.verb.fill import person, polarity
from npe.kinds.verb.fill.constructions import CONSTRUCTIONS
from npe.kinds.verb.fill.proposal import Proposal
from npe.kinds.verb.fill.shortening import WH_TAGS, is_future, repeated
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING, Word

MAX_WORDS = 8
MAX_SENTENCES_BACK = 4
PLAIN_WORDS = re.compile(r"(?:[\w '$%&-]|[.,:](?=\w))+")
MAY_FOLLOW = words.word_set("""
    too either also though yet now then anymore but and or if because when unless until so although
    actually indeed unfortunately sometimes occasionally usually before today even
""")
OBJECT_ARCS = ("dobj", "attr", "acomp", "xcomp")
OBJECT_FORMS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them", "you": "you"}


REFUSALS = Refusals[Proposal](CONSTRUCTIONS)


@REFUSALS("Words after the gap may contrast with part of the phrase.")
def remnant_follows(proposal: Proposal) -> bool:
    """Have you {driven} here? I *have* in India. Not: have you {driven} here? I *have*."""
    after = proposal.site.after
    starts_clause = after.lower in auxiliaries.SUBJECT_PRONOUNS and after.dep in syntax.SUBJECTS
    is_duration = after.lower == "for" and proposal.site.form == "been"
    is_number = after.tag == "IN" and after.after.text[:1] in "+0123456789"  # Call us at 555-0100.
    if is_duration or (is_number and proposal.site.category == "modal"):
        return False
    return not (syntax.is_punctuation(after) or starts_clause or after.lower in MAY_FOLLOW)


@REFUSALS("The phrase is said later in the sentence.")
def phrase_said_later(proposal: Proposal) -> bool:
    """If you *can*, {come} early."""
    return proposal.predicate.is_later


@REFUSALS("The auxiliary does not answer the question that was asked.")
def auxiliary_does_not_fit(proposal: Proposal) -> bool:
    """Would you {like} tea? I *do*.
    Would you like to {cancel}? I *do*.
    Do you want to {stay}? I *would*.
    Not: do you {like} tea? I *do*.
    """
    site, predicate = proposal.site, proposal.predicate
    clause = predicate.clause
    opening = clause.verb.sentence.first_word
    if site.subject is NOTHING or not (opening.sentence.is_question or auxiliaries.family(opening)):
        return False
    wish = clause.verb.head if clause.verb.dep in ("xcomp", "ccomp") else NOTHING
    is_wished = wish.lower in ("like", "want") or clause.verb.before.lower == "wanna"
    if is_wished and site.form in ("do", "would"):
        return True  # The answer is about the wish, and not about what is wished.
    if clause.operator == "would" and predicate.lemma == "like":
        return site.form != "would"
    is_modal = auxiliaries.FAMILIES.get(clause.operator) == "modal" and clause.is_inverted
    return is_modal and site.form in ("do", "does") and site.opener.lower != "if"


@REFUSALS("The phrase holds a gap of its own, which was left open.")
def gap_in_the_phrase(proposal: Proposal) -> bool:
    """Ana baked pies. Did Ben {bake} two? He *didn't*."""
    sites = [other.licensor.word for other in proposal.others if other.antecedent]
    unfilled = (word for word in proposal.written if word not in proposal.filled)
    return any(word in sites or _may_lack_its_noun(word) for word in unfilled)


def _may_lack_its_noun(word: Word) -> bool:
    is_counting = word.text.isalpha() and word.dep in ("dobj", "attr", "pobj")
    return is_counting and syntax.is_headless(word) and word.after.lower != "than"


@REFUSALS("The verb's form in this gap is in doubt.")
def unknown_form(proposal: Proposal) -> bool:
    """Did it {worsk}? It *has*."""
    verb = proposal.predicate.clause.verb
    return (
        verb is proposal.phrase.head
        and syntax.is_verb(verb)
        and not inflect.is_known_verb(verb.lower)
    )


@REFUSALS("The phrase would have to change its voice or form.")
def change_of_voice(proposal: Proposal) -> bool:
    """Did you {mend} it? It *was*.
    It should be {mended}, and I *will*.
    """
    site, predicate = proposal.site, proposal.predicate
    if site.category == "be" and is_future(predicate.clause):
        return False
    is_passive = predicate.clause.shape == "passive" and site.category != "be"
    return predicate.fit == "wrong form" or (is_passive and not predicate.shares_subject)


@REFUSALS('Possessive "have" or "have got" does not fit this auxiliary.')
def possessive_have(proposal: Proposal) -> bool:
    """Do you {have} a pen? I *have*.
    Have you {got} a pen? I *do*.
    """
    site, predicate = proposal.site, proposal.predicate
    clause = predicate.clause
    if site.category == "have":
        return predicate.lemma == "have" and clause.shape != "perfect"
    is_past = clause.operator == "did" and site.form != "do"
    return clause.verb.lower in ("got", "gon") and site.category != "be" and not is_past


@REFUSALS('It is unclear who "I", "we" or "you" would be in the gap.')
def uncertain_person(proposal: Proposal) -> bool:
    """She may have called me, or us.
    Did she {call} you? // She *did*.
    Not: do you {love} me? // I *do*.
    """
    return not person.is_certain(proposal.predicate, proposal.written)


@REFUSALS("Under the new subject, a pronoun of the phrase has two readings.")
def pronoun_under_a_new_subject(proposal: Proposal) -> bool:
    """The job may be hers, or his.
    Ana {loves} her job and Ben *does* too.
    """
    site, predicate = proposal.site, proposal.predicate
    if predicate.shares_subject:
        return False
    if any(w.tag == "PRP$" or w.lower.endswith(("self", "selves")) for w in proposal.written):
        return True
    # "I like him and he does too" would need "himself".
    said = {form for word in proposal.written for form in (word.lower, person.swapped(word))}
    return OBJECT_FORMS.get(site.subject.lower, "") in said


@REFUSALS("The predicate noun and the new subject differ in number.")
def predicate_noun_of_another_number(proposal: Proposal) -> bool:
    """Are they {doctors}? She *is*. Not: are they {doctors}? They *are*."""
    site, predicate, phrase = proposal.site, proposal.predicate, proposal.phrase
    if not syntax.is_noun(phrase.head) or predicate.shares_subject:
        return False
    is_plural = site.subject.lower in ("we", "they") or syntax.is_plural(site.subject)
    return is_plural != syntax.is_plural(phrase.head)


@REFUSALS("A word of the phrase does not fit the polarity of this clause.")
def polarity_item(proposal: Proposal) -> bool:
    """Do you {know} much about it? I *do*.
    Do you {want} some tea? I *don't*.
    Not: have you {seen} anyone? I *haven't*.
    """
    return any(polarity.is_unfit(word, proposal.site) for word in proposal.written)


@REFUSALS("The object of the antecedent stands outside its phrase.")
def moved_object(proposal: Proposal) -> bool:
    """What did you {break}? I *didn't*.
    The vase that I {broke} was cheap. You *did*?
    """
    verb = proposal.predicate.clause.verb
    while verb.dep == "xcomp":
        verb = verb.head
    arcs = ("dobj", "attr", "ccomp") if len(proposal.phrase.words) == 1 else ("dobj", "attr")
    is_fronted = any(child.i < verb.i and child.dep in arcs for child in verb.children)
    has_object = any(child.i > verb.i and child.dep in OBJECT_ARCS for child in verb.children)
    is_relative = verb.dep == "relcl" and verb.child(*syntax.SUBJECTS).tag not in ("WP", "WDT")
    return (is_fronted or is_relative) and not has_object


@REFUSALS("The antecedent is one of several coordinated verbs.")
def coordinated_verbs(proposal: Proposal) -> bool:
    """Did you {wash} and dry the plates? I *did*."""
    site, predicate = proposal.site, proposal.predicate
    verb = predicate.clause.verb
    if verb.dep == "conj" and verb.child(*syntax.SUBJECTS, "aux") is NOTHING:
        return True
    partner = verb.child("conj")
    is_apart = partner in (site.head, *site.auxiliary.ancestors())
    return syntax.is_verb(partner) and not is_apart and partner.child(*syntax.SUBJECTS) is NOTHING


@REFUSALS("The phrase is long, or holds a quotation or other marks.")
def unwieldy_phrase(proposal: Proposal) -> bool:
    """The phrase is long, or holds a quotation or other marks.
    Did he {sing} "Yesterday" twice? He *did*.
    """
    first, last = proposal.written[0], proposal.written[-1]
    text = first.sentence.text[first.start : last.end]
    return len(proposal.written) > MAX_WORDS or not PLAIN_WORDS.fullmatch(text)


@REFUSALS("It is unclear where the antecedent phrase ends.")
def unfinished_phrase(proposal: Proposal) -> bool:
    """The phrase breaks off, or its sentence runs on where the parse has it end.
    Did you {talk} to -- I *did*.
    """
    site, predicate, phrase = proposal.site, proposal.predicate, proposal.phrase
    if repeated(predicate, phrase).pro_form:
        return False
    last, after = phrase.last, phrase.last.after
    is_stranded = last.tag == "IN" or (last is not phrase.head and auxiliaries.family(last))
    has_wh_word = any(word.tag in WH_TAGS for word in phrase.words)
    is_open = last.tag in ("TO", "PRP$") or (is_stranded and not has_wh_word)
    if is_open and last not in proposal.filled:
        return True
    is_closed = syntax.is_punctuation(after) or after.tag in ("CC", "WRB") or after.dep == "mark"
    is_closed |= is_aside(after)
    return not (is_closed or after.lower in OUTSIDE_WORDS or after in (site.opener, site.subject))


@REFUSALS("The speaker breaks off, and may have meant to go on.")
def speaker_breaks_off(proposal: Proposal) -> bool:
    """The speaker may have meant to go on.
    I wanted to {stay}, but I *couldn't* --
    """
    site = proposal.site
    is_cut = site.after.text.startswith("-") or (
        site.after.text.startswith("..") and site.category == "to"
    )
    return is_cut and syntax.is_punctuation(site.after.after)


@REFUSALS("The antecedent lies too far back.")
def distant_antecedent(proposal: Proposal) -> bool:
    """Can you {swim}? What? Sorry. Pardon? Again? Oh. I *can*. Not: can you {swim}? I *can*."""
    return proposal.predicate.sentences_back > MAX_SENTENCES_BACK


@REFUSALS("The phrase is in reported speech, whose pronouns would have to change.")
def reported_speech(proposal: Proposal) -> bool:
    """Ana asked if she could {help} him. "You *can*," he said.
    Not: Ana asked if she could {help}. "You *can*," he said.
    """
    is_quoted_reply = syntax.is_quoted(proposal.site.word)
    has_pronoun = any(word.lower in ("him", "her", "his", "them") for word in proposal.written)
    return is_quoted_reply and has_pronoun and not syntax.is_quoted(proposal.phrase.head)
