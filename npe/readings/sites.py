"""The readings of a site, with or without the user's salience."""

from collections.abc import Iterable, Mapping

from npe.readings import TWO_STRATEGY, interpret, normalised
from npe.site import Reading
from npe.stages import Filler, L, Phrase, Ranking, Resolution

MIN_READING = 0.02


def readings_of(
    filler: Filler[L],
    site: Resolution[L],
    salience: Mapping[str, float] | None,
    model: tuple[float, float] | None = None,
) -> tuple[Reading, ...]:
    if salience is None:
        return _from_ranking(filler, site.licensor, site.ranking)
    return _from_salience(filler, site.licensor, site.antecedent, salience, model or TWO_STRATEGY)


def _from_ranking(filler: Filler[L], site: L, ranking: Ranking) -> tuple[Reading, ...]:
    """The ranker's distribution. The readings of one phrase share its probability evenly."""
    best, *others = ranking.choices
    weighted: list[tuple[str | None, float]] = []
    for phrase, _, probability in (best, *(c for c in others if c.probability >= MIN_READING)):
        if phrase:
            fills = filler.identical(site, phrase)
            weighted += [(fill, probability / len(fills)) for fill in fills]
        else:
            guessed = [(filler.conform(site, w, None), probability * p) for w, p in ranking.guesses]
            weighted += [*guessed, (None, max(0.0, probability - sum(p for _, p in guessed)))]
    merged = _merged(weighted)
    return _best_first(merged, normalised(list(merged.values())))


def _from_salience(
    filler: Filler[L],
    site: L,
    phrase: Phrase | None,
    salience: Mapping[str, float],
    model: tuple[float, float],
) -> tuple[Reading, ...]:
    """The model's β and ε applied to the antecedent's readings and those that `salience` names."""
    own = filler.identical(site, phrase) if phrase else []
    named = [filler.conform(site, " ".join(key.split()), phrase) for key in salience]
    weights = normalised([float(weight) for weight in salience.values()])
    prior = _merged([*((fill, 0.0) for fill in own), *zip(named, weights, strict=True)])
    identical = [not own or fill in own for fill in prior]
    return _best_first(prior, interpret(list(prior.values()), identical, *model))


def _merged(weighted: Iterable[tuple[str | None, float]]) -> dict[str | None, float]:
    """Fills that differ only in case or apostrophes are one reading, spelt as the first of them."""
    spellings: dict[str | None, str | None] = {}
    merged: dict[str | None, float] = {}
    for fill, weight in weighted:
        spelling = spellings.setdefault(fill and fill.casefold().replace("’", "'"), fill)
        merged[spelling] = merged.get(spelling, 0.0) + weight
    return merged


def _best_first(fills: Iterable[str | None], probabilities: Iterable[float]) -> tuple[Reading, ...]:
    return tuple(sorted(map(Reading, fills, probabilities), key=lambda r: -r.probability))
