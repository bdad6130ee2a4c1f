"""Find English noun phrase ellipsis and say which noun is missing."""

from npe.api import find, find_all, load, resolve
from npe.errors import NpeError
from npe.integrations.pandas import show, to_frame
from npe.site import Antecedent, Edit, Reading, Site

__all__ = [
    "Antecedent",
    "Edit",
    "NpeError",
    "Reading",
    "Site",
    "find",
    "find_all",
    "load",
    "resolve",
    "show",
    "to_frame",
]
