"""Finding the model's files, in a folder or on the Hugging Face hub."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from npe.errors import NpeError

NAME = "FacebookAI/roberta-base"
REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
FILES = ("config.json", "tokenizer.json", "model.safetensors")
LIBRARIES = ("torch", "transformers", "peft", "safetensors", "huggingface_hub")
# Our weights read this model's states, so any other, even a fine-tuned copy, would give nonsense.
FINGERPRINT_TENSOR = "roberta.encoder.layer.11.output.LayerNorm.bias"
FINGERPRINT = (0.04763794, 0.06689453, 0.02302551, -0.00580978)


def model_folder(neural: bool | str) -> Path:
    """The checked folder of the model that `Options.neural` asks for."""
    if not all(map(find_spec, LIBRARIES)):
        raise NpeError('the neural tier needs its extra: in npe\'s folder, pip install ".[neural]"')
    folder = Path(neural).expanduser() if isinstance(neural, str | Path) else _from_hub()
    _check(folder)
    return folder


def _from_hub() -> Path:
    from huggingface_hub import constants, snapshot_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(NAME, name, revision=REVISION) for name in FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    if not constants.HF_HUB_OFFLINE:
        print(f"npe: downloading {NAME} (500 MB) to {constants.HF_HUB_CACHE}", file=sys.stderr)
    try:
        with _quiet_hub():
            return Path(snapshot_download(NAME, revision=REVISION, allow_patterns=list(FILES)))
    except Exception as error:  # the hub's HTTP client has errors of its own, by version
        raise NpeError(
            f"cannot download {NAME} from the Hugging Face hub ({type(error).__name__}): "
            "check the network and the disk, or give a folder that holds the model"
        ) from error


@contextmanager
def _quiet_hub() -> Iterator[None]:
    """No advice on tokens or reports of retries, and a progress bar only on a terminal."""
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        if sys.stderr.isatty():
            yield
        else:
            with disable_progress_bars():
                yield
    finally:
        logger.setLevel(level)


def _check(folder: Path) -> None:
    from safetensors import SafetensorError, safe_open

    if not folder.is_dir():
        raise NpeError(f"{str(folder)!r} is not a folder: give one that holds {NAME}")
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise NpeError(f"{str(folder)!r} lacks {', '.join(missing)} of {NAME}")
    try:
        with safe_open(folder / "model.safetensors", "numpy") as tensors:
            start = tensors.get_tensor(FINGERPRINT_TENSOR)[: len(FINGERPRINT)]
    except (SafetensorError, OSError, TypeError):
        start = np.zeros(len(FINGERPRINT))
    if not np.allclose(start, FINGERPRINT, atol=1e-5):
        raise NpeError(f"the model in {str(folder)!r} is damaged or is not {NAME}")
