"""Writing fitted files, each with a note of what made it."""

import hashlib
import json
import subprocess
from pathlib import Path

from eval.train.data import DATA, training_files
from npe.scoring.linear import WEIGHTS, Weights


def made_by(step: str) -> dict[str, str]:
    data = hashlib.sha256(b"".join(path.read_bytes() for path in training_files()))
    describe = ["git", "describe", "--always", "--dirty"]
    code = subprocess.run(describe, cwd=DATA, capture_output=True, text=True, check=False).stdout
    return {
        "command": f"python -m eval.train {step}",
        "data_sha256": data.hexdigest()[:16],
        "commit": code.strip() or "unknown",
    }


def write(path: Path, weights: object, step: str) -> None:
    stored = {"made_by": made_by(step), "weights": weights}
    written = json.dumps(stored, indent=0, sort_keys=True, ensure_ascii=False)
    path.write_text(written + "\n", "utf-8")


def write_linear(weights: Weights, step: str) -> None:
    write(WEIGHTS / f"{weights.name}.json", weights.tables, step)
    print(f"{weights.name}: {sum(map(len, weights.tables.values()))} weights", flush=True)
