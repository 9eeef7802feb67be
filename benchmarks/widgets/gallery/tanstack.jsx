import { flexRender, getCoreRowModel, getSortedRowModel, useReactTable } from "@tanstack/react-table";
import { useVirtualizer, useWindowVirtualizer } from "@tanstack/react-virtual";
import { useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const data = Array.from({ length: 500 }, (_, at) => ({ name: `Crate ${at + 1}`, weight: 1000 - at }));

function Ship({ name }) {
  const [isShipped, setShipped] = useState(false);
  const ship = () => (keep("shipped", name), setShipped(true));
  return isShipped ? "Shipped" : <button onClick={ship}>Ship</button>;
}

const columns = [
  { accessorKey: "name", header: "Name" },
  { accessorKey: "weight", header: "Weight", sortDescFirst: false },
  { id: "act", header: "Actions", cell: ({ row }) => <Ship name={row.original.name} /> },
];
const placed = ({ start }) => ({ position: "absolute", top: 0, transform: `translateY(${start}px)`, display: "flex" });

function Table() {
  const pane = useRef();
  const models = { getCoreRowModel: getCoreRowModel(), getSortedRowModel: getSortedRowModel() };
  const table = useReactTable({ data, columns, ...models });
  const { rows } = table.getRowModel();
  const list = useVirtualizer({ count: rows.length, getScrollElement: () => pane.current, estimateSize: () => 34 });
  return (
    <div ref={pane} style={{ height: 500, overflow: "auto", position: "relative" }}>
      <table style={{ display: "grid" }}>
        <thead style={{ display: "grid", position: "sticky", top: 0, zIndex: 1, background: "#ddd" }}>
          <tr style={{ display: "flex" }}>
            {table.getFlatHeaders().map(({ id, column }) => (
              <th key={id} style={{ width: 200, cursor: "pointer" }} onClick={column.getToggleSortingHandler()}>
                {column.columnDef.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ display: "grid", height: list.getTotalSize(), position: "relative" }}>
          {list.getVirtualItems().map((item) => (
            <tr key={rows[item.index].id} style={placed(item)}>
              {rows[item.index].getVisibleCells().map((cell) => (
                <td key={cell.id} style={{ width: 200 }}>
                  {flexRender(cell.column.columnDef.cell, cell.getContext())}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function WindowList() {
  const list = useWindowVirtualizer({ count: data.length, estimateSize: () => 40 });
  return (
    <div style={{ height: list.getTotalSize(), position: "relative" }}>
      {list.getVirtualItems().map((item) => (
        <div key={item.key} style={placed(item)}>
          <div style={{ width: 200 }}>{data[item.index].name}</div>
          <Ship name={data[item.index].name} />
        </div>
      ))}
    </div>
  );
}

createRoot(root).render(scene === "window" ? <WindowList /> : <Table />);
