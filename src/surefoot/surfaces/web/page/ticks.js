// Tells what changes by itself, such as a clock, a feed or a carousel, from what an action brought about.

const LARGEST_TICKER = 80; // elements
const LONGEST_TICK = 30000; // ms
const UNASKED_WINDOW = 4000; // ms: a step, and one wait after it

const selfChanges = new WeakMap();
const steady = new WeakSet(); // written again and again with the same words
let anyTicks = false;

function noteCausedChange(element) {
  if (anyTicks) for (let node = element; node; node = parentOf(node)) selfChanges.delete(node);
}

/** A carousel shows one slide by hiding another, so the siblings tick too. */
function noteSelfRestyling(element) {
  const kind = element.classList[0];
  const neighbours = [element.previousElementSibling, element.nextElementSibling];
  const slide = kind && neighbours.some((sibling) => sibling?.classList[0] === kind);
  if (slide) noteSelfChange(parentOf(element), { unasked: isUnasked() });
  else if (element.getElementsByTagName("*").length < 5) noteSelfChange(element, { unasked: isUnasked() });
}

/** What a feed adds ticks, and what already stands beside it does not. */
function noteArrivals(holder, added) {
  if (!cause) return;
  for (const node of added) {
    const kind = (other) => `${other?.localName}.${other?.classList[0]}`;
    const alike = [node.previousElementSibling, node.nextElementSibling].some(
      (other) => kind(other) === kind(node),
    );
    if (alike && holder !== document.body) noteSelfChange(node, { unasked: isUnasked() });
  }
}

function noteSelfWriting(record, element) {
  const [added, removed] = [record.addedNodes, record.removedNodes].map((nodes) => Array.from(nodes));
  if (
    record.type === "childList" &&
    element.childNodes.length > added.length &&
    [...added, ...removed].every((node) => node.nodeType === Node.ELEMENT_NODE)
  ) {
    return noteArrivals(element, added);
  }
  const joined = (nodes) => nodes.map((node) => node.textContent).join("");
  const edited = record.type === "characterData";
  const before = edited ? record.oldValue : joined(removed);
  const after = edited ? record.target.data : joined(added);
  if (before === after) return void (after && steady.add(element));
  const shape = (text) => text.replace(/\d+/g, "0");
  const counts = shape(before) === shape(after);
  // A countdown that ends in words has stopped ticking.
  if (!counts && selfChanges.get(element)?.counts) selfChanges.delete(element);
  // A clock that is older than we are may have yet to show its first figures.
  const starts = LATE && !hasWords(before) && /\d/.test(after);
  const background = cause || (LATE && counts) || starts;
  const unasked = background && isUnasked() && !steady.has(element);
  if (cause || before || starts)
    noteSelfChange(element, { certain: counts && (cause || !latest.input), unasked, counts });
}

/** Whether an input has just been sent, and has done nothing that a poll could be answering. */
function isUnasked() {
  const recent = latest.input >= actedAt && now() - actedAt < UNASKED_WINDOW;
  return recent && lastCausedChange < actedAt && latest.request < actedAt;
}

/** One change may be the answer that a poll brought. A second with no input between, or a count, is a tick. */
function noteSelfChange(element, { certain, unasked, counts = false }) {
  if (!element || element === document.body || element.getElementsByTagName("*").length > LARGEST_TICKER)
    return;
  const last = selfChanges.get(element);
  // A place that shows one thing after another, with forms among them, is a player and no ticker.
  if (!counts && element.querySelector(`${FIELDS}, dialog`)) return;
  const gap = last ? now() - last.time : LONGEST_TICK;
  // One change in several writes, or two ticks that a busy page ran together.
  if (gap < 10) return void (unasked && (last.during = actedAt));
  // With no known cause, a change soon after an input is taken to be that input's doing.
  const again = last?.time > latest.input && (cause || now() - latest.input > 1500);
  anyTicks = true;
  selfChanges.set(element, {
    time: now(),
    gap,
    root: cause?.at ?? 0,
    ticks: Boolean(certain || again || last?.ticks),
    during: unasked ? actedAt : null,
    counts: counts && last?.counts !== false,
  });
}

/** What the last input itself set going is its effect, and what has come to rest is no longer ticking. */
function isTicking(element) {
  const change = selfChanges.get(element);
  if (!change || now() - change.time > 2 * change.gap + 2000) return false;
  return (change.ticks || change.during === actedAt) && (!latest.input || change.root < actedAt);
}
