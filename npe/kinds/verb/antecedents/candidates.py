"""The candidates for a verb site: each predicate within reach, or something outside the text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from npe import syntax
from npe.kinds.verb.antecedents.extent import phrase_of
from npe.kinds.verb.licensors import Stranded
from npe.stages import Candidate
from npe.syntax import clauses
from npe.syntax.clauses import Clause
from npe.text.passage import NOTHING, Sentence, Word

REACH = 350
MAX_PREDICATES = 25
WORDS_AHEAD = 15
COURTESIES = ("thank you", "thank god", "excuse me", "pardon me", "bless you")


def candidates(site: Stranded, scope: Sequence[Sentence]) -> list[Candidate]:
    """Predicates before the site, nearest first; then those after it in its sentence."""
    found = (*islice(clauses_before(site, scope), MAX_PREDICATES), *clauses_after(site))
    in_text = [Candidate(phrase_of(clause, site), syntax.lemma(clause.head)) for clause in found]
    return [*in_text, Candidate(None, "other")]


def clauses_before(site: Stranded, scope: Iterable[Sentence]) -> Iterator[Clause]:
    is_speech = syntax.is_quoted(site.word)
    return (c for c in _all_before(site, scope) if not (is_speech and _is_narration(c.verb, site)))


def _is_narration(verb: Word, site: Stranded) -> bool:
    """What a narrator says between two speeches goes unheard, unless it reports one."""
    is_reported = any(word.dep in ("ccomp", "xcomp") for word in (verb, *verb.ancestors()))
    return not (is_reported or syntax.is_quoted(verb) or verb.sentence is site.sentence)


def _all_before(site: Stranded, scope: Iterable[Sentence]) -> Iterator[Clause]:
    for sentence in scope:
        spoken = sentence.words[: site.chain[0].i if sentence is site.sentence else None]
        for clause in clauses_headed_by(spoken[::-1]):
            is_usable = site.category == "be" or not clauses.is_bare_adjective(clause.verb)
            is_usable &= not (_is_courtesy(clause.verb) or _is_free_relative(clause.verb))
            if is_usable and clause.verb not in site.chain:
                yield clause


def clauses_after(site: Stranded) -> Iterator[Clause]:
    return clauses_headed_by(site.last.following(WORDS_AHEAD))


def clauses_headed_by(spoken: Sequence[Word]) -> Iterator[Clause]:
    return (clause for word in spoken if (clause := clauses.headed_by(word)))


def _is_courtesy(verb: Word) -> bool:
    """*Thank* you; *excuse* me. These only look like verb phrases."""
    has_no_subject = verb.child(*syntax.SUBJECTS, "aux") is NOTHING
    return has_no_subject and f"{verb.lower} {verb.after.lower}" in COURTESIES


def _is_free_relative(verb: Word) -> bool:
    """Eat what you *cook*. Its object has moved out, so the phrase cannot be repeated alone."""
    moved = verb.child("dobj")
    return moved.lower in ("what", "whatever") and moved.i < verb.i and verb.dep == "ccomp"
