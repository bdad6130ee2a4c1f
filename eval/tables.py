"""Reports and errors as text for a terminal."""

from collections.abc import Iterator, Mapping, Sequence

from eval import metrics
from eval.metrics import Outcome
from eval.report import STATISTICS, Comparison, Figures, Judged, Report

# Khullar, Antony and Shrivastava (2019), Table 2 and section 6.
PUBLISHED = {"detection": ["69.15", "85.53", "76.47"], "resolution": ["78.79", "63.41", "70.27"]}
PUBLISHED_NEGATIVES = (113, 132)
PUBLISHED_NOTE = "* Khullar, Antony and Shrivastava (2019), on their own test sentences."

SHORT_NAMES = {"precision": "P", "recall": "R", "f1": "F1"}
CONTEXT_CHARACTERS = 70


def render(report: Report) -> str:
    sections = [
        _heading(report),
        _overall(report),
        _negatives(report),
        _breakdown("category", {name: s.by_category for name, s in report.systems.items()}),
        _breakdown("source", {name: s.by_source for name, s in report.systems.items()}),
        *_calibration(report),
        _comparison(report.comparison) if report.comparison else "",
        PUBLISHED_NOTE if report.kind == "noun" else "",
    ]
    return "\n\n".join(filter(None, sections))


def table(rows: Sequence[Sequence[str]], labels: int = 1) -> str:
    """Aligned columns: the first `labels` to the left, and the figures to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if i < labels else cell.rjust(width)
            for i, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    )


def printable(text: str) -> str:
    """Data may hold line breaks and terminal escapes, which must show rather than act."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def _heading(report: Report) -> str:
    sites, texts = _count(report.sites, f"{report.kind} site"), _count(report.documents, "text")
    lines = [f"{report.data}: {sites} in {texts}"]
    if report.sites_given:
        lines.append("The gold sites were given, so this is resolution alone.")
    elif not report.exhaustive:
        lines.append("Not every site is labelled here, so false sites cannot be counted.")
    return "\n".join(map(printable, lines))


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _overall(report: Report) -> str:
    rows = [["measure", "system", "precision (95%)", "recall (95%)", "F1 (95%)"]]
    for measure in metrics.MEASURES:
        label = measure.replace("_", " ")
        scored = {
            name: s.overall[measure] for name, s in report.systems.items() if measure in s.overall
        }
        for name, figures in scored.items():
            rows.append([label, name, *(_with_interval(figures, s) for s in STATISTICS)])
        if scored and report.kind == "noun" and measure in PUBLISHED:
            rows.append([label, "published*", *(f"{x:15}" for x in PUBLISHED[measure])])
    return table(rows, labels=2)


def _with_interval(figures: Figures, statistic: str) -> str:
    interval = figures.intervals.get(statistic)
    spread = f"({interval[0]:.0f}-{interval[1]:.0f})" if interval else ""
    return f"{number(getattr(figures, statistic))} {spread:9}"


def _negatives(report: Report) -> str:
    counts = {
        name: (system.negatives_left_alone, report.negatives)
        for name, system in report.systems.items()
        if system.negatives_left_alone is not None and report.negatives
    }
    if not counts:
        return ""
    if report.kind == "noun":
        counts["published*"] = PUBLISHED_NEGATIVES
    rows = [[name, f"{a} of {b}", number(metrics.percent(a, b))] for name, (a, b) in counts.items()]
    return table([["texts without a site", "left alone", "%"], *rows])


def _breakdown(title: str, systems: Mapping[str, Mapping[str, Mapping[str, Figures]]]) -> str:
    groups = sorted({group for breakdown in systems.values() for group in breakdown})
    if len(groups) < 2:
        return ""
    rows = []
    for group in groups:
        for name, breakdown in systems.items():
            if group in breakdown:
                cells = _breakdown_cells(breakdown[group])
                rows.append([group, name, *cells.values()])
    return table([[title, "system", *cells], *rows], labels=2)


def _breakdown_cells(measures: Mapping[str, Figures]) -> dict[str, str]:
    """The first measure in full, and the F1 of the others."""
    (first, figures), *others = measures.items()
    cells = {"gold": str(figures.gold), f"{first} P": number(figures.precision)}
    cells |= {"R": number(figures.recall), "F1": number(figures.f1)}
    return cells | {f"{name.replace('_', ' ')} F1": number(other.f1) for name, other in others}


def _calibration(report: Report) -> Iterator[str]:
    for name, system in report.systems.items():
        if len(system.calibration) > 1:
            rows = [
                [
                    f"{b.low:.1f}-{b.high:.1f}",
                    str(b.sites),
                    *map(number, (b.mean_score, b.share_real)),
                ]
                for b in system.calibration
            ]
            header = [f"score ({name})", "sites", "mean score", "share real"]
            error = f"Expected calibration error: {system.calibration_error:.3f}"
            yield f"{table([header, *rows])}\n{error}"


def _comparison(comparison: Comparison) -> str:
    rows = [[f"{comparison.first} minus {comparison.second}", "difference", "95% interval", "p"]]
    for measure, test in comparison.measures.items():
        if test:
            label = f"{measure.replace('_', ' ')} {SHORT_NAMES[test.statistic]}"
            interval = "{:+.2f} to {:+.2f}".format(*test.interval)
            rows.append([label, f"{test.difference:+.2f}", interval, f"{test.p_value:.3f}"])
    return table(rows)


def errors(system: str, judged: Judged) -> Iterator[str]:
    """A line for each error: system, type, document, category, the site in context, answers."""
    for outcomes in judged:
        for outcome in outcomes:
            if error := _error_type(outcome):
                fields = [system, error, outcome.document.id, outcome.site.category or "unknown"]
                yield "\t".join(map(printable, [*fields, _in_context(outcome), *_answers(outcome)]))


def _error_type(outcome: Outcome) -> str | None:
    if not outcome.is_detected and not outcome.is_unsure:
        return "missed" if outcome.gold else "false"
    for error, measure in (("antecedent", metrics.resolution), ("class", metrics.exophoric_class)):
        counts = measure(outcome)
        if counts.right < max(counts.proposed, counts.gold):
            return error
    edits = metrics.rewrites(outcome)
    return "rewrite" if edits.right < edits.proposed else None


def _in_context(outcome: Outcome) -> str:
    text, start, end = outcome.document.text, outcome.site.start, outcome.site.end
    before = text[max(0, start - CONTEXT_CHARACTERS) : start]
    after = text[end : end + CONTEXT_CHARACTERS // 2]
    return f"{before}[{text[start:end]}]{after}".replace("\n\n", " // ")


def _answers(outcome: Outcome) -> tuple[str, str]:
    gold, predicted = outcome.gold, outcome.predicted
    if gold and predicted and predicted.edit and _error_type(outcome) == "rewrite":
        return (
            f"gold: {'/'.join(gold.accept or ['(leave)'])}",
            f"got: {predicted.edit.text.strip()}",
        )
    wanted = gold and ("/".join(outcome.document.heads(gold)) or f"({gold.exophoric or '?'})")
    got = predicted and (predicted.head or f"({predicted.exophoric or 'none'})")
    return f"gold: {wanted or '-'}", f"got: {got or '-'}"
