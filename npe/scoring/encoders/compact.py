"""The encoder that ships with npe, run by ONNX Runtime."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from npe.errors import NpeError
from npe.scoring.encoders.prompts import FORMS, Answer, Prompt
from npe.scoring.encoders.tokens import Vocabulary
from npe.scoring.linear import WEIGHTS

FOLDER = WEIGHTS / "compact"
INPUTS = ("ids", "roles", "foci", "forms")


def import_onnxruntime() -> Any:
    """Left alone, it would report to its maker, from a thread of its own."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    return onnxruntime


class CompactEncoder:
    """It has no threads or locks of its own, so it is safe to share and to fork."""

    name = "compact"

    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = folder

    def ask(self, prompt: Prompt) -> Answer:
        # One text a call, since int8 scales by the whole input and a neighbour would change it.
        tokens = self._vocabulary.tokens(prompt)
        rows = tokens.ids, tokens.roles, tokens.foci, FORMS.index(prompt.form)
        inputs = {name: np.array([row], np.int64) for name, row in zip(INPUTS, rows, strict=True)}
        site, antecedent, wording = (out[0, 0].tolist() for out in self._session.run(None, inputs))
        return Answer.from_logits(site, antecedent, wording, tokens.ends)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._folder / "tokenizer.json")

    @cached_property
    def _session(self) -> Any:
        onnxruntime = import_onnxruntime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # It would keep a plan for every length of text.
        path = self._folder / "model.onnx"
        try:
            return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors share no base class
            raise NpeError(f"{str(path)!r} is missing or damaged; install npe again") from error
