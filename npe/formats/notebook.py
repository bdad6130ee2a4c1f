"""Results that a notebook shows as the HTML report does."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from npe.request import Request
from npe.site import Site


class Sites(list[Site]):
    """A list of sites that remembers their text, so as to show them in it."""

    def __init__(self, sites: Iterable[Site], request: Request) -> None:
        super().__init__(sites)
        self._request = request

    def _repr_html_(self) -> str:
        from npe.formats.document import Document
        from npe.formats.excerpts import Tagged
        from npe.formats.page import fragment

        in_order = sorted(self, key=lambda site: site.start)
        return fragment([Tagged(Document(self._request, None, None), in_order)])


@dataclass(frozen=True)
class Report:
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return self.html
