// With no signature, reports each control that is used. With one, that control no longer does anything.
(dead) => {
  const CONTROLS = "a, button, input, select, textarea, label, li, [role], [tabindex]";
  function signature(event) {
    const node = event.target.closest?.(CONTROLS) ?? event.target;
    const words = (each) => (each?.textContent ?? "").trim().slice(0, 60);
    const kind = event.type.startsWith("key") ? "key" : "pointer";
    return [kind, node.localName, node.name ?? "", words(node) || words(node.closest?.("li, tr"))].join("|");
  }
  const events = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"];
  for (const type of [...events, "keydown", "keypress", "keyup"]) {
    const listener = (event) => {
      if (!event.isTrusted || (event.key && event.key !== "Enter")) return;
      if (dead === null && (type === "pointerdown" || type === "keydown")) console.debug(`used ${signature(event)}`);
      if (dead !== signature(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    window.addEventListener(type, listener, true);
  }
}
