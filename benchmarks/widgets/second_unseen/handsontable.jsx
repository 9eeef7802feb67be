import "handsontable/styles/handsontable.min.css";
import "handsontable/styles/ht-theme-main.min.css";
import Handsontable from "handsontable";

const data = Array.from({ length: 200 }, (_, at) => ({
  name: `Pump ${at + 1}`, serial: `S-${1001 + at}`, flow: 10 * (at + 1), site: "Lima", active: false, note: "New",
}));
const columns = [
  { data: "name", title: "Name" },
  { data: "serial", title: "Serial", readOnly: true },
  { data: "flow", title: "Flow", type: "numeric" },
  { data: "site", title: "Site", type: "dropdown", source: ["Lima", "Oslo", "Paris"] },
  { data: "active", title: "Active", type: "checkbox" },
  { data: "note", title: "Note" },
];

new Handsontable(root, {
  data, columns, themeName: "ht-theme-main", width: 820, height: 420, colWidths: 120,
  colHeaders: true, rowHeaders: true, columnSorting: true, contextMenu: true,
  licenseKey: "non-commercial-and-evaluation",
  afterChange(changes) {
    for (const [row, key, old, value] of changes ?? []) {
      if (value !== old) keep(`${this.getDataAtRowProp(row, "name")} ${key}`, value);
    }
  },
  afterColumnSort: (_, [sort]) => keep("sort", sort && [columns[sort.column].data, sort.sortOrder]),
  beforeRemoveRow: (_, __, [row]) => keep("removed", data[row].name),
});
