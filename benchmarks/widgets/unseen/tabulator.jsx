import "tabulator-tables/dist/css/tabulator.min.css";
import { TabulatorFull as Tabulator } from "tabulator-tables";

root.innerHTML = '<p id="said">&nbsp;</p><div id="table" style="width: 900px"></div>';
const say = (key, value) => (keep(key, value), (said.textContent = "Done"));
const data = Array.from({ length: scene === "long" || scene === "pages" ? 300 : 8 }, (_, at) => ({
  id: at + 1,
  name: `Crate ${at + 1}`,
  weight: 500 - at,
  port: at === 199 ? "Quarantine" : ["Lima", "Oslo"][at % 2],
}));
const scenes = {
  long: { height: 400 },
  pages: { pagination: true, paginationSize: 10 },
  boxes: { rowHeader: { formatter: "rowSelection", titleFormatter: "rowSelection", headerSort: false, width: 40 } },
};
const table = new Tabulator("#table", {
  data,
  layout: "fitColumns",
  columns: [
    { title: "Name", field: "name", headerFilter: "input", headerFilterPlaceholder: "Filter by name" },
    { title: "Weight", field: "weight", sorter: "number", editor: "number" },
    { title: "Port", field: "port", editor: "list", editorParams: { values: ["Lima", "Oslo", "Paris"] } },
    {
      title: "Actions",
      headerSort: false,
      formatter: () => "<button>Ship</button>",
      cellClick: (_, cell) => say("shipped", cell.getData().name),
    },
  ],
  rowContextMenu: [{ label: "Duplicate", action: (_, row) => say("duplicated", row.getData().name) }],
  ...scenes[scene],
});
table.on("cellEdited", (cell) => keep(cell.getData().name, cell.getValue()));
table.on("rowSelected", (row) => keep("selected", row.getData().name));
