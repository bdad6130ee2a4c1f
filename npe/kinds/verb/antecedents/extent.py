"""Where an antecedent verb phrase starts and ends."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.licensors import COMPARERS, Stranded
from npe.stages import Phrase
from npe.syntax import auxiliaries
from npe.syntax.clauses import Clause, asked_about
from npe.text.passage import NOTHING, Word

# These belong to the clause or to the talk, and not to the phrase that a gap repeats.
OUTSIDE_ARCS = ("cc", "conj", "intj", "parataxis", "dep")
OUTSIDE_WORDS = words.word_set("""
    too either also yet already though then please anyway anymore still ever before sir
""")
CLAUSE_ADVERBS = auxiliaries.NOT | {"still", "also", "already", "never"}
BREAKS = words.word_set(", ; : -- - ( ) . ? ! ... .. but")


def phrase_of(clause: Clause, site: Stranded) -> Phrase:
    head = clause.head
    first = head if head is clause.verb else _start_of_complement(clause)
    while syntax.is_hyphen(first.before):
        first = first.before.before
    last = head
    for word in head.sentence.words[head.i + 1 :]:
        if not _continues(clause, word, site):
            break
        last = word
    while last is not head and _dangles(last):
        last = last.before
    return Phrase(head, first, last)


def _start_of_complement(clause: Clause) -> Word:
    first = complement = clause.complement
    if complement is asked_about(clause.verb):
        return first
    # In "Was the door locked?" the parser may hang the subject from the complement.
    subject = complement.child(*syntax.SUBJECTS) if complement.dep == "acomp" else NOTHING
    limit = max(clause.verb.i, subject.i)
    while first.before.i > limit and complement in first.before.ancestors():
        first = first.before
    while first is not clause.head and first.lower in CLAUSE_ADVERBS:
        first = first.after
    return first


def _continues(clause: Clause, word: Word, site: Stranded) -> bool:
    if word.lower in BREAKS and not syntax.is_hyphen(word):
        return False
    if word.sentence is site.sentence and clause.head.i < site.word.i and _opens_site(word, site):
        return False
    path = [word, *word.ancestors()]
    if clause.verb not in path:
        return False
    branch = path[path.index(clause.verb) - 1]
    if branch.dep == "advcl" and branch is not clause.complement:
        # "Will you go if it rains? I will" keeps its condition; "I'd go if I could" does not.
        return word.sentence is not site.sentence and syntax.is_punctuation(site.after)
    return branch.dep not in OUTSIDE_ARCS


def _opens_site(word: Word, site: Stranded) -> bool:
    start = site.opener.after if site.opener is not NOTHING else site.chain[0]
    if site.opener.tag in ("IN", "CC", "WRB") or site.opener.lower in COMPARERS:
        start = site.opener
    return word.i >= start.i


def _dangles(word: Word) -> bool:
    is_outside = word.lower in OUTSIDE_WORDS and word.dep != "pobj"
    is_vocative = word.tag == "NNP" and word.before.lower in ("it", "that")
    is_mark = word.dep == "punct" and word.text != '"'
    return is_outside or is_vocative or is_mark or word.tag == "CC" or word.lower in words.ARTICLES
