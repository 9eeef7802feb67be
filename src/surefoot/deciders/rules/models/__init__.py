"""Small models that run on the CPU. Each is fetched and loaded when it is first needed."""

from surefoot.deciders.rules.models.embedder import Embedder
from surefoot.deciders.rules.models.entailer import Entailer

__all__ = ["Embedder", "Entailer"]
