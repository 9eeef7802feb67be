// Writes that do not pass through the page's own fetch or XHR: a worker's requests, and messages on a WebSocket.

const PROMPT_ANSWER = 2000; // ms within which a socket that answers its messages does so
const NEWS_PATIENCE = 1000; // ms
const isInput = (from) => !from.repeats && !from.hovering && from.at !== LOADED_AT;

/**
 * What a worker sends soon after an input's message to it is that input's doing. The news of that comes by a
 * slower way than the worker's replies, with a mark for each reply. So a reply is waited on until its mark is in.
 */
function followWorkerWrites() {
  const writes = new Map();
  const heard = new WeakSet();
  const unwatched = new WeakSet(); // those whose marks never came
  let asked = null;
  let news = null;
  let marksOwed = 0;
  let catchingUp = null;
  const isAsked = () => asked && now() - asked.at < REPEATS_BY_ITSELF;
  function onNews({ data }) {
    if (data.replied) {
      if (--marksOwed <= 0) end(catchingUp);
    } else if (!data.url) {
      endWrite(writes.get(data.id), data.status, data.aborted);
      writes.delete(data.id);
    } else if (isAsked()) {
      writes.set(data.id, beginWrite(data.method, data.url, data.body, asked.from));
    }
  }
  function onReply(worker) {
    if (!isAsked() || unwatched.has(worker) || ++marksOwed <= 0 || pending.has(catchingUp)) return;
    const work = begin("task", 0, asked.from);
    catchingUp = work;
    startTimer(() => {
      if (pending.has(work)) unwatched.add(worker);
      end(work);
    }, NEWS_PATIENCE);
  }
  hook(Worker.prototype, "postMessage", (original, worker, args) => {
    if (!news) {
      news = new BroadcastChannel(BINDING);
      listen(news, "message", onNews);
    }
    if (!heard.has(worker)) listen(worker, "message", () => onReply(worker));
    heard.add(worker);
    const from = currentCause();
    if (isInput(from)) {
      if (!isAsked()) marksOwed = 0;
      asked = { from, at: now() };
    }
    return Reflect.apply(original, worker, args);
  });
}

/**
 * A message has no status, and many sockets answer none. So one that an input sends counts as a write only if
 * the socket has answered an earlier message, even one that the page sent by itself, or if it then breaks.
 */
function watchSocket(socket) {
  // Undefined until it is known. Where we came too late to hear the first messages, they may have been answered.
  let answers = LATE || undefined;
  let heardAt = 0;
  let askedAt = -Infinity; // by the page itself
  let waiting = [];
  const begin = ({ from, body }) =>
    beginWrite("SEND", socket.url, null, from, { operation: typeof body === "string" ? hashOf(body) : now() });
  const isOverdue = () => waiting.length > 0 && now() - waiting[0].at > PROMPT_ANSWER;
  function finish(isReceived) {
    for (const each of waiting.splice(0)) {
      if (isReceived) endWrite(each.write, 200);
      else endWrite(each.write ?? begin(each), 0, true);
    }
  }
  listen(socket, "message", () => {
    if (waiting.length) answers ??= !isOverdue();
    else if (now() - askedAt < PROMPT_ANSWER) answers ??= true;
    heardAt = now();
    finish(true);
  });
  listen(socket, "close", (event) => finish(event.wasClean || (!answers && isOverdue())));
  return (body, from) => {
    // What the page sends once an answer has come acknowledges that answer.
    const event = window.event?.target === socket ? window.event.type : "";
    if (event === "message") return;
    if (event || !isInput(from) || from.at <= heardAt) {
      askedAt = now();
      return;
    }
    if (waiting.length && from.at - waiting[0].at > SOCKET_PATIENCE) answers ??= false;
    if (answers === false) waiting = [];
    const message = { from, body, at: now() };
    if (answers) message.write = begin(message);
    waiting.push(message);
    if (socket.readyState === WebSocket.CLOSED) finish(false);
  };
}

function followSocketWrites() {
  const watchers = new WeakMap();
  hook(WebSocket.prototype, "send", (original, socket, args) => {
    const result = Reflect.apply(original, socket, args);
    if (!watchers.has(socket)) watchers.set(socket, watchSocket(socket));
    watchers.get(socket)(args[0], currentCause());
    return result;
  });
}
