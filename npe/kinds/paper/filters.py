"""The paper's syntactic filters. Each is evidence for a site, and any one is enough."""

from collections.abc import Sequence
from dataclasses import dataclass

from npe import syntax
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.rules import Rules
from npe.stages import Verdict

FINAL_WINDOW = 3
FINAL_CHECKS = ("verbal_argument", "before_preposition", "before_verb")
CHECKS = Rules[Remnant]()


@CHECKS
def verbal_argument(site: Remnant) -> bool:
    """She sold *six* that day."""
    arguments = ("nsubj", "nsubjpass", "dobj", "dative", "attr")
    return site.word.dep in arguments and syntax.is_verb(site.word.head)


@CHECKS
def before_punctuation(site: Remnant) -> bool:
    """The paper's final system leaves this check out.
    She sold *six*, my friend.
    """
    return site.after.dep == "punct"


@CHECKS
def before_preposition(site: Remnant) -> bool:
    """There are *two* in the hall."""
    return site.after.tag == "IN"


@CHECKS
def before_verb(site: Remnant) -> bool:
    """*Some* prefer physics."""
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
        reasons = [name for name in CHECKS.fire(site) if name in self.checks]
        if no_noun_in_window(site, self.window):
            reasons.insert(0, no_noun_in_window.__name__)
        return Verdict(1.0 if reasons else 0.0, reasons)
