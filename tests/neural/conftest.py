import pytest

from npe.neural.hub import model_folder
from npe.neural.vocabulary import Vocabulary


@pytest.fixture(scope="session")
def folder():
    """The real model, downloaded if need be."""
    pytest.importorskip("torch", reason="needs the extra neural")
    return model_folder(True)


@pytest.fixture(scope="session")
def vocabulary(folder):
    return Vocabulary(folder)
