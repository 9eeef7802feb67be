import { AllCommunityModule, ModuleRegistry, createGrid } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);
const pumps = Array.from({ length: scene === "long" ? 300 : 6 }, (_, at) => ({
  name: `Pump ${at + 1}`,
  flow: (at * 37 + 20) % 101,
  state: at === (scene === "long" ? 210 : 3) ? "Leaking" : "Sound",
}));
const inspect = ({ data }) =>
  Object.assign(document.createElement("button"), {
    textContent: "Inspect",
    onclick() {
      keep("inspected", data.name);
      said.textContent = "Inspection booked";
    },
  });
const filler = Array.from({ length: scene === "wide" ? 16 : 0 }, (_, at) => ({
  headerName: `Week ${at + 1}`,
  valueGetter: () => at,
}));
root.innerHTML = '<h1>Pumps</h1><p id="said"></p><div id="grid" style="height: 420px"></div>';
createGrid(grid, {
  rowData: pumps,
  rowSelection: scene === "boxes" ? { mode: "multiRow" } : undefined,
  columnDefs: [
    { field: "name" },
    { field: "flow", editable: true },
    ...filler,
    { field: "state" },
    { headerName: "Actions", cellRenderer: inspect, sortable: false },
  ],
  onSortChanged: ({ columns }) => keep("sort", `${columns[0].getColId()} ${columns[0].getSort()}`),
  onCellValueChanged: ({ data }) => keep(data.name, data.flow),
  onSelectionChanged: ({ api }) => keep("selected", api.getSelectedRows().map(({ name }) => name)),
});
