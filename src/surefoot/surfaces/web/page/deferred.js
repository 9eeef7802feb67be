// Writes that a page puts off: a debounced save, the end of an undo window, a queue that a loop flushes.

const LONGEST_DELAY = 10000; // ms of a timer that an input began
const LONGEST_LAP = 5000; // ms of a loop that may flush a queue
const LONGEST_IDLE_WAIT = 3000; // ms for an idle callback to run
const MOST_GIVEN = 20;

const given = new Map(); // by element, the text that was typed there, or the name of the row that was pressed
const routine = new Set(); // the requests that loops send for no input
let lastWritten = 0; // when the latest input that has had its write came

function followGiving() {
  listen(window, "input click", (event) => {
    const [node] = event.composedPath();
    const isTyping = event.type === "input";
    if (!event.isTrusted || !(isTyping ? node.type !== "checkbox" && node.type !== "radio" : guard)) return;
    const text = isTyping ? (node.value ?? node.textContent) : guard.words.find(hasWords);
    if (typeof text === "string" && text.trim().length > (isTyping ? 0 : 2)) given.set(node, text.trim());
    if (given.size > MOST_GIVEN) given.delete(given.keys().next().value);
  });
}

/** A text of one or two characters is in most requests, so it counts only as a whole value. */
function carries(content, text) {
  const forms = [text, encodeURIComponent(text.toWellFormed()), stringify(text).slice(1, -1)];
  const within = text.length > 2 ? content : content.split(/["=&:,{}[\]]/);
  return forms.some((form) => within.includes(form));
}

const carriesTyped = (content, shortest) =>
  Array.from(given).some(
    ([node, text]) => node.matches(FIELDS) && node.type !== "search" && text.length >= shortest && carries(content, text),
  );

/** A loop's write is the last input's if that has had none, and this is no routine and bears its marks. */
function causeOfWrite(from, method, url, content) {
  if (!from.repeats && from.at !== LOADED_AT) {
    lastWritten = Math.max(lastWritten, from.at);
    return from;
  }
  const request = `${method} ${url.pathname}`;
  const isOwed = lastWritten < actedAt && latest.input >= actedAt && now() - latest.input < LONGEST_DELAY;
  const isMarked = Array.from(given.values()).some((text) => text.length > 2 && carries(content, text));
  if (isOwed && !routine.has(request) && (method !== "POST" || isMarked)) {
    lastWritten = latest.input;
    return { at: latest.input, chain: [], repeats: false };
  }
  if (from.at < actedAt || from.at === LOADED_AT) routine.add(request);
  return from;
}

/** A callback that calls nothing but what takes a message off the page cannot send anything. */
function maySend(callback) {
  const source = Function.prototype.toString.call(callback);
  const calls = source.replace(/\.remove\(\)|\.classList\.\w+\(|\b(function\s*\w*|if)\s*\(/g, "");
  return source.includes("[native code]") || /[\w$\])]\s*(\?\.)?\(/.test(calls);
}

/** Whether a timer is out that may yet send the last input's write. An older loop gets one lap. */
async function mayWriteLater() {
  // A browser that draws nothing after an input may never find itself idle.
  if (Array.from(pending).some(({ kind }) => kind === "idle")) await nextFrame();
  return Array.from(pending).some(({ kind, ms, cause: from, began, ran, callback }) => {
    if (kind === "idle" || kind === "task") return isInput(from) && now() - began < LONGEST_IDLE_WAIT;
    if (kind !== "timer" || from.hovering || ms < SHORTEST_IDLE || !maySend(callback)) return false;
    if (!from.repeats) return from.at !== LOADED_AT && ms <= LONGEST_DELAY;
    if (from.at >= actedAt && from.at !== LOADED_AT) return now() - from.at < LONGEST_LAP + ms && ms <= LONGEST_LAP;
    return (ran ?? began) <= latest.input && ms <= LONGEST_LAP;
  });
}
