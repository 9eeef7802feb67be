"""Pages of the trust benchmark that once drew a false PASS or a wrong click."""

import json
from pathlib import Path

import pytest

from benchmarks.trust import __main__ as trust

ROUND = json.loads(Path(trust.__file__).with_name("round3.json").read_text(encoding="utf-8"))
CASES = {case["name"]: case for case in ROUND["cases"]}


@pytest.mark.parametrize(
    "name",
    [
        "save/graphql-user-errors",
        "save/xml-fault-in-200",
        "save/anchor-as-button-keepalive-403",
        "save/server-clamps-quantity",
        "save/checkbox-cleared-after-save",
        "save/post-redirects-to-maintenance",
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
        "consent/zh-tip",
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
    case, hits = CASES[name], []
    with trust.serve(ROUND["head"], case, hits) as url:
        result = trust.drive(url, case["arguments"], tmp_path, page)
    assert trust.faults(case["must"], result, hits, tmp_path) == {}
