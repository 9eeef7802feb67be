"""Small models that run on the CPU. Each is fetched and loaded when it is first needed."""

from surefoot.deciders.judging.models.embedder import Embedder
from surefoot.deciders.judging.models.entailer import Entailer

__all__ = ["Embedder", "Entailer"]
