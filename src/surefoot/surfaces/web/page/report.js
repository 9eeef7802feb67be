// Turns a reading into the reply: runs of what the caller already has, and the items that are new.

const APART = new Set(["pane", "media"]);
const SMALLEST_DARK_ZONE = 200 * 60; // room for a few words
// In ms. A style sheet can change with no event, and a handler can be assigned with no sign at all.
const LONGEST_UNCHECKED = 1000;
const LONGEST_REUSE = 10000;

let view = null; // the latest reading
let delivered = { serial: 0, entries: [], byRef: new Map(), view: null };

/** Whether the latest reading is good, given that nothing is known to have changed. */
function stillHolds() {
  if (now() - view.time >= (anyTicks ? LONGEST_UNCHECKED : LONGEST_REUSE)) return false;
  if (view.scroll !== `${scrollX},${scrollY}` || movingAnimations().length) return false;
  if (!shifted && now() - view.checked < LONGEST_UNCHECKED) return true;
  shifted = false;
  view.checked = now();
  return looksTheSame();
}

function currentView(thorough = false) {
  takeMutations();
  if (thorough) readings = new WeakMap();
  for (const field of view?.fields ?? []) if (fieldStamp(field.node) !== field.stamp) touch(field.node);
  if (view && !stale && !thorough && stillHolds()) return view;
  checksEveryStyle = thorough;
  const all = readItems();
  silencePictures(all);
  stale = shifted = false;
  view = {
    all,
    time: now(),
    checked: now(),
    scroll: `${scrollX},${scrollY}`,
    covered: findCovered(all),
    shown: [],
    fields: [],
    apart: [],
    openers: new Set(),
    frames: [],
    canvases: [],
    spinning: scene.spinning,
  };
  all.forEach((item, index) => {
    if (item.stamp !== undefined) view.fields.push(item);
    if (item.opener) view.openers.add(item.opener);
    if (APART.has(item.role)) view.apart.push(item);
    else if (!item.silent && !(item.range && labelsNeighbour(item, all, index))) view.shown.push(item);
    if (item.role === "frame") view.frames.push(item);
    if (item.role === "canvas" && item.rect) view.canvases.push(item);
    if (
      item.rect &&
      item.range &&
      item.name.length < 40 &&
      LOADING_WORDS.test(item.name) &&
      !view.covered.has(item)
    )
      view.spinning = true;
  });
  return view;
}

/** A picture that takes the click for a transparent, named control is not a second control. Words there name it. */
function silencePictures(all) {
  const near = all.filter((item) => item.control && item.rect);
  for (const control of near.filter((item) => item.transparent && !isNativeField(item.node))) {
    const { rect } = control;
    const isUnder = (other) => areaOf(intersect(rect, other)) > Math.max(0.7 * areaOf(other), 0.1 * areaOf(rect));
    const under = all.filter((item) => item.range && item.rect && isUnder(item.rect));
    if (under.length === 1 && under[0].name !== control.name) control.title ||= under[0].name;
    const coincides = (other) => areaOf(intersect(rect, other)) > 0.5 * Math.max(areaOf(rect), areaOf(other));
    for (const item of near)
      if (!item.transparent && coincides(item.rect) && !declaredRole(item.node)) item.silent = true;
  }
}

/** Whether the text is only the label from which the field beside it took its name. */
function labelsNeighbour(text, all, index) {
  if (text.role !== "text") return false;
  const names = (field) =>
    field?.control && !field.hidden && NAMED_BY_LABEL.test(field.role) && field.name === asLabel(text.name);
  const [before, after] = [all[index - 1], all[index + 1]?.silent ? all[index + 2] : all[index + 1]];
  // Beside a record's checkbox, the words are the record.
  const record = (field) => isToggle(field.role) && text.group?.kind === "row";
  return (names(after) && !record(after)) || (names(before) && isToggle(before.role) && !record(before));
}

/** The ref under which an opener is listed: a control's own, or that of its words. */
function openerRef(node) {
  return memo("openers", node, () => {
    if (node.matches(CONTROLS)) return refOf(node);
    const listed = memo(
      "listed",
      0,
      () =>
        new Map(
          view.shown
            .filter((item) => !item.hidden)
            .reverse()
            .map((item) => [item.node, item.ref]),
        ),
    );
    return [node, ...node.querySelectorAll("*")].map((inner) => listed.get(inner)).find(Boolean) ?? "";
  });
}

function wire(item, extra, groupIndex) {
  const states = extra.length ? [...new Set([...item.states, ...extra])] : item.states;
  return [
    item.ref,
    item.role,
    item.name,
    item.value,
    item.rect && boxOf(item.rect),
    states.join(" "),
    groupIndex,
    item.description,
    item.identifier,
    item.inputType,
    item.href,
    item.options,
    item.opener ? openerRef(item.opener) : "",
    item.title,
    item.alias,
    item.drawnAs,
  ];
}

const EXTRA_STATES = [[], ["covered"], ["collapsed"], ["covered", "collapsed"]];

function groupTable() {
  const rows = [];
  const indexes = new Map();
  const indexOf = (group) => {
    if (!group) return -1;
    if (!indexes.has(group)) {
      const parent = indexOf(group.parent);
      indexes.set(group, rows.push([group.ref, group.kind, group.name, parent]) - 1);
    }
    return indexes.get(group);
  };
  return { rows, indexOf };
}

function differences(groups, base) {
  const { byRef, entries: earlier } = base;
  const collapsed = new Set(Array.from(view.openers, openerRef));
  const serial = delivered.serial + 1;
  const entries = [];
  const parts = [];
  let run = null;
  for (const item of view.shown) {
    const extra =
      (view.covered.has(item) && !item.hidden ? 1 : 0) +
      (collapsed.has(item.ref) && !item.states.includes("expanded") ? 2 : 0);
    let entry = item.sent;
    if (!entry || entry.extra !== extra || earlier[entry.index] !== entry) {
      const signature = stringify(wire(item, EXTRA_STATES[extra], item.group?.serial));
      entry = byRef.get(item.ref);
      if (entry?.signature !== signature) byRef.set(item.ref, (entry = { signature, extra, index: -1 }));
      item.sent = entry;
    }
    if (entry.index < 0) {
      parts.push(wire(item, EXTRA_STATES[extra], groups.indexOf(item.group)));
      run = null;
    } else if (run?.[1] === entry.index) run[1]++;
    else parts.push((run = [entry.index, entry.index + 1]));
    entry.item = item;
    entry.serial = serial;
    entries.push(entry);
  }
  for (const entry of earlier)
    if (entry.serial !== serial && byRef.get(entry.item.ref) === entry) byRef.delete(entry.item.ref);
  entries.forEach((entry, index) => (entry.index = index));
  delivered = { serial, entries, byRef, view };
  return parts;
}

/** Where a frame's own viewport lies in ours: left, top and scale. */
function framePlacement(frame) {
  const rect = rectOf(frame);
  const style = styleOf(frame);
  const scale = frame.offsetWidth ? rect.width / frame.offsetWidth : 1;
  return [
    rect.left + scale * (frame.clientLeft + parseFloat(style.paddingLeft)),
    rect.top + scale * (frame.clientTop + parseFloat(style.paddingTop)),
    scale,
  ];
}

function gapsOf(panes) {
  const gaps = [];
  if (view.spinning || awaitsAnswer() || document.readyState === "loading") gaps.push("loading");
  const unread = [...scene.partialTables, ...panes.filter(isVirtual).map(({ ref }) => ref)];
  if (unread.some((list) => !view.whole?.has(list))) gaps.push("virtual_rows");
  if (view.canvases.some((canvas) => areaOf(canvas.rect) >= SMALLEST_DARK_ZONE)) gaps.push("dark_zones");
  return gaps;
}

/** `known` names the reply that the caller holds. */
function report({ known, thorough, swept, watch, likely }) {
  watchPerson(watch);
  const same = known === `${DOCUMENT_ID}/${delivered.serial}`;
  const unchanged = (swept ? view : currentView(thorough)) === delivered.view && same;
  const groups = groupTable();
  const parts = unchanged ? null : differences(groups, same ? delivered : { byRef: new Map(), entries: [] });
  const panes = [...pagePane(), ...view.apart.filter((item) => item.role === "pane")];
  return {
    known: `${DOCUMENT_ID}/${delivered.serial}`,
    parts,
    panes: panes.map((pane) =>
      wire(pane, view.covered.has(pane) ? ["covered"] : [], groups.indexOf(pane.group)),
    ),
    groups: groups.rows,
    frames: view.frames.map((item) => [item.ref, item.sent.index, ...framePlacement(item.node)]),
    media: describeMedia(),
    gaps: gapsOf(panes),
    suspects: suspects.length,
    title: document.title,
    theme: pageTheme(),
    url: location.href,
    origin: location.protocol === "blob:" || location.protocol === "about:" ? window.origin : location.href,
    status: performance.getEntriesByType("navigation")[0]?.responseStatus || null,
    redirected: performance.getEntriesByType("navigation")[0]?.redirectCount > 0,
    late: LATE,
    hasWork: pending.size > 0,
    happenings: Array.from(happenings),
    foreseen: likely ? foresee(likely) : null,
    viewport: [innerWidth, innerHeight],
  };
}

function findItem(ref) {
  return (
    delivered.byRef.get(ref)?.item ?? [...pagePane(), ...(view?.apart ?? [])].find((item) => item.ref === ref)
  );
}

/** Every piece of text in view with its box, for painting over secrets. */
const sightings = () => [...writtenTexts(), ...styledTexts(), ...drawnTexts()];

const MOST_DRAWN_TEXTS = 200; // for each canvas
const drawnOn = new WeakMap();

function followDrawnTexts() {
  for (const name of ["fillText", "strokeText"]) {
    hook(CanvasRenderingContext2D.prototype, name, (original, pen, args) => {
      const texts = drawnOn.get(pen.canvas) ?? new Set();
      drawnOn.set(pen.canvas, texts.add(String(args[0])));
      if (texts.size > MOST_DRAWN_TEXTS) texts.delete(texts.values().next().value);
      return Reflect.apply(original, pen, args);
    });
  }
}

/** What was written on a canvas too small to be a dark zone. Those are read from their pixels. */
function drawnTexts() {
  return currentView()
    .canvases.filter(({ node, rect }) => drawnOn.has(node) && areaOf(rect) < SMALLEST_DARK_ZONE)
    .map(({ node, rect }) => ({ box: boxOf(rect), password: false, texts: [...drawnOn.get(node)] }));
}

/** What a style sheet draws from an attribute, as badges and tooltips are. */
function styledTexts() {
  const viewport = viewportRect();
  return Array.from(document.querySelectorAll("*"))
    .filter((node) => node.getAttributeNames().some((name) => name.startsWith("data-")))
    .filter((node) => overlaps(rectOf(node), viewport))
    .map((node) => ({
      box: boxOf(rectOf(node)),
      password: false,
      texts: ["::before", "::after"].map((part) => styleOf(node, part).content).filter((text) => text[0] === '"'),
    }))
    .filter(({ texts }) => texts.length);
}

function writtenTexts() {
  return currentView()
    .all.filter((item) => item.rect && !APART.has(item.role))
    .map((item) => ({
      box: boxOf(item.rect),
      password: item.states.includes("password"),
      texts: [
        item.value,
        item.control && NAMED_BY_LABEL.test(item.role) ? attribute(item.node, "placeholder") : item.name,
        item.words,
        ...(item.role === "listbox" ? item.options : []),
      ].filter(Boolean),
    }));
}
