"""python -m benchmarks.decision: the `decide` time of real steps, among 50 and 1,000 controls."""

import statistics
import tempfile
from pathlib import Path

import psutil

import surefoot

ROUNDS = 15
PLACES = ["Orders", "Customers", "Invoices", "Shipping", "Reports", "Integrations", "Team", "Audit trail"]
# Each round names another row. The paraphrase is the same each time, so the ranker has met its words.
GOALS = {
    "literal: a button by name": 'click "Refresh"',
    "literal: a button in a row": 'click "Open" in the row of Item {round}',
    "structure: a record and a verb": "archive the product Item {round}",
    "warm model: a paraphrase": "hit the reload button",
}


def page(rows):
    def button(name):
        return f'<button onclick="note.textContent = `{name} ${{++clicks}}`">{name}</button>'

    table = "".join(
        f"<tr><td>Item {n}<td>{n * 3} kg<td>{button('Open')} {button('Archive')}" for n in range(rows)
    )
    return (
        f"<title>Products</title><script>let clicks = 0</script><nav>{' '.join(map(button, PLACES))}</nav>"
        f"<h1>Products</h1><p id=note role=status></p>{button('Refresh')}"
        f"<table><tr><th>Name<th>Weight<th>Actions</tr>{table}</table>"
    )


def measure(folder, rows):
    file = Path(folder, f"{rows}.html")
    file.write_text(page(rows), "utf-8")
    with surefoot.web(str(file), output=Path(folder, "runs")) as ui:
        for goal in GOALS.values():
            results = [ui.do(goal.format(round=n), max_steps=1) for n in range(ROUNDS + 1)][1:]
            times = [result.steps[0].ms["decide"] for result in results]
            if goal.startswith("hit") and not results[-1].models:
                raise SystemExit("The reader's model did not run, so its time cannot be measured.")
            yield statistics.median(times)


def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = list(measure(folder, 20)), list(measure(folder, 500))
    print("| Decision, median ms | 50 controls | 1,000 controls |\n|---|---|---|")
    for name, few, many in zip(GOALS, small, large, strict=True):
        print(f"| {name} | {few:.1f} | {many:.1f} |")
    print(f"\nThis process holds {psutil.Process().memory_info().rss / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
