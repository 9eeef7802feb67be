import { DndContext, PointerSensor, pointerWithin, useDraggable, useDroppable, useSensor, useSensors } from "@dnd-kit/core";
import { SortableContext, arrayMove, useSortable } from "@dnd-kit/sortable";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const look = (by) => ({ border: "1px solid", padding: 10, margin: 4, background: "white", translate: by && `${by.x}px ${by.y}px` });

function Card({ id }) {
  const { setNodeRef, listeners, attributes, transform } = useDraggable({ id });
  return <div ref={setNodeRef} {...listeners} {...attributes} style={look(transform)}>{id}</div>;
}

function Column({ id, cards }) {
  const { setNodeRef } = useDroppable({ id });
  return (
    <div style={{ width: 220 }}>
      <h2>{id}</h2>
      <div ref={setNodeRef} style={{ minHeight: 240, background: "#eee" }}>{cards.map((card) => <Card key={card} id={card} />)}</div>
    </div>
  );
}

function Board() {
  const [places, setPlaces] = useState({ "Fix roof": "To do", "Paint door": "To do", "Buy nails": "Doing" });
  const drop = ({ active, over }) => over && (keep(active.id, over.id), setPlaces({ ...places, [active.id]: over.id }));
  const activationConstraint = scene === "held" ? { delay: 250, tolerance: 5 } : { distance: 8 };
  return (
    <DndContext onDragEnd={drop} collisionDetection={pointerWithin} sensors={useSensors(useSensor(PointerSensor, { activationConstraint }))}>
      <div style={{ display: "flex", gap: 20 }}>
        {["To do", "Doing", "Done"].map((id) => <Column key={id} id={id} cards={Object.keys(places).filter((card) => places[card] === id)} />)}
      </div>
    </DndContext>
  );
}

function Row({ id }) {
  const { setNodeRef, listeners, attributes, transform } = useSortable({ id });
  return (
    <li ref={setNodeRef} style={{ ...look(transform), display: "flex", justifyContent: "space-between" }}>
      <span>{id}</span>
      <button {...listeners} {...attributes}>⠿</button>
    </li>
  );
}

function List() {
  const [ids, setIds] = useState(["Wash", "Dry", "Fold"]);
  function drop({ active, over }) {
    const next = arrayMove(ids, ids.indexOf(active.id), ids.indexOf(over.id));
    keep("order", next);
    setIds(next);
  }
  return (
    <DndContext onDragEnd={drop}>
      <SortableContext items={ids}><ul style={{ width: 300 }}>{ids.map((id) => <Row key={id} id={id} />)}</ul></SortableContext>
    </DndContext>
  );
}

createRoot(root).render(scene === "list" ? <List /> : <Board />);
