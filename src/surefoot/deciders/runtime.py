"""Opens a network on onnxruntime, which runs all of the keyless decider's models."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_ERRORS_ONLY = 3


def open_network(graph: Path, weights: Mapping[str, Any] | None = None) -> Any:
    """`weights` are arrays that the graph names and does not hold. The caller must keep them alive."""
    # ONNX Runtime sends usage data unless this is set before it starts.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # The browser needs the other cores, and a second thread gains little on so few words.
    options.intra_op_num_threads = 1
    options.log_severity_level = _ERRORS_ONLY
    levels = onnxruntime.GraphOptimizationLevel
    # The basic level works out once what depends only on the weights. Other graphs load faster without it.
    options.graph_optimization_level = levels.ORT_ENABLE_BASIC if weights else levels.ORT_DISABLE_ALL
    if weights:
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in weights.values()]
        options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
