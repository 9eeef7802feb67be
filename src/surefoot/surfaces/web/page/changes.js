// Notices what changes: to forget cached readings, and to tell a message that was written again.

let readings = new WeakMap();
let stale = true;
let shifted = false; // nothing is known to have changed, but styles may have: the pointer moved, or time passed
let lastCausedChange = 0; // the root time of the latest cause that changed the DOM
let lastScroll = 0;
let actedAt = 0;
let refusal = null; // the browser's own complaint about a field

const changedSinceInput = new Set(); // until settling has looked at them
const rewrites = new WeakMap();
const restyled = new WeakMap();
const restyledBy = new WeakMap();
const clickListeners = new WeakSet();
const delegators = new WeakSet(); // roots and portals, at which a framework hears every kind of event
const menuListeners = new WeakSet();
const hoverListeners = new WeakSet();
const liveDrawings = new WeakSet();

let staleWaiters = [];

function markStale() {
  stale = true;
  markShifted();
}

function markShifted() {
  shifted = true;
  for (const resolve of staleWaiters) resolve();
  if (staleWaiters.length) staleWaiters = [];
}

/** Lets the caller leave a quiet frame unread until there is news. */
const untilStale = () => (stale || shifted ? null : new Promise((resolve) => staleWaiters.push(resolve)));

let touches = 0;

function touch(node) {
  touches++;
  markStale();
  for (; node; node = parentOf(node)) readings.delete(node);
}

const observer = new MutationObserver(noteMutations);

function takeMutations() {
  const records = observer.takeRecords();
  if (records.length) noteMutations(records);
}

function noteMutations(records) {
  const touched = new Set();
  for (const record of records) {
    const element =
      record.type === "characterData" ? parentOf(record.target) : (record.target.host ?? record.target);
    if (!(element instanceof Element) || record.addedNodes[0] === marksHost) continue;
    if (record.type === "attributes") noteAttribute(record, element);
    else noteContent(record, element);
    noteMaker(record, element);
    if (document.readyState === "complete" && now() - actedAt < LONGEST_SETTLE)
      for (const node of record.addedNodes.length ? record.addedNodes : [element])
        changedSinceInput.add(node instanceof Element ? node : element);
    touched.add(element);
  }
  for (const element of touched) {
    touch(element);
    for (const slot of shadowOf(element)?.querySelectorAll("slot") ?? []) touch(slot);
  }
  if (touched.size && (cause ? !cause.repeats && !(cause.hovering && attempt?.pressed) : !LATE))
    lastCausedChange = Math.max(lastCausedChange, cause?.at ?? now());
  wake();
}

function noteAttribute(record, element) {
  if (record.oldValue === element.getAttribute(record.attributeName)) return;
  if (record.attributeName === "style") restyled.set(element, now());
  restyledBy.set(element, cause);
  if (record.attributeName === "src") noteResource(element);
  if (cause?.repeats) noteSelfRestyling(element);
  else if (cause) noteCausedChange(element);
}

function noteContent(record, element) {
  for (const node of record.addedNodes) if (node.nodeType === Node.ELEMENT_NODE) noteResource(node);
  if (!cause?.repeats) rewrites.set(element, (rewrites.get(element) ?? 0) + 1);
  if (cause && !cause.repeats) noteCausedChange(element);
  else if (cause || document.readyState === "complete") noteSelfWriting(record, element);
}

/** Code and styles that are fetched on demand, and frames that are given a new page. */
function noteResource(element) {
  if (document.readyState === "loading" || !element.isConnected) return;
  const fetched = `script[src]:not([nomodule]), link[rel="stylesheet"], link[rel="modulepreload"],
    iframe[src^="http"], iframe[src^="/"]`;
  if (!element.matches(fetched) || element.loading === "lazy") return;
  const work = expectReply(3000);
  listen(element, "load error", () => resume(work));
}

function watchRoot(root) {
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributes: true,
    attributeOldValue: true,
    characterData: true,
    characterDataOldValue: true,
  });
  listen(root, "focusin focusout change toggle transitionend animationend load", (event) =>
    touch(event.target),
  );
  // What follows a transition belongs to whatever began it, as the next turn of a carousel does.
  listen(root, "transitionend", ({ target }) => restyledBy.get(target) && carouselOf(target) && enter(restyledBy.get(target)));
  listen(root, "scroll", () => {
    markStale();
    lastScroll = now();
  });
  listen(root, "invalid", noteRefusal);
  listen(root, "timeupdate", () => enter(streamCause));
  listen(root, "ended", () => enter(freshCause()));
}

const watchedRoots = new WeakSet();

function adoptShadowRoot(root) {
  if (watchedRoots.has(root)) return;
  watchedRoots.add(root);
  shadowRoots.set(root.host, root);
  watchRoot(root);
  touch(root.host);
}

let checkingQuietly = false;

/** The browser shows its bubble on the first invalid field, unless the page only asked, or shows its own. */
function noteRefusal(event) {
  if (checkingQuietly || (refusal && refusal.input === latest.input)) return;
  const field = event.target;
  refusal = { field, event, message: field.validationMessage, input: latest.input };
  touch(field);
}

const otherListeners = new WeakMap(); // the types that `hears` is asked about

/** Whether the node has a handler of its own. Frameworks that delegate keep theirs in a property of the node. */
function hears(node, type) {
  if (!node || delegators.has(node)) return false;
  if (otherListeners.get(node)?.has(type) || node[`on${type}`]) return true;
  const isHandler = ([name, value]) => Boolean(value) && name.toLowerCase().endsWith(type);
  return Object.entries(node).some(
    (entry) => isHandler(entry) || (entry[0].startsWith("__reactProps") && Object.entries(entry[1]).some(isHandler)),
  );
}

function noteListener(target, type) {
  if (target && /^(keydown|keypress|keyup|wheel|drop|dragover|click|change)$/.test(type))
    otherListeners.set(target, (otherListeners.get(target) ?? new Set()).add(type));
  if (/^(scroll|scrollend)$/.test(type)) watchesScrolling = true;
  if (!(target instanceof Element)) return;
  if (/^(click|mousedown|mouseup|pointerdown|pointerup)$/.test(type)) clickListeners.add(target);
  else if (/^(mouse|pointer)(enter|over)$/.test(type)) hoverListeners.add(target);
  else if (type === "contextmenu") menuListeners.add(target);
  else if (type === "animationiteration") delegators.add(target);
  else return;
  if (target.ownerSVGElement) liveDrawings.add(target.ownerSVGElement);
  touch(target);
}

function hookChanges() {
  hook(EventTarget.prototype, "addEventListener", (original, target, args) => {
    noteListener(target, args[0]);
    return Reflect.apply(original, target, args);
  });
  hook(HTMLElement.prototype, "attachInternals", (original, host, args) => {
    const own = Reflect.apply(original, host, args);
    internalsByHost.set(host, own);
    return own;
  });
  hook(Element.prototype, "attachShadow", (original, host, args) => {
    const root = Reflect.apply(original, host, args);
    if (host !== marksHost) adoptShadowRoot(root);
    return root;
  });
  for (const kind of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    hook(kind.prototype, "checkValidity", (original, self, args) => {
      checkingQuietly = true;
      try {
        return Reflect.apply(original, self, args);
      } finally {
        checkingQuietly = false;
      }
    });
  }
}

function watchChanges() {
  watchRoot(document);
  listen(window, "pointerover message", markShifted);
  listen(window, "pointerup keyup resize hashchange beforeunload", markStale);
  listen(window, "pointerdown input", () => {
    if (refusal) touch(refusal.field);
    refusal = null;
  });
}
