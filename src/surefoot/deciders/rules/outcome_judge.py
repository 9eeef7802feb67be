"""The rules' answer to "did it work?", for replays and for a goal that the user's own steps reached."""

from __future__ import annotations

from surefoot.core.decision import Situation
from surefoot.core.screen import Element


class RulesJudge:
    """The rules load only when they are asked, since a run of plain steps has no use for them."""

    def witness_of(self, situation: Situation) -> Element | None:
        from surefoot.deciders.rules.matching.outcomes import witness_of
        from surefoot.deciders.rules.parts import as_rules_see, clause_of

        clause = clause_of(situation.part)
        return witness_of(as_rules_see(situation, clause)) if clause else None

    def is_accounted_for(self, situation: Situation) -> bool:
        from surefoot.deciders.rules.instructions import read_instructions
        from surefoot.deciders.rules.matching.outcomes import is_accounted_for
        from surefoot.deciders.rules.parts import as_rules_see

        clauses = read_instructions([situation.goal])[0]
        return all(is_accounted_for(as_rules_see(situation, each)) for each in clauses)
