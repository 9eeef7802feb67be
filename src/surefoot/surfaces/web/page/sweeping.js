// Reads the whole of a virtual list by scrolling through it, so that absence and counts can be judged.

const QUICKEST_STOP = 35; // ms

/** For each list: the node that holds all of it, and the panes that move it down and across. */
function virtualLists() {
  const lists = new Map();
  for (const pane of openPanes().filter(isVirtual)) {
    const region = pane.list?.node.closest(TABLES) ?? (isPage(pane.node) ? pane.list.node : pane.node);
    const found = lists.get(region) ?? { region, list: pane.list, panes: [] };
    if (pane.states.includes("virtual")) found.down = pane.node;
    if (pane.states.includes("virtual_columns")) found.across = pane.node;
    found.panes.push(pane.ref);
    lists.set(region, found);
  }
  return Array.from(lists.values());
}

const isListed = (item, region) => !/^(alert|status|frame)$/.test(item.role) && holds(region, item.node);

/** What is drawn of a list now: each row with its items, and each other item by itself. */
function drawnEntries({ region, list, down, across }) {
  const entries = new Map();
  const frame = frameOf(down ?? across);
  for (const item of currentView().shown.filter((each) => isListed(each, region))) {
    const row = list && rowGroupOf(item);
    const owner = row && holds(region, row.node) ? row : item;
    if (!entries.has(owner)) {
      const rect = owner === item ? rectOf(item.face) : rowRect(row.node);
      const stays = owner === item && (isPinned(item, down ?? across) || !holds(down ?? across, item.node));
      entries.set(owner, {
        node: owner.node,
        row: owner === item ? null : row,
        label: stays ? `${item.role} ${item.name}` : owner.node.getAttribute("aria-rowindex"),
        x: stays ? 0 : rect.left + (across?.scrollLeft ?? 0),
        y: stays ? -1e9 : rect.top - frame.top + (down?.scrollTop ?? 0),
        // Rows beyond the view may not have been measured yet.
        isInView: stays || !down || (rect.bottom > frame.top && rect.top < frame.bottom),
        items: new Map(),
      });
    }
    const entry = entries.get(owner);
    let key = `${item.role} ${item.name} ${item.description}`;
    while (entry.items.has(key)) key += "+";
    entry.items.set(key, item);
  }
  return Array.from(entries.values(), (entry) => ({
    ...entry,
    words: Array.from(entry.items.keys()).join(),
  }));
}

function isSameEntry(one, other) {
  if (one.label || other.label) return one.label === other.label && Boolean(one.row) === Boolean(other.row);
  const isNear = Math.abs(one.x - other.x) < 4 && Math.abs(one.y - other.y) < 4;
  if (one.row && other.row && isNear) return true;
  return one.words === other.words && (isNear || one.node === other.node);
}

const placeOf = (scroller) => [scroller.scrollLeft, scroller.scrollTop];

async function moveTo(scroller, [left, top], giveUp) {
  moveBy(scroller, left - scroller.scrollLeft, top - scroller.scrollTop);
  await untilDrawn(scroller, giveUp);
}

/** Calls `visit` at each stop from the scroller's start to its end. False if the end was not reached. */
async function pass(scroller, axis, giveUp, visit) {
  if (!scroller) return visit();
  const [shown, whole] = axis ? ["clientHeight", "scrollHeight"] : ["clientWidth", "scrollWidth"];
  let last = -1;
  for (let offset = 0; now() < giveUp; offset = placeOf(scroller)[axis] + STRIDE * scroller[shown]) {
    await moveTo(scroller, placeOf(scroller).with(axis, offset), giveUp);
    const reached = placeOf(scroller)[axis];
    if (now() >= giveUp || (!offset && reached > 1) || !(await visit())) return false;
    const isAtEnd = () => reached + scroller[shown] >= scroller[whole] - 2;
    // The list may answer the arrival at its end by loading more.
    if (axis && isAtEnd() && !(await scrollAndWait(scroller, reached, giveUp))) return false;
    if (isAtEnd()) return true;
    if (reached <= last) return false;
    last = reached;
  }
  return false;
}

/** Every entry of the list, or null if it could not all be read in time. It is left where it was. */
async function sweep(virtual, giveUp) {
  const { down, across } = virtual;
  const stops =
    (down ? down.scrollHeight / down.clientHeight / STRIDE : 1) *
    (across ? across.scrollWidth / across.clientWidth / STRIDE : 1);
  if (now() + stops * QUICKEST_STOP > giveUp || (across && styleOf(across).direction === "rtl")) return null;
  const places = [down, across].filter(Boolean).map((scroller) => [scroller, placeOf(scroller)]);
  const before = drawnEntries(virtual);
  const all = [];
  let [previous, current] = [[], []];
  function collect() {
    for (const entry of drawnEntries(virtual).filter(({ isInView }) => isInView)) {
      const known = [...current, ...previous].find((other) => isSameEntry(other, entry));
      if (known) for (const [key, item] of entry.items) known.items.set(key, item);
      else all.push(entry);
      current.push(known ?? entry);
    }
    return true;
  }
  const isWhole = await pass(down, 1, giveUp, () => {
    [previous, current] = [current, []];
    return pass(across, 0, giveUp, collect);
  });
  for (const [scroller, place] of places) await moveTo(scroller, place, now() + SHORT_TIMER);
  forgetRecycled(before, drawnEntries(virtual));
  return isWhole ? all.sort((one, other) => Math.round((one.y - other.y) / 4)) : null;
}

/** The caller's refs must not come to stand for another row's controls. */
function forgetRecycled(before, after) {
  const words = new Map(before.map((entry) => [entry.node, entry.words]));
  for (const entry of after.filter((each) => (words.get(each.node) ?? each.words) !== each.words)) {
    for (const node of [entry.node, ...entry.node.querySelectorAll("*")]) {
      refs.delete(node);
      touch(node);
    }
  }
}

/** The entries as items. Those that are drawn now keep their refs, and the others are only a record. */
function itemsOf(all, virtual) {
  const drawn = drawnEntries(virtual);
  const nowhere = document.createElement("div");
  return all.flatMap((entry) => {
    const present = drawn.filter(
      (other) => isSameEntry(other, entry) && (entry.label || other.y - entry.y < 4),
    );
    const serial = ++refCount;
    const row = entry.row && (present[0]?.row ?? { ...entry.row, ref: `${DOCUMENT_ID}:${serial}g`, serial });
    return Array.from(entry.items, ([key, item]) => {
      const shown = present.map((other) => other.items.get(key)).find(Boolean);
      if (shown) return { ...shown, group: row ?? shown.group, sent: null };
      const states = [...new Set([...item.states, "offscreen", "swept"])];
      const gone = { node: nowhere, face: nowhere, rect: null, range: null, opener: null, sent: null };
      return { ...item, ...gone, ref: `${DOCUMENT_ID}:${++refCount}`, group: row ?? item.group, states };
    });
  });
}

/** Makes the view hold all the rows of its virtual lists, where they can be read. */
async function sweepLists(giveUp) {
  const swept = [];
  for (const virtual of virtualLists()) swept.push([virtual, await sweep(virtual, giveUp)]);
  let { shown } = currentView(true);
  const whole = new Set();
  for (const [virtual, all] of swept.filter(([, entries]) => entries)) {
    const { region } = virtual;
    const at = shown.findIndex((item) => isListed(item, region));
    shown = shown
      .filter((item) => !isListed(item, region))
      .toSpliced(Math.max(at, 0), 0, ...itemsOf(all, virtual));
    for (const ref of virtual.panes) whole.add(ref);
    const headers = region.querySelectorAll(':is(tr, [role="row"]):has(th, [role="columnheader"])').length;
    if (all.filter(({ row }) => row).length + headers >= Number(region.getAttribute("aria-rowcount")))
      whole.add(region);
  }
  view = { ...view, shown, whole };
}
