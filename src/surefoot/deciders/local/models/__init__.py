"""Small models that run on the CPU. Each is fetched and loaded when it is first needed."""

from surefoot.deciders.local.models.embedder import Embedder
from surefoot.deciders.local.models.entailer import Entailer

__all__ = ["Embedder", "Entailer"]
