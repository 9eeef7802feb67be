"""How well the guard knows delete and pay in other languages, on real apps' translations."""
