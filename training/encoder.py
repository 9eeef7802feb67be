"""The base model's layers, frozen, with a trained low-rank update on each matrix."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn
from torch.nn import functional

from surefoot.deciders.reader.model import store
from surefoot.deciders.reader.model.base import WIDTH, Tensors

HEADS, EPSILON = 12, 1e-12
# Without the processor's own support, bfloat16 is far slower than float32.
FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Encoder(nn.Module):
    def __init__(self, layers: int, rank: int, frozen: int = 0) -> None:
        """The lowest `frozen` layers get no update."""
        super().__init__()
        self.layers = layers
        pretrained = load_file(store.base_file())
        self.table = torch.from_numpy(pretrained["table"] * pretrained["table.scale"][:, None])
        self._weights = {
            name: torch.from_numpy(tensor).to(FAST)
            for name, tensor in pretrained.items()
            if name.startswith(("embeddings.", "encoder."))
        }
        self.updates: dict[str, nn.Parameter] = {}
        adapted = tuple(f"encoder.layer.{layer}." for layer in range(frozen, layers))
        for name, weight in self._weights.items():
            if name.startswith(adapted) and weight.ndim == 2:
                self.updates[f"{name}.down"] = nn.Parameter(
                    torch.randn(rank, weight.shape[1]) / weight.shape[1] ** 0.5
                )
                self.updates[f"{name}.up"] = nn.Parameter(torch.zeros(len(weight), rank))
            elif name.startswith(adapted) and "LayerNorm" in name:
                self.updates[name] = nn.Parameter(weight.float())
        self._registered = nn.ParameterList(self.updates.values())

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        """Padding goes through attention only, so it costs next to nothing."""
        vectors = vectors + self._weights["embeddings.position_embeddings.weight"][: vectors.shape[1]]
        vectors = vectors + self._weights["embeddings.token_type_embeddings.weight"][0]
        places = mask.flatten().nonzero()[:, 0]
        hidden = self._norm(vectors.flatten(0, 1)[places].to(FAST), "embeddings")
        blocked = torch.where(mask, 0.0, -1e4)[:, None, None]

        def padded(rows: Tensor) -> Tensor:
            return (
                torch.zeros(mask.numel(), WIDTH).index_copy_(0, places, rows.float()).view(*mask.shape, WIDTH)
            )

        for layer in (f"encoder.layer.{index}" for index in range(self.layers)):
            query, key, value = (
                padded(self._linear(hidden, f"{layer}.attention.self.{name}"))
                .unflatten(2, (HEADS, -1))
                .transpose(1, 2)
                for name in ("query", "key", "value")
            )
            # On a CPU, this is many times faster to differentiate than torch's own attention.
            attended = (query @ key.mT / query.shape[-1] ** 0.5 + blocked).softmax(-1) @ value
            attended = attended.transpose(1, 2).reshape(-1, WIDTH).index_select(0, places).to(FAST)
            hidden = self._add(hidden, attended, f"{layer}.attention.output")
            wide = functional.gelu(self._linear(hidden, f"{layer}.intermediate.dense"))
            hidden = self._add(hidden, wide, f"{layer}.output")
        return padded(hidden)

    def trained(self) -> Tensors:
        tensors = {name: update.detach().numpy() for name, update in self.updates.items()}
        return tensors | {"layers": np.array([self.layers], np.int32)}

    def _add(self, hidden: Tensor, inner: Tensor, name: str) -> Tensor:
        return self._norm(hidden + self._linear(inner, f"{name}.dense"), name)

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        result = functional.linear(rows, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        if f"{name}.weight.up" not in self.updates:
            return result
        down, up = (self.updates[f"{name}.weight.{part}"].to(FAST) for part in ("down", "up"))
        return torch.addmm(result, rows @ down.T, up.T)

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        keys = (f"{name}.LayerNorm.{part}" for part in ("weight", "bias"))
        weight, bias = (self.updates.get(key, self._weights[key]).float() for key in keys)
        return functional.layer_norm(rows.float(), (WIDTH,), weight, bias, EPSILON).to(FAST)


def optimise(model: nn.Module, losses: Callable[[], Iterable[Tensor]], steps: int, rate: float) -> None:
    """AdamW, with a rate that rises briefly and then falls to nothing."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 40, 1 - step / steps)
    )
    started, recent = time.monotonic(), []
    for step, loss in zip(range(1, steps + 1), losses(), strict=False):
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append(loss.item())
        if step % 100 == 0:
            times = f"{time.monotonic() - started:.0f} s ({time.process_time():.0f} s of CPU)"
            print(
                f"{type(model).__name__} {step}/{steps}: loss {np.mean(recent[-100:]):.3f}, {times}",
                flush=True,
            )
    model.eval()
