import { ReactFlow, useNodesState } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const first = ["Fetch", "Clean", "Store"].map((id, at) => ({ id, data: { label: id }, position: { x: 100 + 200 * at, y: 120 * at + 20 } }));
const edges = [{ id: "raw", source: "Fetch", target: "Clean", label: "raw rows" }];

function Flow() {
  const [nodes, , onNodesChange] = useNodesState(first);
  const [said, say] = useState("Nothing chosen");
  const on = (key) => (_, { id }) => (keep(key, id), say(`Details of ${id}`));
  return (
    <div style={{ height: 500 }}>
      <p>{said}</p>
      <ReactFlow {...{ nodes, edges, onNodesChange }} onNodeClick={on("node")} onEdgeClick={on("edge")} onNodeContextMenu={on("menu")} />
    </div>
  );
}

createRoot(root).render(<Flow />);
