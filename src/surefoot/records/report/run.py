"""One run, from its trace: the verdict and its reason, the evidence, and then every step."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from surefoot.core.action import Effect
from surefoot.records.report.markup import FOOT, Content, Html, badge, counted, duration, head, masthead, tag
from surefoot.records.report.pictures import Gallery

Data = Mapping[str, Any]

_PHASES = ("decide", "act", "settle")
_CHOSEN_BY = {
    "replay": "replayed",
    "answers": "from the answers",
    "literal": "named by the instruction",
    "memory": "taught",
    "decider": "chosen by the decider",
    "vision": "found by sight",
    "person": "chosen by a person",
}


def run_page(trace: Data, folder: Path) -> str:
    view = RunView(trace, Gallery(folder, beside=True))
    top = masthead(trace["started"][:19].replace("T", " "))
    return f"{head(f'{view.verdict}: {view.title}')}{top}{view.html()}{FOOT}"


class RunView:
    def __init__(self, trace: Data, gallery: Gallery) -> None:
        self._trace = trace
        self._gallery = gallery
        self._result: Data = trace["result"]
        self._events = {(each["event"], each.get("number")): each for each in trace["events"]}
        self._asked: Data = self._event("RunStarted") or self._event("CheckStarted")
        self._instructions: list[Data] = (self._result["plan"] or {}).get("instructions", [])
        self.verdict: str = self._result["verdict"]

    @property
    def title(self) -> str:
        if len(self._instructions) > 1 and not self._asked.get("goal"):
            return counted(len(self._instructions), "instruction")
        given = self._asked.get("goal") or next((each["goal"] for each in self._instructions), None)
        return str(given or self._asked.get("criterion") or "A run")

    def html(self) -> Html:
        summary = self._summary()  # first, so that the final picture is never the one left out
        says_more = self._result["steps"] or len(self._instructions) > 1
        listed = enumerate(self._instructions if says_more else ())
        return tag("article.run", summary, (self._instruction(at, each) for at, each in listed))

    def _event(self, kind: str, number: int | None = None) -> Data:
        return self._events.get((kind, number)) or {}

    def _summary(self) -> Html:
        result, passed = self._result, self.verdict == "PASS"
        message = tag("h1" if not passed else "p.message", result["message"])
        verdict = tag("p.verdict", badge(self.verdict), tag("code", result["reason"]))
        words = tag(
            "div",
            verdict,
            tag("h1", self.title) if passed else None,
            message,
            tag("dl", ((tag("dt", name), tag("dd", fact)) for name, fact in self._facts() if fact)),
        )
        picture = self._gallery.figure(self._trace["screenshot"], "The last screen")
        return tag(f"section.summary.{self.verdict.lower()}", words, picture)

    def _facts(self) -> Iterator[tuple[str, Content]]:
        result, usage = self._result, self._result["usage"]
        yield "Goal", None if self.verdict == "PASS" or not self._instructions else self.title
        yield "Criterion", self._asked.get("criterion")
        yield "Witness", _element(result["witness"])
        yield "Considered", _scores(result["considered"])
        yield "Started at", self._asked.get("url")
        yield "Took", f"{duration(self._trace['seconds'])}, {counted(len(result['steps']), 'step')}"
        decider = [result["decider"], *result["models"]]
        if result["goal_probability"] is not None:
            decider.append(f"goal probability {result['goal_probability']:.2f}")
        if usage["requests"]:
            tokens = usage["input_tokens"] + usage["output_tokens"]
            decider += [counted(usage["requests"], "request"), counted(tokens, "token")]
        yield "Decider", " · ".join([*decider, *([f"${usage['cost']:.4f}"] if usage["cost"] else [])])
        if replay := result["replay"]:
            status = replay["status"] + (", and written" if replay["written"] else "")
            yield "Recording", [status, *(tag("p", each["message"]) for each in replay["healed"])]
        yield "Notes", [tag("p", note) for note in result["notes"]]

    def _instruction(self, at: int, instruction: Data) -> Html:
        segments = self._result["segments"]
        segment = segments[at] if at < len(segments) else None
        verdict = segment["verdict"] if segment else "SKIPPED"
        outcome: list[Content] = []
        if segment and segment.get("reading", []) not in ([], [instruction["goal"]]):
            outcome.append(tag("p", tag("em", "Reading"), tag("code.reading", "\n".join(segment["reading"]))))
        if instruction["criterion"]:
            outcome.append(tag("p", tag("em", "Criterion"), instruction["criterion"]))
        if segment and verdict != "PASS":
            outcome.append(tag("p", tag("em", "Stopped"), segment["message"]))
        if segment and segment["witness"]:
            outcome.append(tag("p", tag("em", "Witness"), _element(segment["witness"])))
        numbered = enumerate(self._result["steps"], 1)
        steps = [self._step(number, step) for number, step in numbered if step["segment"] == at]
        return tag(
            "section.instruction",
            tag("header", tag("h2", instruction["goal"]), badge(verdict)),
            tag("ol", steps) if steps else None,
            tag("footer", outcome) if outcome else None,
        )

    def _step(self, number: int, step: Data) -> Html:
        effect = step["effect"] + (f": {step['obstacle']}" if step["obstacle"] else "")
        tone = "pass" if Effect(step["effect"]).verified else "fail"
        healed = (self._result["replay"] or {}).get("healed", ())
        words = tag(
            "div",
            tag("p.deed", _deed(step)),
            tag(
                "p.facts",
                tag(f"span.effect.{tone}", "no effect" if effect == "none" else effect),
                tag("span", f"{_CHOSEN_BY[step['source']]} · {step['probability']:.2f}"),
            ),
            (tag("p.healed", each["message"]) for each in healed if each["step"] == number - 1),
            _timings(step["ms"]),
            _scores(step["alternatives"], "Also considered"),
            tag("p.commands", "; ".join(step["commands"])) if step["commands"] else None,
        )
        return tag("li.step", tag("span.number", str(number)), words, self._picture(number))

    def _picture(self, number: int) -> Html | None:
        """The screen that the step acted on; or the next, if the target had to be scrolled into view."""
        before, after = (self._trace[key].get(str(number)) for key in ("pictures_before", "pictures"))
        if before and (spot := self._event("StepStarted", number).get("spot")):
            return self._gallery.figure(before, f"Before step {number}, with its target", spot)
        spot = self._event("StepFinished", number).get("spot")
        return self._gallery.figure(after, f"After step {number}{', with its target' if spot else ''}", spot)


def _element(element: Data | None) -> Html | None:
    if element is None:
        return None
    value = tag("q", element["value"]) if element["value"] else None
    return tag("span.element", tag("code", element["role"]), tag("bdi", element["name"]), value)


def _deed(step: Data) -> Content:
    text = step.get("text")
    verb = tag("b", step["action"].replace("_", " "))
    return verb, None if text is None else tag("q", text), _element(step["target"])


def _scores(choices: list[Data], caption: str | None = None) -> Html | None:
    rows = [
        tag(
            "li",
            tag("span.bar", tag("i", style=f"width:{100 * each['probability']:.0f}%")),
            tag("span.score", f"{each['probability']:.2f}"),
            tag("span.deed", _deed(each)),
        )
        for each in choices
    ]
    return tag("div.scores", tag("em", caption) if caption else None, tag("ul", rows)) if rows else None


def _timings(ms: Data) -> Html:
    phases = [(phase, ms.get(phase, 0.0)) for phase in _PHASES]
    bar = tag("span.bar", (tag(f"i.{phase}", style=f"flex:{spent:.1f}") for phase, spent in phases))
    legend = (tag(f"span.key.{phase}", f"{phase} {duration(spent / 1000)}") for phase, spent in phases)
    return tag("p.timings", bar, tag("b", duration(ms.get("total", 0.0) / 1000)), legend)
