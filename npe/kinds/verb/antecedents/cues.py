"""Cues that a predicate is the one that a stranded auxiliary repeats."""

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.verb.antecedents import reasons
from npe.kinds.verb.antecedents.predicates import FRAMING, Predicate
from npe.scoring.rules import Rules, band
from npe.syntax import auxiliaries, clauses
from npe.text.passage import NOTHING, Word

CUES = Rules[Predicate]()

DEGREE_WORDS = words.word_set("as more less same so")


def place(predicate: Predicate) -> str:
    if predicate.is_later:
        return "later"
    if not predicate.sentences_back:
        return "above" if predicate.contains_site else "here"
    return "last sentence" if predicate.sentences_back == 1 else "earlier"


def link(predicate: Predicate) -> str:
    """The word that opens the site's clause, if it is one that relates clauses."""
    opener = predicate.site.opener
    if syntax.is_verb(opener):
        return "a verb"
    return opener.lower if opener.tag in ("IN", "CC", "WRB") or opener.lower == "way" else "nothing"


@CUES.saying(reasons.nearness)
def recency(predicate: Predicate) -> list[str]:
    """I called, then I {wrote}, and she *did* too.
    => "Wrote" is the nearest predicate before the gap.
    """
    if predicate.is_later:
        return [f"later, {band(predicate.rank, (0, 1))}", f"later, after {link(predicate)}"]
    sentences = band(predicate.sentences_back, (0, 1, 2, 3, 5))
    return [
        f"{band(predicate.rank, (0, 1, 2, 3, 4, 6, 9))} verbs back",
        f"{sentences} sentences back",
        f"{band(predicate.statements_back, (0, 1, 2))} statements back",
        f"{band(predicate.statements_back, (0, 1))} statements back, {predicate.clause.verb.dep}",
        f"{band(predicate.turns_back, (0, 1, 2, 3))} turns back",
        f"{place(predicate)}, after {link(predicate)}",
        f"{place(predicate)}, site at {band(predicate.site.chain[0].i, (1, 3, 6))}",
    ]


@CUES.saying(reasons.auxiliary_matches)
def auxiliary_fits(predicate: Predicate) -> list[str]:
    """Can you {swim}? // I *can*.
    => "Swim" follows the same auxiliary, "Can".
    """
    site, clause = predicate.site, predicate.clause
    return [
        predicate.fit,
        f"{predicate.fit}, {band(predicate.rank_of_fit, (0, 1, 2))} nearer",
        f"{predicate.fit}, {place(predicate)}",
        f"{site.form} for {clause.operator}",
        f"family {auxiliaries.FAMILIES.get(clause.operator)}",
        f"{clause.shape}, {clause.head.tag}",
        clause.shape,
    ]


@CUES.saying(reasons.auxiliary_matches)
def tense(predicate: Predicate) -> str:
    """She {left} before he *did*.
    => "Left" is in the past tense, like "did".
    """
    ours = auxiliaries.full_form(predicate.site.chain[0]) in auxiliaries.PAST
    return "same" if ours == (predicate.clause.operator in auxiliaries.PAST) else "different"


@CUES.saying(reasons.subject_matches)
def subject_matches(predicate: Predicate) -> list[str]:
    """Did you {call}? // I *did*.
    => The subject of "call", "you", becomes "I" as the speaker changes.
    """
    relation = predicate.subjects
    contrast = predicate.site.is_comparative or predicate.site.after.lower in ("too", "either")
    return [
        relation,
        f"{relation}, {predicate.fit}",
        f"{relation}, {place(predicate)}",
        f"{relation}, {'contrast' if contrast or predicate.site.is_inverted else 'plain'}",
        f"{_pronoun(predicate.site.subject)} for {_pronoun(predicate.clause.subject)}",
    ]


@CUES.saying(reasons.was_asked)
def answers_question(predicate: Predicate) -> list[str]:
    """Have you {eaten} what I left? // I *have*.
    => "Eaten what I left" is a predicate of the question just before.
    """
    clause = predicate.clause
    if not clause.verb.sentence.is_question or not predicate.sentences_back:
        return []
    order = "inverted" if clause.is_inverted else clause.verb.dep
    return [place(predicate), order, f"{order}, {predicate.fit}"]


@CUES.saying("{phrase} is negated, as the gap is.", "not for not, additive")
def polarity(predicate: Predicate) -> str:
    """I don't {smoke}. // I *don't* either.
    => "Smoke" is negated, as the gap is.
    """
    site = predicate.site
    pair = " for ".join("not" if side.is_negated else "so" for side in (site, predicate.clause))
    is_additive = site.after.lower in ("too", "either") or site.before.lower in ("neither", "nor")
    return f"{pair}, additive" if is_additive else pair


@CUES.saying(reasons.main_clause)
def clause_role(predicate: Predicate) -> list[str]:
    """She {left} when it rained. I *did* too.
    => "Left" is the predicate of a main clause.
    """
    verb = predicate.clause.verb
    marker = verb.child("mark").lower
    found = [verb.dep, f"{verb.dep}, {place(predicate)}", f"{verb.dep}, {predicate.fit}"]
    return [*found, f"after {marker}"] if marker else found


@CUES
def verb_is(predicate: Predicate) -> list[str]:
    """Verbs that only frame another are seldom repeated.
    Against: I {think} she left. He *did* too.
    """
    clause = predicate.clause
    takes = clause.head.child("xcomp", "ccomp", "dobj", "prep").dep
    return [
        f"{'framing' if predicate.lemma in FRAMING else 'plain'} with {takes}",
        f"a word of {lexicon.verb_class(predicate.lemma)} with {takes}",
        f"with {takes}",
        f"with {takes}, {predicate.fit}",
    ]


@CUES.saying("{phrase} is the complement of the same verb, {site.before}.", "the same verb")
def complement_of(predicate: Predicate) -> list[str]:
    """I want to {stay}. // I want *to* too.
    => "Stay" is the complement of the same verb, "want".
    """
    verb = predicate.clause.verb
    if verb.dep not in ("xcomp", "ccomp"):
        return []
    governor = syntax.lemma(verb.head)
    found = [
        f"{lexicon.verb_class(governor)} as {verb.dep}",
        f"{verb.dep} for {predicate.site.form}",
    ]
    if governor == syntax.lemma(predicate.site.before):
        found.append("the same verb")
    return found


@CUES.saying(reasons.governs_site)
def encloses_site(predicate: Predicate) -> list[str]:
    """{Come} if you *can*.
    => The gap's "if" clause depends on "Come".
    Against: I {think} I *can*.
    """
    site, verb = predicate.site, predicate.clause.verb
    if verb is site.before or verb is site.opener:
        return ["directly"]
    if not predicate.contains_site:
        return []
    path = [site.auxiliary, *site.auxiliary.ancestors()]
    depth = path.index(verb)
    branch = path[depth - 1]
    return [branch.dep, f"{branch.dep} after {link(predicate)}", f"{band(depth, (1, 2, 3))} up"]


@CUES
def reports_site(predicate: Predicate) -> str | None:
    """Against: he {told} her that he *had*."""
    site, head = predicate.site, predicate.clause.head
    if predicate.sentences_back or not 0 <= site.opener.i - head.i <= 2:
        return None
    between = site.sentence.words[head.i + 1 : site.opener.i + 1]
    if not all(word.tag == "PRP" or word.lower in ("that", "if", "how", "why") for word in between):
        return None
    return lexicon.verb_class(predicate.lemma) if site.opener.lower == "if" else "as a statement"


@CUES.saying(reasons.governs_site)
def compared(predicate: Predicate) -> list[str]:
    """She {runs} faster than he *does*."""
    if not predicate.site.is_comparative:
        return []
    found = [place(predicate), f"{predicate.fit}, {band(predicate.rank_of_fit, (0, 1))} nearer"]
    head = predicate.clause.head
    if head.tag == "JJR" or head.before.lower in DEGREE_WORDS:
        found.append("graded")
    return found


@CUES
def parenthetical(predicate: Predicate) -> bool:
    """Against: "Go," she {said}. I *did*."""
    verb = predicate.clause.verb
    is_bare = all(child.i < verb.i or child.dep == "punct" for child in verb.children)
    quoted = verb.child("ccomp")
    return is_bare and (verb.dep == "parataxis" or quoted is not NOTHING)


@CUES
def echoed_on_the_way(predicate: Predicate) -> str | None:
    """You {called}, didn't you? // I *did*."""
    site, verb = predicate.site, predicate.clause.verb
    if not predicate.sentences_back:
        return None
    for word in verb.sentence.words[verb.i + 1 :]:
        if auxiliaries.family(word) == site.category and word.before.text == ",":
            return verb.dep
    return None


@CUES
def framing(predicate: Predicate) -> str | None:
    """Against: it will rain. I don't {think} it *will*."""
    return place(predicate) if predicate.is_framing else None


@CUES
def holds_a_gap(predicate: Predicate) -> bool:
    """Such a clause points back itself.
    Against: I {want} to. // I *do* too.
    """
    head = predicate.clause.head
    inner = head.child("ccomp", "xcomp")
    is_stranded = bool(auxiliaries.family(inner)) and clauses.headed_by(inner) is None
    ends_early = head.after.lower in ("to", "so") and syntax.is_punctuation(head.after.after)
    return is_stranded or ends_early


@CUES.saying("{phrase} and the gap are both in quoted speech.", "both speech")
def speech_and_narration(predicate: Predicate) -> str | None:
    """ "You {knew}," she said, rising. "I *did*," he said.
    => "Knew" and the gap are both in quoted speech.
    """
    ours, theirs = syntax.is_quoted(predicate.site.word), syntax.is_quoted(predicate.clause.verb)
    if ours == theirs:
        return "both speech" if ours else None
    return "narration" if ours else "speech"


@CUES
def inside_a_wh_clause(predicate: Predicate) -> bool:
    """Against: you should eat the food that you {cook}. // I *do*."""
    verb = predicate.clause.verb
    has_moved_object = verb.child("dobj").tag in ("WP", "WDT") and verb.child("dobj").i < verb.i
    return verb.dep != "ROOT" and (has_moved_object or verb.dep == "relcl")


@CUES
def clause_is_parallel(predicate: Predicate) -> list[str]:
    """A contrast looks inside the other clause.
    He said he would {write}, but he never *did*.
    """
    verb = predicate.clause.verb
    depth = band(sum(map(syntax.is_verb, verb.ancestors())), (0, 1, 2))
    ours = "embedded" if link(predicate) == "a verb" else link(predicate)
    return [f"{depth} deep, {place(predicate)}", f"{verb.dep} for {ours}"]


def _pronoun(subject: Word) -> str:
    return subject.lower if subject.tag in ("PRP", "EX", "DT") else subject.tag
