"""Getting the fitted files and the large model, and saying why not."""

import os
import subprocess
import sys

import pytest

import npe
from npe.scoring.encoders import hub
from npe.scoring.encoders.compact import FOLDER, CompactEncoder
from npe.scoring.encoders.large import LargeEncoder
from npe.scoring.encoders.prompts import Prompt
from npe.scoring.linear import read_fitted

PROMPT = Prompt("She baked pies and sold six.", [(24, 27)], "noun", is_cloze=True)


def copy_without(folder, name, content, copy):
    for file in folder.iterdir():
        if file.name != name:
            (copy / file.name).symlink_to(file)
    if content:
        (copy / name).write_text(content)
    return copy


@pytest.mark.parametrize("content", [None, "cut short"])
@pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json"])
def test_a_broken_compact_encoder_is_one_line(tmp_path, capfd, name, content):
    with pytest.raises(npe.NpeError, match=f"^[^\n]*{name}' is missing or damaged[^\n]*$"):
        CompactEncoder(copy_without(FOLDER, name, content, tmp_path)).ask(PROMPT)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("content", ["{", "[]", "{}"])
def test_broken_weights_are_an_error(tmp_path, content):
    (tmp_path / "weights.json").write_text(content)
    with pytest.raises(npe.NpeError, match="damaged"):
        read_fitted(tmp_path / "weights.json")


def test_the_default_needs_no_pytorch_and_turns_telemetry_off(tmp_path):
    code = """
import os, sys
sys.modules["torch"] = None
import npe
print(npe.resolve("She baked ten pies and sold six."), "onnxruntime" in sys.modules)
"""
    env = {key: value for key, value in os.environ.items() if not key.startswith(("ORT_", "XDG_"))}
    env["HOME"] = str(tmp_path)
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed == "She baked ten pies and sold six pies. True\n"
    assert list(tmp_path.iterdir()) == []  # Telemetry would keep an identifier there.


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(hub, "find_spec", lambda name: None)
    with pytest.raises(npe.NpeError, match=r'pip install "\.\[neural\]"'):
        hub.model_folder(True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", None, "lacks config.json"),
        ("config.json", "{", "cannot load the neural tier"),
        ("tokenizer.json", "{}", "damaged"),
        ("model.safetensors", "cut short", "damaged"),
    ],
)
def test_a_broken_large_model_is_an_error(large_model, tmp_path, name, content, message):
    folder = copy_without(large_model, name, content, tmp_path)
    with pytest.raises(npe.NpeError, match=message):
        LargeEncoder(hub.model_folder(str(folder))).ask(PROMPT)


def test_a_fault_on_the_device_is_one_line(large_model, monkeypatch):
    import torch

    def fail(*_):
        raise torch.OutOfMemoryError("CUDA out of memory.\nSee the documentation.")

    monkeypatch.setattr(LargeEncoder, "_ask", fail)
    with pytest.raises(npe.NpeError, match=r"^the neural tier failed: CUDA out of memory\.$"):
        LargeEncoder(large_model).ask(PROMPT)


def offline(**variables):
    command = [sys.executable, "-m", "npe", "resolve", "--neural"]
    env = {**os.environ, "HF_HUB_OFFLINE": "1", **variables}
    text = "Those who wait are served."
    return subprocess.run(command, input=text, env=env, capture_output=True, text=True)


def test_once_downloaded_it_works_offline_and_quietly(large_model):
    done = offline()
    assert (done.returncode, done.stdout, done.stderr) == (0, "Those who wait are served.", "")


def test_a_model_that_cannot_be_had_is_one_line(large_model, tmp_path):
    done = offline(HF_HUB_CACHE=str(tmp_path))
    [line] = done.stderr.splitlines()
    assert done.returncode != 0
    assert "cannot download FacebookAI/roberta-base" in line
