"""Print a ledger's entries as {table: {id: record}}: python entries.py LEDGER.

An entry has no id, so its kind, day and account stand for one. Each seeded transaction has a day to itself.
"""

import json
import sys
from collections import Counter

from beancount import loader
from beancount.core import data


def describe(entry):
    if isinstance(entry, data.Transaction):
        postings = (f"{p.account} {p.units.number:.2f} {p.units.currency}" for p in entry.postings if p.units)
        return "transaction", {
            "narration": entry.narration,
            "payee": entry.payee or "",
            "flag": entry.flag,
            "tags": " ".join(sorted(entry.tags)),
            "links": " ".join(sorted(entry.links)),
            "postings": ", ".join(sorted(postings)),
        }
    fields = {name: str(value) for name, value in entry._asdict().items() if name != "meta"}
    if amount := getattr(entry, "amount", None):
        fields["amount"] = f"{amount.number:.2f} {amount.currency}"
    return type(entry).__name__.lower(), fields


if __name__ == "__main__":
    loader.initialize(use_cache=False)
    entries, _, _ = loader.load_file(sys.argv[1])
    tables = {name: {} for name in ("transaction", "balance", "note", "other")}
    seen = Counter()
    for entry in entries:
        kind, record = describe(entry)
        key = f"{kind} {entry.date} {record.get('account', '')}"
        seen[key] += 1
        tables.get(kind, tables["other"])[f"{key} {seen[key]}"] = {**record, "date": str(entry.date)}
    print(json.dumps(tables))
