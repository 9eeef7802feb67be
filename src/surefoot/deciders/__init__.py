"""Those who pick among the candidates and judge screens."""
