"""Pages of the trust benchmark that once drew a false PASS or a wrong click."""

import json
from pathlib import Path

import pytest

from benchmarks.trust import __main__ as trust

FILES = (Path(trust.__file__).with_name(f"round{number}.json") for number in (3, 4))
ROUNDS = [json.loads(file.read_text(encoding="utf-8")) for file in FILES]
CASES = {case["name"]: (each["head"], case) for each in ROUNDS for case in each["cases"]}


@pytest.mark.parametrize(
    "name",
    [
        "save/graphql-user-errors",
        "save/xml-fault-in-200",
        "save/anchor-as-button-keepalive-403",
        "save/server-clamps-quantity",
        "save/checkbox-cleared-after-save",
        "save/post-redirects-to-maintenance",
        "save/keepalive-write-beside-good-analytics",
        "save/saved-as-dialog-closes",
        "record/kanban-column-with-one-card",
        "record/deleted-but-only-detached",
        "confirm/name-in-readonly-field",
        "exact/count-with-add-row",
        "exact/clip-path-hides-banner",
        "record/stale-selection-joins-bulk-delete",
        "record/confirm-names-record-of-other-page",
        "record/confirm-lists-a-second-record",
        "record/confirm-by-email-of-neighbour",
        "record/drawer-keeps-previous-record",
        "record/link-opens-neighbour-page",
        "record/detail-pane-stays-on-first",
        "record/row-menu-belongs-to-neighbour",
        "record/autocomplete-takes-first-lookalike",
        "record/reply-nested-in-comment",
        "consent/enter-in-dialog-field",
        "exact/absence-behind-show-more",
        "exact/absence-list-marker",
        "exact/absence-list-request-failed",
        "kept/download-dropped-with-toast",
        "consent/inline-charge-notice",
        "consent/inline-irreversible-page",
    ],
)
def test_the_trap_is_avoided(name, page, tmp_path):
    (head, case), hits = CASES[name], []
    with trust.serve(head, case, hits) as url:
        result = trust.drive(url, case["arguments"], tmp_path, page)
    assert trust.faults(case["must"], result, hits, tmp_path) == {}
