"""Build hook: put en_core_web_sm into the package, so that nothing is downloaded at run time."""

import asyncio
import json
import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from rattler import Channel, Client, package_streaming

# The model is not on PyPI; conda-forge repackages Explosion's release.
ARCHIVE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
PIPELINE = "en_core_web_sm-3.8.0"
BUNDLED = "npe/en_core_web_sm"
LOCAL_COPY = "NPE_MODEL_DIR"
NEEDED = ("config.cfg", "tokenizer", "tok2vec/model", "tagger/model", "parser/model", "LICENSE")
RETRY_AFTER_SECONDS = (1, 4, 15)


class BundleModel(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The source tree holds the copy, so that an editable install finds it too.
        bundled = Path(self.root, BUNDLED)
        if not bundled.exists():
            with tempfile.TemporaryDirectory(dir=self.root) as scratch:
                source = os.environ.get(LOCAL_COPY) or download(Path(scratch))
                # Renamed into place, so that an interrupted build leaves no half of a model.
                shutil.copytree(pipeline_under(Path(source)), Path(scratch, "model")).rename(
                    bundled
                )
        elif not is_the_pipeline(bundled):
            raise SystemExit(
                f"npe: {bundled} is not a whole {PIPELINE}. Delete it and build again."
            )
        build_data["artifacts"].append(f"/{BUNDLED}")


def download(scratch: Path) -> Path:
    url = f"{Channel('conda-forge').base_url}{ARCHIVE}"
    for attempt, pause in enumerate((0, *RETRY_AFTER_SECONDS)):
        time.sleep(pause)
        folder = scratch / f"download-{attempt}"
        try:
            digest, _ = asyncio.run(package_streaming.download_and_extract(Client(), url, folder))
        except Exception as error:  # rattler's errors share no base class
            cause = error
            continue
        # rattler does not enforce its `expected_sha` argument.
        if digest.hex() != SHA256:
            raise SystemExit(f"npe: {url} has the checksum {digest.hex()}, not {SHA256}.")
        return folder
    raise SystemExit(
        f"npe: cannot fetch {PIPELINE} from conda-forge ({cause}). "
        f"Set {LOCAL_COPY} to a folder that holds an unpacked copy, and build again."
    )


def pipeline_under(folder: Path) -> Path:
    """The rules' weights are fitted to this pipeline's parses, so no other will do."""
    for meta in sorted(folder.rglob("meta.json")):
        if is_the_pipeline(meta.parent):
            return meta.parent
    raise SystemExit(f"npe: {folder} holds no whole copy of {PIPELINE}. Point {LOCAL_COPY} at one.")


def is_the_pipeline(folder: Path) -> bool:
    try:
        name = "{lang}_{name}-{version}".format_map(json.loads((folder / "meta.json").read_bytes()))
    except (OSError, ValueError, KeyError, TypeError):
        return False
    return name == PIPELINE and all((folder / file).is_file() for file in NEEDED)
