"""The build hook, with stand-ins for its build-only dependencies and so for the network."""

import json
import runpy
import sys
import time
import tomllib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

ROOT = Path(__file__).parents[1]
HOOK = ROOT / "hatch_build.py"
FILES = ["config.cfg", "tokenizer", "tok2vec/model", "tagger/model", "parser/model", "LICENSE"]


def write_model(folder, name="core_web_sm", version="3.8.0", files=FILES):
    pipeline = folder / "site-packages" / f"en_{name}-{version}"
    for file in (*files, "meta.json"):
        (pipeline / file).parent.mkdir(parents=True, exist_ok=True)
        (pipeline / file).write_text(json.dumps({"lang": "en", "name": name, "version": version}))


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
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    hook = runpy.run_path(str(HOOK))

    def serve(digest=hook["SHA256"], failures=0):
        def respond(client, url, folder):
            write_model(folder)
            if download.call_count <= failures:
                raise RuntimeError("connection reset")
            return bytes.fromhex(digest), b""

        download.side_effect = respond

    def build():
        data = {"artifacts": []}
        hook["BundleModel"]().initialize("standard", data)
        return data["artifacts"]

    def files():
        return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}

    return SimpleNamespace(build=build, download=download, files=files, root=root, serve=serve)


BUNDLED = {f"npe/en_core_web_sm/{name}" for name in (*FILES, "meta.json")}


def test_the_model_is_fetched_once_and_shipped_with_its_licence(project):
    project.serve()
    assert project.build() == project.build() == ["/npe/en_core_web_sm"]
    assert project.files() == BUNDLED
    assert project.download.call_count == 1


def test_a_broken_download_is_tried_again(project):
    project.serve(failures=2)
    project.build()
    assert (project.files(), project.download.call_count) == (BUNDLED, 3)


def test_a_failed_download_says_how_to_use_a_local_copy(project):
    project.download.side_effect = RuntimeError("no route")
    with pytest.raises(SystemExit, match=r"cannot fetch .*no route.* Set NPE_MODEL_DIR to"):
        project.build()
    assert project.files() == set()


def test_a_wrong_checksum_leaves_no_model(project):
    project.serve("00" * 32)
    with pytest.raises(SystemExit, match=r"has the checksum 0{64}, not"):
        project.build()
    assert project.files() == set()


def test_a_local_copy_needs_no_download(project, tmp_path, monkeypatch):
    write_model(tmp_path / "copy", name="core_web_lg")
    write_model(tmp_path / "copy")
    monkeypatch.setenv("NPE_MODEL_DIR", str(tmp_path / "copy"))
    project.build()
    assert project.files() == BUNDLED
    assert "core_web_sm" in (project.root / "npe/en_core_web_sm/meta.json").read_text()
    project.download.assert_not_called()


@pytest.mark.parametrize(
    "wrong", [None, {"name": "core_web_md"}, {"version": "3.7.1"}, {"files": ["config.cfg"]}]
)
def test_a_local_copy_must_be_the_right_pipeline(project, tmp_path, monkeypatch, wrong):
    if wrong:
        write_model(tmp_path / "copy", **wrong)
    monkeypatch.setenv("NPE_MODEL_DIR", str(tmp_path / "copy"))
    with pytest.raises(SystemExit, match=r"copy holds no whole copy of en_core_web_sm-3\.8\.0"):
        project.build()
    assert project.files() == set()


def test_a_damaged_model_in_the_source_tree_is_not_shipped(project):
    project.serve()
    project.build()
    (project.root / "npe/en_core_web_sm/parser/model").unlink()
    with pytest.raises(SystemExit, match="Delete it and build again"):
        project.build()


@pytest.mark.parametrize(
    ("licence", "words"),
    [("MIT", "ExplosionAI"), ("Apache-2.0", "all-MiniLM-L6-v2"), ("WordNet", "Princeton")],
)
def test_the_metadata_has_the_licence_of_all_that_is_bundled(licence, words):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    files = [path for pattern in project["license-files"] for path in ROOT.glob(pattern)]
    assert licence in project["license"]
    assert any(words in path.read_text("utf-8") for path in files)
