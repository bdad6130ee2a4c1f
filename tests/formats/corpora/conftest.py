import re
from typing import NamedTuple

import pytest

from npe import Edit, Site
from npe.formats import registry
from npe.formats.document import Record
from npe.formats.files.sources import Source
from npe.formats.options import ReadOptions
from npe.text.verbatim import verbatim_spans


class Read(NamedTuple):
    records: list
    faults: list

    @property
    def document(self):
        [record] = self.records
        assert self.faults == []
        return record.document

    @property
    def text(self):
        return self.document.text

    def site(self, word, fill=""):
        """A site at the last such word, with the offsets that users get."""
        return self.document.as_saved(sites_at(self.document, re.escape(word), fill)[-1])

    def labels(self, word):
        return self.document.labels_at(self.text.index(word))

    def filled(self, pattern="six", fill=" pies", replacing=False):
        """The file with a fill at each match that is not protected."""
        return "".join(
            record.rewrite(sites_at(record.document, pattern, fill, replacing))
            for record in self.records
        )


def sites_at(document, pattern, fill, replacing=False):
    protected = verbatim_spans(document.text, document.request.protected)
    sites = []
    for found in re.finditer(pattern, document.text):
        is_free = not any(found.start() in span for span in protected)
        edit = Edit(found.start() if replacing else found.end(), found.end(), fill)
        facts = (found[0], None, None, fill, 1, (), (), edit if is_free else None)
        sites.append(Site("noun", "cardinal", *found.span(), *facts))
    return sites


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")

    def read(name, content, **options):
        path = folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        parts = list(registry.read(Source(path), ReadOptions(**options)))
        faults = [part.fault for part in parts if not isinstance(part, Record) and part.fault]
        return Read([part for part in parts if isinstance(part, Record)], faults)

    return read
