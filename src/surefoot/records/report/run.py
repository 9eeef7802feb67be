"""One run, from its trace: the verdict and its reason, the evidence, and then every step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from surefoot.core.action import Effect
from surefoot.records.report.markup import FOOT, Content, Html, badge, counted, duration, head, masthead, tag
from surefoot.records.report.pasting import for_yaml
from surefoot.records.report.pictures import Gallery
from surefoot.records.report.traffic import Data, traffic_view, troubles

_PHASES = ("decide", "act", "settle")
_MOST_UNFOLDED = 12  # controls
# A browser scrolls to the first such element in sight, so the page needs no script to open there.
_OPENS_HERE = {"autofocus": "", "tabindex": "-1"}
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
    def __init__(self, trace: Data, gallery: Gallery, places: Sequence[str] = ()) -> None:
        """`places` say where each instruction is written."""
        self._places = places
        self._trace = trace
        self._gallery = gallery
        self._result: Data = trace["result"]
        self._events = {(each["event"], each.get("number")): each for each in trace["events"]}
        self._asked: Data = self._event("RunStarted") or self._event("CheckStarted")
        self._instructions: list[Data] = (self._result["plan"] or {}).get("instructions", [])
        self.verdict: str = self._result["verdict"]
        self._troubles = troubles(trace)
        self._failed: int | None = None if self.verdict == "PASS" else self._result["failed_segment"]

    @property
    def title(self) -> str:
        if len(self._instructions) > 1 and not self._asked.get("goal"):
            return counted(len(self._instructions), "instruction")
        given = self._asked.get("goal") or next((each["goal"] for each in self._instructions), None)
        return str(given or self._asked.get("criterion") or "A run")

    def html(self) -> Html:
        # The last screen is taken first, so that it is never the picture that is left out.
        picture = self._gallery.figure(self._trace["screenshot"], "The last screen")
        says_more = self._result["steps"] or len(self._instructions) > 1
        failed = self._failed if says_more else None
        listed = enumerate(self._instructions if says_more else ())
        opening = traffic_view(self._trace.get("traffic", {}).get("0"))
        return tag(
            "article.run",
            self._summary(
                picture, has_failure=failed is None and self.verdict != "PASS", is_alone=failed is None
            ),
            tag(
                "details.instruction",
                tag("summary", tag("h2", "Before the first step")),
                tag("footer", opening),
            )
            if opening
            else None,
            (self._instruction(at, each, picture if at == failed else None) for at, each in listed),
        )

    def _event(self, kind: str, number: int | None = None) -> Data:
        return self._events.get((kind, number)) or {}

    def _summary(self, picture: Html | None, *, has_failure: bool, is_alone: bool) -> Html:
        result, passed = self._result, self.verdict == "PASS"
        message = tag("h1" if not passed else "p.message", result["message"])
        verdict = tag("p.verdict", badge(self.verdict), tag("code", result["reason"]))
        words = tag(
            "div",
            verdict,
            tag("h1", self.title) if passed else None,
            message,
            tag("dl", ((tag("dt", name), tag("dd", fact)) for name, fact in self._facts() if fact)),
            self._diagnosis() if has_failure else None,
        )
        selector = f"section.summary.{self.verdict.lower()}"
        return tag(selector, words, picture if is_alone else None, **(_OPENS_HERE if has_failure else {}))

    def _diagnosis(self) -> Iterator[Content]:
        """What went wrong under the screen, and what could have been written instead."""
        stopped = self._event("Stopped")
        for number, traffic in self._troubles.items():
            yield tag("h3", f"Went wrong {f'at step {number}' if number else 'before the first step'}")
            yield traffic_view(traffic)
        if stopped.get("nearest"):
            yield tag("h3", "These steps would work")
            yield tag("pre.steps", "\n".join(map(for_yaml, stopped["nearest"])))
        if controls := stopped.get("controls"):
            rows = (
                tag(
                    "tr",
                    tag(
                        "td",
                        _element({**each, "value": None}),
                        (tag("span.tag", state) for state in each["states"]),
                    ),
                    tag("td", tag("code", each["step"] and for_yaml(each["step"]))),
                )
                for each in controls
            )
            more = stopped["more_controls"]
            yield tag(
                "details.controls",
                tag("summary", f"{counted(len(controls) + more, 'control')} on the screen"),
                tag("table", rows),
                tag("p.commands", f"The other {more:,} are not listed.") if more else None,
                open="" if len(controls) <= _MOST_UNFOLDED else None,
            )

    def _facts(self) -> Iterator[tuple[str, Content]]:
        result, usage = self._result, self._result["usage"]
        yield "Goal", None if self.verdict == "PASS" or not self._instructions else self.title
        yield "Criterion", self._asked.get("criterion")
        yield "Witness", _element(result["witness"])
        yield "Considered", _scores(result["considered"])
        yield "Started at", self._asked.get("url")
        yield "Stopped at", self._event("Stopped").get("url")
        yield "Took", f"{duration(self._trace['seconds'])}, {counted(len(result['steps']), 'step')}"
        decider = [result["decider"], *result["models"]]
        if result["goal_probability"] is not None:
            decider.append(f"goal probability {result['goal_probability']:.2f}")
        if usage["requests"]:
            tokens = usage["input_tokens"] + usage["output_tokens"]
            decider += [counted(usage["requests"], "request"), counted(tokens, "token")]
        yield "Decider", " · ".join([*decider, *([f"${usage['cost']:.4f}"] if usage["cost"] else [])])
        if replay := result["replay"]:
            status = replay["status"]
            if status == "broken":  # which says only that the run did not pass
                status = (
                    "no longer fits"
                    if result["reason"] == "needs_healing"
                    else "replayed, and left as it was"
                )
            status += ", and written" if replay["written"] else ""
            yield "Recording", [status, *(tag("p", each["message"]) for each in replay["healed"])]
        yield "Notes", [tag("p", note) for note in result["notes"]]

    def _instruction(self, at: int, instruction: Data, picture: Html | None) -> Html:
        """In a run that failed, those that passed are folded up, unless something went wrong under them."""
        segments = self._result["segments"]
        segment = segments[at] if at < len(segments) else None
        verdict = segment["verdict"] if segment else "SKIPPED"
        outcome: list[Content] = []
        if instruction["criterion"]:
            outcome.append(tag("p", tag("em", "Criterion"), instruction["criterion"]))
        if segment and verdict != "PASS" and at != self._failed:
            outcome.append(tag("p", tag("em", "Stopped"), segment["message"]))
        if segment and segment["witness"]:
            outcome.append(tag("p", tag("em", "Witness"), _element(segment["witness"])))
        numbered = {
            number: step for number, step in enumerate(self._result["steps"], 1) if step["segment"] == at
        }
        reading = segment.get("reading", []) if segment else []
        title = tag(
            "div",
            tag("h2", instruction["goal"]),
            tag("p", tag("em", "Read as "), tag("code.reading", "\n".join(reading)))
            if reading not in ([], [instruction["goal"]])
            else None,
        )
        failure = None
        if segment and at == self._failed:
            words = tag("div", tag("p.why", segment["message"]), self._diagnosis())
            failure = tag("div.failure", words, picture)
        is_open = self._failed in (None, at) or not self._troubles.keys().isdisjoint(numbered)
        place = tag("code", self._places[at]) if at < len(self._places) else None
        return tag(
            f"details.instruction.{verdict.lower()}{'.failed' if failure else ''}",
            tag("summary", title, place, badge(verdict)),
            failure,
            tag("ol", (self._step(number, step) for number, step in numbered.items())) if numbered else None,
            tag("footer", outcome) if outcome else None,
            open="" if is_open else None,
            **(_OPENS_HERE if failure else {}),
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
            traffic_view(self._trace.get("traffic", {}).get(str(number))),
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
