import Sortable from "sortablejs";

const grip = scene === "handles" ? '<span class="grip" style="cursor: move">☰</span>' : "";
const list = (name, ...cards) => `<div style="width: 220px"><h3>${name}</h3>
  <div data-name="${name}" style="min-height: 160px; background: #eee">
  ${cards.map((card) => `<div style="border: 1px solid; padding: 10px">${grip} <b>${card}</b></div>`).join("")}</div></div>`;
root.innerHTML = `<div style="display: flex; gap: 20px">${list("Open", "Wash", "Dry", "Fold")}${list("Closed")}</div>`;
for (const holder of root.querySelectorAll("[data-name]"))
  Sortable.create(holder, {
    group: "all",
    animation: 150,
    handle: grip ? ".grip" : undefined,
    forceFallback: scene === "pointer",
    disabled: scene === "locked",
    onEnd: ({ to }) => keep(to.dataset.name, Array.from(to.querySelectorAll("b"), (card) => card.textContent)),
  });
