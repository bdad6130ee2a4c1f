"""Getting the model, and saying why not."""

import os
import subprocess
import sys

import pytest

import npe
from npe.neural import hub


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(hub, "find_spec", lambda name: None)
    with pytest.raises(npe.NpeError, match=r'pip install "\.\[neural\]"'):
        hub.model_folder(True)


def test_the_default_tier_imports_none_of_it():
    code = "import npe, sys; npe.find('She baked ten pies and sold six.'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "npe.pipeline" in modules
    assert not {"npe.neural", "transformers"} & set(modules)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", None, "lacks config.json"),
        ("config.json", "{", "cannot load the model"),
        ("tokenizer.json", "{}", "damaged"),
        ("model.safetensors", "cut short", "damaged"),
    ],
)
def test_a_broken_folder_is_an_error(folder, tmp_path, name, content, message):
    for whole in set(hub.FILES) - {name}:
        (tmp_path / whole).symlink_to(folder / whole)
    if content:
        (tmp_path / name).write_text(content)
    with pytest.raises(npe.NpeError, match=message):
        npe.find("Give me three.", neural=str(tmp_path))


def offline(**variables):
    command = [sys.executable, "-m", "npe", "resolve", "--neural"]
    env = {**os.environ, "HF_HUB_OFFLINE": "1", **variables}
    text = "The hens had laid eggs in the nests, so I boiled two."
    return subprocess.run(command, input=text, env=env, capture_output=True, text=True)


def test_once_downloaded_it_works_offline_and_quietly(folder):
    done = offline()
    assert done.stdout.endswith("so I boiled two eggs.")
    assert done.stderr == ""


def test_a_model_that_cannot_be_had_is_one_line(folder, tmp_path):
    done = offline(HF_HUB_CACHE=str(tmp_path))
    [line] = done.stderr.splitlines()
    assert done.returncode != 0
    assert "cannot download FacebookAI/roberta-base" in line
