// Identity, geometry and text. The files of this folder share one scope, in the order that script.py gives.

// Taken before the page, or our own hooks, can replace them.
const now = Date.now;
const stringify = JSON.stringify;
// A frame that may run no script calls nothing back, but its promises still resolve.
const SCRIPTLESS = matchMedia("(scripting: none)").matches;
const startTimer = SCRIPTLESS ? afterAnimation : window.setTimeout.bind(window);
const stopTimer = window.clearTimeout.bind(window);
const requestFrame = window.requestAnimationFrame.bind(window);
const addListener = EventTarget.prototype.addEventListener;
const styleOf = window.getComputedStyle.bind(window);

const listen = (target, types, handler) => {
  for (const type of types.split(" "))
    addListener.call(target, type, handler, { capture: true, passive: true });
};

/** Runs `around(original, self, args)` in place of a method. A Proxy keeps its name, length and native look. */
function hook(owner, name, around) {
  if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply: around });
}

function afterAnimation(callback, ms = 0) {
  document.documentElement.animate(null, Math.max(ms, 0)).finished.then(callback);
}

const sleep = (ms) => new Promise((resolve) => startTimer(resolve, ms));

// A hidden tab or frame draws no frames, hence the timer.
const nextFrame = () => Promise.race([new Promise(requestFrame), sleep(50)]);

const tasks = new MessageChannel();
const queuedTasks = [];
const postTask = tasks.port2.postMessage.bind(tasks.port2);
tasks.port1.onmessage = () => queuedTasks.shift()();

function afterTask(callback) {
  if (SCRIPTLESS) return afterAnimation(callback);
  queuedTasks.push(callback);
  postTask(0);
}

const postUrgentTask = window.scheduler?.postTask.bind(scheduler);
const beforeOtherTasks = postUrgentTask
  ? (callback) => postUrgentTask(callback, { priority: "user-blocking" })
  : afterTask;

const DOCUMENT_ID = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const refs = new WeakMap();
let refCount = 0;

function refOf(node) {
  let ref = refs.get(node);
  if (!ref) refs.set(node, (ref = `${DOCUMENT_ID}:${++refCount}`));
  return ref;
}

const shadowRoots = new WeakMap();
const slots = new WeakMap();
const shadowOf = (element) => element.shadowRoot ?? shadowRoots.get(element);

// A custom element may state its role and states through its ElementInternals, with no attribute.
const internalsByHost = new WeakMap();
const roleOf = (element) => element.getAttribute("role") ?? internalsByHost.get(element)?.role;

/** The parent as drawn: through slots and shadow roots. */
const parentOf = (node) => slots.get(node) ?? node.parentElement ?? node.parentNode?.host ?? null;

function childrenOf(element) {
  if (element.localName === "slot") {
    const assigned = element.assignedNodes();
    for (const node of assigned) slots.set(node, element);
    if (assigned.length) return assigned;
  }
  const children = [];
  for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling)
    children.push(node);
  return children;
}

function holds(ancestor, node) {
  while (node && node !== ancestor) node = parentOf(node);
  return Boolean(node);
}

function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  for (;;) {
    const inner = element && shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element || !holds(element, inner)) return element;
    element = inner;
  }
}

function focusedElement() {
  let element = document.activeElement;
  while (element && shadowOf(element)?.activeElement) element = shadowOf(element).activeElement;
  return element;
}

const rectOf = (element) => element.getBoundingClientRect();
const viewportRect = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
const overlaps = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
const centerOf = (rect) => [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];
const areaOf = (rect) => Math.max(0, rect.right - rect.left) * Math.max(0, rect.bottom - rect.top);
const isSpeck = (rect) => rect.width <= 2 || rect.height <= 2;
const fillsViewport = (rect) => areaOf(intersect(rect, viewportRect())) >= 0.9 * innerWidth * innerHeight;
const boxOf = (rect) => [rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top].map(Math.round);

const intersect = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
const alphaOf = (color) =>
  color.startsWith("rgb(")
    ? 1
    : Number(/^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/.exec(color)?.slice(1).find(Boolean) ?? 1);

// Private-use characters are the glyphs of icon fonts.
const tidy = (text) => text.replace(/[\s\u200b\ue000-\uf8ff]+/g, " ").trim();
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const attribute = (element, name) => element.getAttribute(name) ?? "";

function elementsById(element, name) {
  const root = element.getRootNode();
  const ids = attribute(element, name).split(/\s+/).filter(Boolean);
  return ids.map((id) => root.getElementById?.(id)).filter(Boolean);
}

// What is worth working out once in a reading of the page, and no longer true at the next.
let memos = new Map();

function memo(topic, key, compute) {
  let known = memos.get(topic);
  if (!known) memos.set(topic, (known = new Map()));
  if (!known.has(key)) known.set(key, compute());
  return known.get(key);
}
