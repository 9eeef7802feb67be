"""A case's page, which keeps its own record of what was done on it."""

from itertools import count
from pathlib import Path

import yaml

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))
_FRAME = """<!doctype html><meta charset="utf-8"><title>Case</title><script>
const ok = {ok}, $ = (id) => document.getElementById(id), say = (text) => {{ $("told").textContent = text }};
const reports = [];
function did(what) {{
  reports.push(new Image());
  reports.at(-1).src = `{record}?n=${{reports.length}}&at=${{Date.now()}}&what=${{encodeURIComponent(what)}}`;
  return true;
}}
</script><h1>Case</h1><p id="told" role="status" style="height: 20px"></p>{page}"""
_numbers = count(1)


class Site:
    """Each visit has an address of its own, so that nothing is left over from the last."""

    def __init__(self, pages, case, *, works=True):
        self._pages, self._record = pages, f"/did{next(_numbers)}"
        html = _FRAME.format(ok=str(works).lower(), record=pages.url(self._record), page=case["page"])
        if case.get("from_file"):
            file = Path(f"{self._record[1:]}.html").absolute()
            file.write_text(html, "utf-8")
            self.url = file.as_uri()
        else:
            self.url = pages.add(html.removeprefix("<!doctype html>"))

    @property
    def did(self):
        told = sorted(
            self._pages.received(self._record), key=lambda each: (each.query["at"], each.query["n"])
        )
        return [each.query.get("what", "") for each in told]
