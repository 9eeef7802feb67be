// Finds what a CSS selector or a test id names, as items of the reading.

const TEST_ID_ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];

let picked = new Set(); // nodes that are listed only because a selector matched them

function unpick() {
  for (const node of picked) touch(node);
  picked = new Set();
}

/** The item is an addition: whatever the node holds is listed as it was before. */
function addPicked(element, rect, context) {
  if (context.shut || context.faded || !areaOf(rect)) return;
  const item = describeControl(element, "button", element, context);
  item.ref += "s";
  items.push(place(item, rect, context));
}

function matchesIn(root, css, found = []) {
  for (const node of root.querySelectorAll(css)) found.push(node);
  for (const host of root.querySelectorAll("*")) if (shadowOf(host)) matchesIn(shadowOf(host), css, found);
  return found;
}

/** For each node, the items that it is or holds. */
function itemsWithin(shown) {
  const within = new Map();
  for (const item of shown) {
    for (let node = item.node; node; node = parentOf(node)) {
      if (!within.has(node)) within.set(node, []);
      within.get(node).push(item);
    }
  }
  return within;
}

/** `controls` gives the control that a node is, or is drawn for. */
function itemFor(node, controls, inside) {
  const own = controls.get(node) ?? (node.localName === "label" && controls.get(node.control));
  if (own) return own;
  const all = inside.filter((item) => item.control);
  const usable = all.some((item) => !item.hidden) ? all.filter((item) => !item.hidden) : all;
  if (usable.length === 1) {
    // A wrapper stands for its field or button. A row does not stand for its Delete button.
    const [only] = usable;
    const isField = NAMED_BY_LABEL.test(only.role) && !(isToggle(only.role) && rowOf(only) === node);
    if (isField || textOf(node) === textOf(only.node)) return only;
  }
  const listens = clickListeners.has(node) || node.onclick;
  if (!usable.length && !listens)
    for (let outer = node; outer; outer = parentOf(outer)) if (controls.has(outer)) return controls.get(outer);
  const passive = inside.find((item) => item.node === node && !item.range && item.role !== "frame");
  return passive ?? (inside.length === 1 && inside[0].range && inside[0].name === textOf(node) ? inside[0] : null);
}

function select({ by, selector }) {
  unpick();
  const css =
    by === "css" ? selector : TEST_ID_ATTRIBUTES.map((name) => `[${name}="${CSS.escape(selector)}"]`).join();
  try {
    document.createDocumentFragment().querySelector(css);
  } catch {
    return { malformed: true };
  }
  const { shown } = currentView();
  const controls = new Map();
  for (const item of shown) if (item.control) controls.set(item.face, item).set(item.node, item);
  const within = itemsWithin(shown);
  const refs = matchesIn(document, css).map((node) => {
    const item = itemFor(node, controls, within.get(node) ?? []);
    if (item) return item.ref;
    picked.add(node);
    touch(node);
    return `${refOf(node)}s`;
  });
  return { malformed: false, refs, picked: picked.size };
}
