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
    lol haha
""")
ASIDES = ("by the way", "by any chance", "to be honest", "as well", "for sure", "of course")
CLAUSE_ADVERBS = auxiliaries.NOT | words.word_set("still also already never just really both that")
BREAKS = words.word_set(", ; : -- - ( ) . ? ! ... .. but")


def phrase_of(clause: Clause, site: Stranded) -> Phrase:
    head = clause.head
    first = head if head is clause.verb else _start_of_complement(clause)
    while syntax.is_hyphen(first.before):
        first = first.before.before
    if (first.before.lower, first.lower) in (("all", "right"), ("too", "bad")):
        first = first.before
    last = head
    for word in head.sentence.words[head.i + 1 :]:
        if not _continues(clause, word, site):
            break
        last = word
    while last is not head and _dangles(last, first):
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


def is_aside(word: Word) -> bool:
    """Whether the word opens a remark such as *by the way*, or a tag such as *didn't he*."""
    if word is NOTHING:
        return False
    rest = [each.lower for each in (word, *word.following(3))]
    is_last = syntax.is_punctuation(word.after)
    if word.lower == "right" and is_last and word.sentence.is_question:
        return syntax.is_noun(word.before)
    is_tag = auxiliaries.family(word) != "" and rest[1:2] == ["n't"] and word.sentence.is_question
    if is_tag and word.after.after.tag == "PRP":
        return syntax.is_punctuation(word.after.after.after)
    return (
        f"{' '.join(rest)} ".startswith(tuple(f"{aside} " for aside in ASIDES))
        and "as" not in rest[2:3]
    )


def _continues(clause: Clause, word: Word, site: Stranded) -> bool:
    if (word.lower in BREAKS and not syntax.is_hyphen(word)) or is_aside(word):
        return False
    if word.sentence is site.sentence and clause.head.i < site.word.i and _opens_site(word, site):
        return False
    path = [word, *word.ancestors()]
    if clause.verb not in path:
        return False
    branch = path[path.index(clause.verb) - 1]
    if branch.dep == "advcl" and branch is not clause.complement:
        # A clause of condition, time or cause is left behind, but "too good to be true" is whole.
        is_infinitive = (
            branch.child("aux").lower == "to" or branch.child("mark", "advmod") is NOTHING
        )
        return (
            is_infinitive
            and word.sentence is not site.sentence
            and syntax.is_punctuation(site.after)
        )
    return branch.dep not in OUTSIDE_ARCS


def _opens_site(word: Word, site: Stranded) -> bool:
    start = site.opener.after if site.opener is not NOTHING else site.chain[0]
    if site.opener.tag in ("IN", "CC", "WRB") or site.opener.lower in COMPARERS:
        start = site.opener
    return word.i >= start.i


def _dangles(word: Word, first: Word) -> bool:
    is_outside = word.lower in OUTSIDE_WORDS and word.dep != "pobj" and word.before.lower != "since"
    is_vocative = word.tag == "NNP" and word.before.lower in ("it", "that")
    closes_quotation = word.text == '"' and '"' in word.sentence.text[first.start : word.start]
    is_mark = syntax.is_punctuation(word) and word.text not in "%$" and not closes_quotation
    return is_outside or is_vocative or is_mark or word.tag == "CC" or word.lower in words.ARTICLES
