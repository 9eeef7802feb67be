"""Whether a witness is news."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen


def is_fresh(witness: Element | None, baseline: Screen | None) -> bool:
    """Whether the witness says something that the earlier screen did not."""
    if witness is None or baseline is None or "swept" in witness.states:  # it may have been there, undrawn
        return False
    if witness.role in ("status", "alert"):
        return baseline.by_ref.get(witness.ref) != witness
    said = (witness.name, witness.value, "checked" in witness.states)
    if witness.is_control:
        return all((each.name, each.value, "checked" in each.states) != said for each in baseline.controls)
    return all((each.role, each.name) != (witness.role, witness.name) for each in baseline.elements)
