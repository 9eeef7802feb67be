// The moment of input. A press that would miss its target is kept from the page, and what changed before
// it, or only because the pointer came, is told from what it brought about.

const GUARD_LIFE = 5000; // ms; an aim that is never followed by input must not swallow someone else's
const CLICK_PATIENCE = 150;
const PRESS_EVENTS = "pointerdown mousedown pointerup mouseup click auxclick dblclick contextmenu";

let guard = null; // the target of the coming press, and how that press has gone
let attempt = null; // with the reading that the caller acted on, and the one that the input met
let hoverMade = new Set(); // what hovering has added, removed or set moving since the press

function raiseGuard(item, foreseen = null) {
  guard = { item, foreseen, words: wordsBeside(item), until: now() + GUARD_LIFE };
  guard.released = new Promise((resolve) => (guard.release = resolve.bind(null, true)));
}

/** The pieces of text in the item's row, apart from its own label, which the pointer may change. */
function wordsBeside(item) {
  const row = item && rowOf(item);
  if (!row) return [];
  const words = [];
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (!item.node.contains(walker.currentNode)) words.push(walker.currentNode.data);
  return words;
}

/** A list may put another record into the row between the aim and the press. The pointer only adds words. */
function hasRowChanged() {
  const present = new Set(wordsBeside(guard.item));
  const lost = guard.words.filter((words) => words.trim() && !present.has(words));
  if (!lost.length) return false;
  const row = rowOf(guard.item);
  const clocks = view.shown.filter((item) => item.states.includes("ticking") && rowOf(item) === row);
  return lost.some((words) => !clocks.some((item) => item.name.includes(tidy(words))));
}

function beginAttempt(item, seen) {
  attempt = { at: actedAt, node: item?.node, seen, met: view, pressed: false, turned: new Set() };
  hoverMade = new Set();
  changedSinceInput.clear();
  timersRun.clear();
}

/** A click that was only foreseen becomes an action when a press comes to its very point. */
function recognisePress({ clientX, clientY }) {
  const { point, since, seen } = guard.foreseen;
  guard.foreseen = null;
  if (Math.hypot(clientX - point[0], clientY - point[1]) < 2) begun(guard.item, since, seen);
  else guard = null;
}

function noteInputArriving() {
  if (!attempt || attempt.pressed || !ownInput) return;
  attempt.met = currentView();
  attempt.pressed = true;
  hoverMade = new Set(movingAnimations().map(({ effect }) => effect.target));
}

function noteMaker(record, element) {
  const isEarlier = attempt && cause && (cause.repeats || cause.at < attempt.at);
  if (isEarlier && record.type === "attributes" && carouselOf(element)) attempt.turned.add(carouselOf(element));
  if (!attempt?.pressed || !cause || cause.repeats) return;
  if (cause.hovering) {
    const nodes = [...record.addedNodes, ...record.removedNodes].filter((node) => node instanceof Element);
    for (const node of nodes.length ? nodes : [element]) hoverMade.add(node);
    return;
  }
  if (guard) guard.answered = true;
  for (const node of hoverMade) if (holds(node, element) || holds(element, node)) hoverMade.delete(node);
}

function isOnTarget(event) {
  const hit = shadowOf(event.target) ? elementAt(event.clientX, event.clientY) : event.target;
  return hit instanceof Element && reaches(guard.item, hit) && !isOtherControl(guard.item, hit);
}

/** A target that moves between press and release sends the click to whatever holds both places. */
function strays(click) {
  guard.clicked = true;
  const { face } = guard.item;
  const [from, to] = [guard.pressed.place, centerOf(rectOf(face))];
  if (!face.isConnected || isOnTarget(click) || Math.hypot(to[0] - from[0], to[1] - from[1]) < 1)
    return false;
  // The press may have done the work. Not so if the page stayed as it was, or only answered a field being left.
  guard.missed = !guard.answered || guard.pressed.leftField;
  return true;
}

function checkPress(event) {
  if (!event.isTrusted) return;
  if (guard?.foreseen && now() < guard.until && event.type === "pointerdown") recognisePress(event);
  let refused = false;
  if (guard && now() < guard.until) {
    if (event.type === "pointerdown" && !guard.pressed) {
      const leftField = Boolean(focusedElement()?.matches(FIELDS));
      guard.pressed = { place: centerOf(rectOf(guard.item.face)), leftField };
      guard.missed = !isOnTarget(event) || hasRowChanged();
    }
    refused = guard.missed || (event.type === "click" && guard.pressed && !guard.clicked && strays(event));
  }
  if (event.type === "pointerup" && guard?.pressed) beforeOtherTasks(guard.release);
  if (refused) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "pointerdown") noteInputArriving();
}

/** Whether the click that is on its way has come and gone. One that opens a native popup has no release. */
const clickIsOver = () => !guard || Promise.race([guard.released, sleep(CLICK_PATIENCE)]);

function requireLanding() {
  if (guard?.missed) throw new Obstacle("it moves away from the pointer");
}

function lowerGuard() {
  keysGoTo = null;
  try {
    requireLanding();
  } finally {
    guard = null;
  }
}

function guardInput() {
  for (const type of PRESS_EVENTS.split(" ")) addListener.call(window, type, checkPress, { capture: true });
  addListener.call(window, "keydown", checkKey, { capture: true });
  listen(window, "keydown beforeinput", noteInputArriving);
  listen(window, "dragover", (event) => (lastDragOver = event));
}

const PASSING_STATES = /^(focused|offscreen|highlighted|ticking)$/;
const gistOf = (item) =>
  stringify([item.role, item.name, item.value, item.states.filter((state) => !PASSING_STATES.test(state))]);

/** For each ref that two readings differ on, its item in each. */
function differing(one, other) {
  const found = new Map();
  if (one === other) return found;
  const alike = (a, b) =>
    a &&
    b &&
    one.covered.has(a) === other.covered.has(b) &&
    (a === b || (a.ref === b.ref && gistOf(a) === gistOf(b)));
  const [first, second] = [one.shown, other.shown];
  let [start, end] = [0, 1];
  const most = Math.min(first.length, second.length);
  while (start < most && alike(first[start], second[start])) start++;
  while (start + end <= most && alike(first.at(-end), second.at(-end))) end++;
  for (const item of first.slice(start, first.length - end + 1)) found.set(item.ref, [item, null]);
  for (const item of second.slice(start, second.length - end + 1)) {
    const earlier = found.get(item.ref)?.[0];
    if (alike(earlier, item)) found.delete(item.ref);
    else found.set(item.ref, [earlier, item]);
  }
  return found;
}

/** The refs of what has changed since the caller looked, but not through its input. */
function bystanders(since) {
  if (attempt?.at !== since || !attempt.seen) return [];
  const early = differing(attempt.seen, attempt.met);
  const made = Array.from(hoverMade).filter((node) => !holds(node, attempt.node));
  // A carousel that turned by itself says nothing of a click elsewhere.
  const turned = Array.from(attempt.turned).filter((node) => attempt.node && !holds(node, attempt.node));
  if (!early.size && !made.length && !turned.length) return [];
  const isTurned = ({ node }) => turned.some((carousel) => holds(carousel, node));
  const late = differing(attempt.met, view);
  const byHover = ([was, is]) =>
    (was && is && gistOf(was) === gistOf(is)) || made.some((node) => holds(node, (is ?? was).node));
  return [
    ...(turned.length ? [...attempt.seen.shown, ...view.shown].filter(isTurned).map(({ ref }) => ref) : []),
    ...Array.from(early.keys()).filter((ref) => !late.has(ref)),
    ...Array.from(late.keys()).filter((ref) => made.length && byHover(late.get(ref))),
  ];
}
