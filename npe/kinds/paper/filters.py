"""The paper's syntactic filters. Each is evidence for a site, and any one is enough."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from npe import syntax
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.rules import Rules
from npe.scoring.statements import state_all
from npe.stages import Verdict

FINAL_WINDOW = 3
FINAL_CHECKS = ("verbal_argument", "before_preposition", "before_verb")
CHECKS = Rules[Remnant]()


@CHECKS.saying("{word} is an argument of the verb {word.head}.")
def verbal_argument(site: Remnant) -> bool:
    """She sold *six* that day.
    => "Six" is an argument of the verb "sold".
    """
    arguments = ("nsubj", "nsubjpass", "dobj", "dative", "attr")
    return site.word.dep in arguments and syntax.is_verb(site.word.head)


@CHECKS.saying("A punctuation mark follows {word}.")
def before_punctuation(site: Remnant) -> bool:
    """The paper's final system leaves this check out.
    She sold *six*, my friend.
    => A punctuation mark follows "six".
    """
    return site.after.dep == "punct"


@CHECKS.saying("The preposition {after} follows {word}.")
def before_preposition(site: Remnant) -> bool:
    """There are *two* in the hall.
    => The preposition "in" follows "two".
    """
    return site.after.tag == "IN"


@CHECKS.saying("The verb {after} follows {word}.")
def before_verb(site: Remnant) -> bool:
    """*Some* prefer physics.
    => The verb "prefer" follows "Some".
    """
    return syntax.is_verb(site.after)


def no_noun_in_window(site: Remnant, window: int) -> bool:
    """She sold *six* and then left."""
    return not any(map(syntax.is_noun, site.word.following(window)))


@dataclass(frozen=True)
class PaperDetector:
    window: int
    checks: Sequence[str]

    def judge(self, licensors: Sequence[Remnant]) -> list[Verdict]:
        return [self._judge(site) for site in licensors]

    def _judge(self, site: Remnant) -> Verdict:
        reasons = [CHECKS.reasons[name] for name in CHECKS.fire(site) if name in self.checks]
        if no_noun_in_window(site, self.window):
            reasons.insert(0, f"No noun follows {{word}} within a window of {self.window}.")
        return Verdict(1.0 if reasons else 0.0, partial(state_all, reasons, site))
