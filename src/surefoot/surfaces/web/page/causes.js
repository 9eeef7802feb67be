// Follows asynchronous work back to what began it, so that settling waits only for what an action caused.
//
// A cause is { at, chain, repeats }: the time of the input or load at its root, the callbacks that led
// here, and whether it is a clock, a poll or a stream. It is `hovering` if the pointer only moved,
// and `clicking` if it pressed something other than a field.
// Code that we did not see being scheduled has none.

const LOADED_AT = LATE ? 0 : now();
const LONGEST_CHAIN = 8;
const GRACE_LAPS = 3; // what looks like a loop may be a few fades in a row, which share their code
const ANSWER_IN_PARTS = 300; // ms in which further messages still belong to a reply
const BETWEEN_PARTS = 150; // ms to wait for a socket's next one: a server may draw a page piece by piece
const LONGEST_ANSWER = 1500;
const SOCKET_PATIENCE = 1000; // ms to wait for a socket's answer

const pending = new Set();
const latest = { input: 0, edit: 0, request: 0, write: 0, leaving: 0, opening: 0, requests: 0 };
let cause = null;
let entered = { cause, at: 0 }; // the last one, which outlasts its task
let wake = () => {};

const freshCause = (repeats = false) => ({ at: now(), chain: [], repeats });
const currentCause = () => cause ?? (document.readyState === "complete" || LATE ? freshCause() : loadCause);
const loadCause = { at: LOADED_AT, chain: [], repeats: false };
const streamCause = { ...loadCause, repeats: true };

/** Attributes the rest of this task, with its promise callbacks, to a cause. */
function enter(next) {
  takeMutations();
  entered = { cause: next, at: now() };
  if (cause === next) return;
  cause = next;
  beforeOtherTasks(() => {
    if (cause === next) cause = null;
  });
}

function begin(kind, ms = 0, from = currentCause()) {
  const work = { kind, ms, cause: from, began: now() };
  pending.add(work);
  if (kind === "request" || kind === "reply") {
    latest.request = Math.max(latest.request, from.at);
    latest.requests++;
    distrustTimer(from);
  }
  return work;
}

function end(work) {
  if (pending.delete(work)) wake();
}

function resume(work) {
  enter(work.cause);
  end(work);
}

/** Work that may never be answered. */
function expectReply(ms) {
  const work = begin("reply");
  startTimer(() => end(work), ms);
  return work;
}

const sources = new WeakMap();

/** A callback that leads back to itself is a poll or an animation. Closures are told apart by their source. */
function causeOfCallback(callback, repeats) {
  const from = currentCause();
  if (from.repeats) return from.grace ? { ...from, grace: repeats ? 0 : from.grace - 1 } : from;
  if (!sources.has(callback)) sources.set(callback, Function.prototype.toString.call(callback));
  const source = sources.get(callback);
  const grace = repeats ? 0 : GRACE_LAPS;
  repeats ||= from.chain.length >= LONGEST_CHAIN || from.chain.filter((link) => link === source).length > 1;
  return { ...from, chain: [...from.chain, source], repeats, grace };
}

function followScheduler(start, stop, scheduled, kind) {
  hook(window, start, (original, self, [callback, ...rest]) => {
    if (typeof callback !== "function") return Reflect.apply(original, self, [callback, ...rest]);
    const ms = typeof rest[0] === "number" || typeof rest[0] === "string" ? Number(rest[0]) || 0 : 0;
    const work = begin(kind === "idle" ? kind : "timer", ms, causeOfCallback(callback, kind === "interval"));
    work.callback = callback;
    work.origin = originOf(work);
    function run(...args) {
      work.ran = now();
      enter(work.cause);
      noteTimerRun(work);
      if (kind !== "interval") {
        scheduled.delete(id);
        end(work);
      }
      return Reflect.apply(callback, this, args);
    }
    const id = Reflect.apply(original, self, [run, ...rest]);
    scheduled.set(id, work);
    return id;
  });
  hook(window, stop, (original, self, args) => {
    end(scheduled.get(args[0]));
    scheduled.delete(args[0]);
    return Reflect.apply(original, self, args);
  });
}

function followPromise(owner, name, kind, onValue) {
  hook(owner, name, (original, self, args) => {
    const promise = Reflect.apply(original, self, args);
    const work = begin(kind);
    return promise.then(
      (value) => {
        resume(work);
        onValue?.(value, args, work);
        return value;
      },
      (error) => {
        resume(work);
        throw error;
      },
    );
  });
}

function noteRequest(method, status, work) {
  const writes = !/^(GET|HEAD|OPTIONS)$/i.test(method);
  if (writes && status >= 200 && status < 300) latest.write = Math.max(latest.write, work.cause.at);
}

function followRequests() {
  hook(window, "fetch", (original, self, args) => {
    const promise = Reflect.apply(original, self, args);
    watchFetch(promise, args, currentCause());
    return promise;
  });
  followPromise(window, "fetch", "request", (response, [resource, options], work) => {
    // `keepalive` is how analytics are sent.
    const method = options?.method ?? resource?.method ?? "GET";
    if (!options?.keepalive) noteRequest(method, response.status, work);
  });
  for (const name of ["json", "text", "blob", "arrayBuffer", "formData", "bytes"]) {
    followPromise(Response.prototype, name, "request");
  }
  followPromise(ReadableStreamDefaultReader.prototype, "read", "stream");

  const requests = new WeakMap();
  hook(XMLHttpRequest.prototype, "open", (original, request, args) => {
    if (!requests.has(request)) {
      listen(request, "readystatechange load error", () => {
        const { work } = requests.get(request);
        if (work && request.readyState > XMLHttpRequest.OPENED) enter(work.cause);
      });
      // The page's own listener may leave the page, or open the request again, before "loadend".
      listen(request, "readystatechange abort error timeout", (event) => {
        if (request.readyState === XMLHttpRequest.DONE && (request.status || event.type !== "readystatechange"))
          requests.get(request).answered?.(event);
      });
      listen(request, "loadend", () => {
        const { method, work } = requests.get(request);
        if (!work || request.readyState === XMLHttpRequest.OPENED) return;
        noteRequest(method, request.status, work);
        end(work);
      });
    }
    end(requests.get(request)?.work);
    requests.get(request)?.answered?.({ type: "abort" });
    requests.set(request, { method: args[0], address: args[1] });
    return Reflect.apply(original, request, args);
  });
  hook(XMLHttpRequest.prototype, "send", (original, request, args) => {
    const state = requests.get(request);
    if (state && !state.work) {
      state.work = begin("request");
      state.answered = watchXhr(request, state.method, state.address, args[0], state.work.cause);
    }
    try {
      return Reflect.apply(original, request, args);
    } finally {
      // A synchronous request that gets no answer fires no event.
      if (request.readyState === XMLHttpRequest.DONE) state?.answered();
    }
  });
}

const questions = new WeakMap();

/** A message sent to a socket or a worker is taken to be answered by the next one that comes back. */
function followChannel(name, send, patience) {
  hook(window[name].prototype, send, (original, channel, args) => {
    if (!questions.has(channel)) hear(channel);
    end(questions.get(channel));
    questions.set(channel, expectReply(patience));
    return Reflect.apply(original, channel, args);
  });
  // Heard from the start, so as to come before the page's own listeners.
  window[name] = new Proxy(window[name], {
    construct: (original, args, target) => hear(Reflect.construct(original, args, target)),
  });
}

/** What comes unasked is a stream. */
function hear(channel) {
  const stream = { ...currentCause(), repeats: true, grace: 0 };
  questions.set(channel, null);
  let nextPart = null;
  listen(channel, "message", () => {
    const question = questions.get(channel);
    const age = question ? now() - question.began : Infinity;
    const answers = pending.has(question) || pending.has(nextPart) || age < ANSWER_IN_PARTS;
    enter(answers ? question.cause : stream);
    end(question);
    end(nextPart);
    if (answers && channel instanceof WebSocket && age < LONGEST_ANSWER) nextPart = expectReply(BETWEEN_PARTS);
  });
  return channel;
}

/**
 * React and others render in slices, each scheduled through a MessageChannel. A channel may be older than
 * we are, so a message is taken to be handled once two of our own, sent after it, have come back.
 */
function followPorts() {
  let posted = null;
  hook(MessagePort.prototype, "postMessage", (original, port, args) => {
    if (cause && (!posted || cause.at >= posted.at)) posted = cause;
    if (cause && !cause.repeats) latest.request = Math.max(latest.request, cause.at);
    const work = begin("task");
    afterTask(() => afterTask(() => end(work)));
    return Reflect.apply(original, port, args);
  });
  window.MessageChannel = new Proxy(MessageChannel, {
    construct(original, args, target) {
      const channel = Reflect.construct(original, args, target);
      for (const port of [channel.port1, channel.port2]) {
        listen(port, "message", () => {
          if (posted) enter(posted);
          posted = null;
        });
      }
      return channel;
    },
  });
}

/** An animation stops running a frame before its promise resolves, and the page may act only then. */
function followAnimations() {
  const { get } = Object.getOwnPropertyDescriptor(Animation.prototype, "finished");
  const apply = (original, animation) => {
    const promise = Reflect.apply(original, animation, []);
    if (cause && !cause.repeats && !SCRIPTLESS && animation.playState === "running" && animation.effect?.getComputedTiming().endTime <= 1500) {
      const work = expectReply(3000);
      promise.then(() => resume(work), () => end(work));
    }
    return promise;
  };
  Object.defineProperty(Animation.prototype, "finished", { get: new Proxy(get, { apply }) });
  hook(Document.prototype, "startViewTransition", (original, self, args) => {
    const transition = Reflect.apply(original, self, args);
    const work = expectReply(3000);
    transition.finished.then(() => resume(work), () => end(work));
    return transition;
  });
}

/** A page that keeps its records in IndexedDB draws them only once a transaction has ended. */
function followDatabase() {
  const follow = (owner, name, ends) =>
    hook(owner, name, (original, self, args) => {
      const target = Reflect.apply(original, self, args);
      const work = expectReply(2000);
      listen(target, ends, () => resume(work));
      return target;
    });
  follow(IDBFactory.prototype, "open", "success error");
  follow(IDBDatabase.prototype, "transaction", "complete abort");
}

function followNavigation() {
  if (window.navigation) {
    listen(navigation, "navigate", (event) => {
      const { sameDocument, url } = event.destination;
      if (event.downloadRequest !== null) latest.opening = now();
      else if (!sameDocument && /^(https?|file|blob):/.test(url)) noteLeaving(url, !event.userInitiated);
    });
    listen(navigation, "navigateerror navigatesuccess", stay);
  }
  let traversal;
  for (const name of ["back", "forward", "go"]) {
    hook(History.prototype, name, (original, self, args) => {
      traversal = expectReply(500);
      return Reflect.apply(original, self, args);
    });
  }
  listen(window, "popstate", () => end(traversal));
  hook(window, "open", (original, self, args) => {
    const opened = Reflect.apply(original, self, args);
    if ((opened || /noopener|noreferrer/.test(args[2])) && opensTab(args[1] || "_blank"))
      latest.opening = now();
    return opened;
  });
  listen(window, "click submit", (event) => {
    const source = event.type === "submit" ? event.target : event.composedPath().find((node) => node.href);
    if (!(source instanceof HTMLElement) || /^(javascript|mailto|tel):/.test(source.href)) return;
    const target = attribute(source, "target") || document.querySelector("base[target]")?.target;
    afterTask(() => {
      if (event.defaultPrevented) return;
      if (source.hasAttribute("download") || opensTab(target)) latest.opening = now();
    });
  });
}

function opensTab(target) {
  if (!target || /^_(self|top|parent)$/.test(target)) return false;
  return target === "_blank" || (window === window.top && !document.getElementsByName(target).length);
}

/** The navigation came to nothing: a download, an empty response or a refusal. */
function stay() {
  if (latest.leaving) withStorage((storage, key) => storage.removeItem(key));
  latest.leaving = 0;
  wake();
}

function followInput() {
  const types = "pointerdown pointerup click dblclick contextmenu keydown keyup beforeinput wheel drop";
  listen(window, "hashchange popstate", () => enter(freshCause()));
  listen(window, types, (event) => {
    if (!event.isTrusted) return;
    const clicking = event instanceof PointerEvent && event.pointerType !== "" && !event.composedPath()[0].matches?.(FIELDS);
    enter({ ...freshCause(), clicking });
    latest.input = now();
  });
  // When a dialog or a row goes, the pointer is over something else in the same frame as these events come.
  listen(window, "close toggle transitionend animationend", () => {
    if (cause?.hovering && now() - latest.input < LONGEST_ANSWER) enter(freshCause());
  });
  listen(window, "input change", () => (latest.edit = now()));
  listen(window, "pointerout pointerover pointermove", (event) => {
    if (event.isTrusted) enter({ ...freshCause(), hovering: !event.buttons });
  });
}

function followCauses() {
  const timers = new Map();
  followScheduler("setTimeout", "clearTimeout", timers);
  followScheduler("setInterval", "clearInterval", timers, "interval");
  followScheduler("requestAnimationFrame", "cancelAnimationFrame", new Map());
  followScheduler("requestIdleCallback", "cancelIdleCallback", new Map(), "idle");
  followRequests();
  followChannel("WebSocket", "send", SOCKET_PATIENCE);
  followChannel("Worker", "postMessage", 2000);
  followChannel("EventSource");
  followPorts();
  followAnimations();
  followDatabase();
  followNavigation();
}
