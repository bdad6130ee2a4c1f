"""The compact encoder as it ships: ONNX, with int8 weights."""

import json
import shutil
import tempfile
from pathlib import Path

import onnx
import torch

from npe.scoring.encoders.compact import INPUTS, import_onnxruntime
from npe.scoring.encoders.network import CompactNetwork, Logits


def export(
    network: CompactNetwork, tokenizer: Path, folder: Path, about: dict[str, object]
) -> None:
    import_onnxruntime()
    from onnxruntime.quantization import QuantType, quantize_dynamic

    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        floats = Path(scratch, "model.onnx")
        onnx.save(_graph(network), floats)
        quantize_dynamic(
            floats,
            folder / "model.onnx",
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            # With all 8 bits, sums overflow on processors that lack VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    (folder / "metadata.json").write_text(json.dumps(about, indent=1) + "\n", "utf-8")


def _graph(network: CompactNetwork) -> onnx.ModelProto:
    ids, roles = torch.zeros(2, 1, 9, dtype=torch.long)
    length = {1: torch.export.Dim("tokens", min=3, max=500)}
    program = torch.onnx.export(
        network.eval(),
        (ids.clone(), roles.clone(), torch.tensor([[1]]), torch.tensor([0])),
        input_names=INPUTS,
        output_names=Logits._fields,
        dynamic_shapes=(length, length, None, None),
        verbose=False,
    )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    del model.graph.value_info[:]  # The quantiser infers shapes again, and trips over these.
    for part in (model.graph, *model.graph.node, *model.graph.initializer, *model.graph.input):
        del part.metadata_props[:]  # stack traces, with the paths of the machine
    return model
