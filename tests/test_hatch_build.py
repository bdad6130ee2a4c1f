"""The build hook, with stand-ins for its build-only dependencies and so for the network."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

HOOK = Path(__file__).parents[1] / "hatch_build.py"


def write_model(folder):
    pipeline = folder / "site-packages" / "en_core_web_sm-3.8.0"
    pipeline.mkdir(parents=True)
    (pipeline / "config.cfg").write_text("[nlp]")
    (pipeline / "LICENSE").write_text("MIT")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A source tree to `build`, and the `download` that the hook will call."""
    root = tmp_path / "project"
    root.joinpath("npe").mkdir(parents=True)
    download, rattler = AsyncMock(), Mock()
    rattler.package_streaming.download_and_extract = download
    interface = Mock(BuildHookInterface=type("Hook", (), {"root": str(root)}))
    monkeypatch.setitem(sys.modules, "rattler", rattler)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    monkeypatch.delenv("NPE_MODEL_DIR", raising=False)
    hook = runpy.run_path(str(HOOK))

    def serve(digest=hook["SHA256"]):
        download.side_effect = lambda _, url, to: write_model(to) or (bytes.fromhex(digest), b"")

    def build():
        data = {"artifacts": []}
        hook["BundleModel"]().initialize("standard", data)
        return data["artifacts"]

    def files():
        return sorted(path.relative_to(root).as_posix() for path in root.rglob("*"))

    return SimpleNamespace(build=build, download=download, files=files, serve=serve)


BUNDLED = ["npe", *(f"npe/en_core_web_sm{name}" for name in ("", "/LICENSE", "/config.cfg"))]


def test_the_model_is_fetched_once_and_shipped_with_its_licence(project):
    project.serve()
    assert project.build() == project.build() == ["/npe/en_core_web_sm"]
    assert project.files() == BUNDLED
    assert project.download.call_count == 1


def test_a_failed_download_says_how_to_use_a_local_copy(project):
    project.download.side_effect = RuntimeError("no route")
    with pytest.raises(SystemExit, match=r"cannot fetch .*no route.* Set NPE_MODEL_DIR to"):
        project.build()
    assert project.files() == ["npe"]


def test_a_wrong_checksum_leaves_no_model(project):
    project.serve("00" * 32)
    with pytest.raises(SystemExit, match=r"has the checksum 0{64}, not"):
        project.build()
    assert project.files() == ["npe"]


def test_a_local_copy_needs_no_download(project, tmp_path, monkeypatch):
    write_model(tmp_path / "copy")
    monkeypatch.setenv("NPE_MODEL_DIR", str(tmp_path / "copy"))
    project.build()
    assert project.files() == BUNDLED
    project.download.assert_not_called()


def test_a_local_copy_must_hold_a_pipeline(project, tmp_path, monkeypatch):
    monkeypatch.setenv("NPE_MODEL_DIR", str(tmp_path / "missing"))
    with pytest.raises(SystemExit, match="missing holds no spaCy pipeline"):
        project.build()
