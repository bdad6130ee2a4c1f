"""Where the page shows a site's fill, also where `resolve` makes no edit."""

import re

from npe.english.words import BEFORE_A_NOUN
from npe.site import Edit, Site

# What stands between an auxiliary and its gap, as in "has not" and "did she?"
AFTER_AUXILIARY = re.compile(r"(?: (?:I|you|s?he|it|we|they)(?=(?: not)?[.,?!]))?(?: not\b)?")


def shown_edit(body: str, site: Site) -> Edit:
    if site.edit:
        return site.edit
    end = site.end
    if site.kind == "verb" and (rest := AFTER_AUXILIARY.match(body, end)):
        end = rest.end()
    if not site.antecedent:
        return Edit(end, end, site.exophoric or "unknown")
    fill = site.fill or site.antecedent.text
    word = re.split("['’]", site.text)[0]  # of "Mine's cold"
    form = word.lower()
    if site.kind == "one":
        replacement = f"other {fill}" if form == "others" else fill
    elif site.category != "noun_possessive" and BEFORE_A_NOUN.get(form, form) != form:
        replacement = f"{BEFORE_A_NOUN[form]} {fill}"
    else:
        return Edit(end, end, fill)
    return Edit(site.start, site.start + len(word), replacement)
