// What goes on under the screen: the writes that the page sends, and the errors that its handlers throw.
// Each is told to Python at once, since the page may be gone before it is next read. A frame in a process
// of its own cannot do that, so readings carry its latest ones.

const MOST_HAPPENINGS = 50;
const REPEATS_BY_ITSELF = 3000; // ms after which a loop that an action began is no longer its doing
const LONGEST_BODY = 100000; // characters that are looked at
const OPERATION_KEYS = /^(operationName|query|method|action|cmd|call|op)$/;
const FAULTS = [TypeError, ReferenceError, RangeError, SyntaxError];

const happenings = new Set();
let happeningCount = 0;
let leftByHand = false; // by a link or a form, which goes only once the input's own handlers have run

function tellPython(happening, news = {}) {
  if (happening.denied) news.denied = true;
  happening.id ??= `${DOCUMENT_ID}:${++happeningCount}`;
  relay(Object.assign(happening, news, { loaded: LOADED_AT }));
}

function relay(happening) {
  window[BINDING]?.(stringify(happening));
  if (window[BINDING] && !latest.leaving) return;
  happenings.add(happening);
  if (happenings.size > MOST_HAPPENINGS) happenings.delete(happenings.values().next().value);
  if (latest.leaving) handOver();
}

/** The browser stops listening to a page once the next is on its way, so that one is left the news. */
const handOver = () => withStorage((storage, key) => storage.setItem(key, stringify(Array.from(happenings))));

/** Runs before the page's own scripts, which so never see the item. */
function takeOver() {
  withStorage((storage, key) => {
    const left = parseJson(storage.getItem(key)) ?? [];
    storage.removeItem(key);
    for (const each of left) relay({ ...each, abandoned: each.status === null });
  });
}

function withStorage(use) {
  try {
    use(sessionStorage, `${BINDING}:${window === window.top}`);
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** A page of another origin cannot be left anything. So Python is told when the script that leaves has ended. */
function noteLeaving(url, byScript) {
  const from = currentCause();
  const leaving = { at: from.at };
  if (byScript && isInput(from) && new URL(url).origin !== window.origin) {
    tellPython(leaving, { unheard: true });
    queueMicrotask(() => tellPython(leaving, { unheard: false }));
  }
  latest.leaving = now();
  leftByHand = !byScript;
  if (happenings.size) handOver();
}

function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < Math.min(text.length, LONGEST_BODY); at++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function fieldsOf(body) {
  if (body instanceof FormData || body instanceof URLSearchParams) return Array.from(body);
  if (typeof body !== "string" || body.length > LONGEST_BODY) return [];
  const value = parseJson(body);
  if (value) return Object.entries(Array.isArray(value) ? (value[0] ?? {}) : value);
  return /^[^\s=]+=/.test(body) ? Array.from(new URLSearchParams(body)) : [];
}

/** Null for a request that only reads, or that no input can have caused. Only hashes of the body are kept. */
function beginWrite(method, address, body, from, more = {}) {
  if (/^(GET|HEAD|OPTIONS)$/i.test(method) || !URL.canParse(address, document.baseURI)) return null;
  const url = new URL(address, document.baseURI);
  const isLeaving =
    /unload|pagehide|visibilitychange/.test(window.event?.type) || (latest.leaving && from.at > latest.leaving);
  const fields = fieldsOf(body);
  const content = url.search + (typeof body === "string" ? body : stringify(fields));
  if (!from.hovering && !isLeaving) from = causeOfWrite(from, String(method).toUpperCase(), url, content);
  if (from.hovering || isLeaving || from.at === LOADED_AT) {
    // Python would otherwise take it for one that the hooks missed.
    if (LATE) tellPython({ at: 0, method: String(method).toUpperCase(), url: url.origin + url.pathname });
    return null;
  }
  // One address may serve many operations, which the query or the body then names.
  const named = [...url.searchParams, ...fields].filter(([key]) => OPERATION_KEYS.test(key));
  const write = {
    at: from.at,
    method: String(method).toUpperCase(),
    url: url.origin + url.pathname,
    page: window.origin,
    operation: hashOf(stringify(named)),
    content: hashOf(content),
    graphql:
      /graphql/i.test(url.pathname) ||
      fields.some(([key, value]) => key === "query" && /^\s*(mutation|query|\{)/.test(value)),
    background: from.repeats && !from.grace && now() - from.at > REPEATS_BY_ITSELF,
    typed: isInput(from) && carriesTyped(content, url.origin === window.origin ? 1 : 3),
    status: null,
    ...more,
  };
  tellPython(write);
  return write;
}

/** `status` is 0 for no answer. What the page gave up on, by aborting or by leaving, may yet have been done. */
function endWrite(write, status, aborted = false) {
  if (!write || write.status !== null) return;
  tellPython(write, !status && (aborted || latest.leaving) ? { abandoned: true } : { status });
}

/** A mutation that failed leaves its own field null, so data that holds only nulls is none. */
function endGraphql(write, status, reply) {
  const failed = (each) =>
    each?.errors?.length > 0 && Object.values(each.data ?? {}).every((value) => value === null);
  tellPython(write, { status, errors: [reply].flat().some(failed), denied: [reply].flat().some(complains) });
}

function watchFetch(promise, [resource, options], from) {
  const method = options?.method ?? resource?.method ?? "GET";
  const keepalive = Boolean(options?.keepalive ?? resource?.keepalive) && /^POST$/i.test(method);
  const write = beginWrite(method, resource?.url ?? resource, options?.body, from, { keepalive });
  if (!write) return;
  promise.then(
    (response) => {
      // The status of a reply that the page may not read is 0, and so is that of a redirect that it stops at.
      const status = response.redirected && response.status >= 400 ? 303 : response.status || 200;
      const isJson = /[/+]json/.test(response.headers.get("content-type"));
      if (!write.graphql || !isJson) endWrite(write, status);
      if (wasTurnedAway(write, options?.body, response)) tellPython(write, { denied: true });
      if (/text\/(plain|html|xml)/.test(response.headers.get("content-type")))
        readText.call(response.clone()).then((text) => noteDenial(write, parseJson(text) ?? text), () => {});
      if (!isJson) return;
      readJson.call(response.clone()).then(
        (reply) => (write.graphql ? endGraphql(write, status, reply) : noteDenial(write, reply)),
        () => endWrite(write, status),
      );
    },
    (error) => endWrite(write, 0, error?.name === "AbortError"),
  );
}

const { json: readJson, text: readText } = Response.prototype;

function watchXhr(request, method, address, body, from) {
  const write = beginWrite(method, address, body, from);
  if (!write) return () => {};
  return (event) => {
    if (write.status !== null) return;
    if (!request.status) return endWrite(write, 0, event?.type === "abort");
    const { response } = request;
    const isShortText = typeof response === "string" && (write.graphql || response.length < LONGEST_BODY);
    const reply = isShortText ? (parseJson(response) ?? response) : response;
    if (write.graphql) return endGraphql(write, request.status, reply);
    endWrite(write, request.status);
    noteDenial(write, reply);
  };
}

function noteError(error, from) {
  if (latest.leaving && leftByHand) return;
  if (!from || from.repeats || from.hovering || from.chain.length || from.at === LOADED_AT) return;
  tellPython({ at: from.at, error: String(error).slice(0, 200) });
}

function followErrors() {
  listen(window, "error", (event) => event.error && noteError(event.error, cause));
  // Libraries reject promises to say "cancelled", so only what a mistake in code throws is counted.
  listen(window, "unhandledrejection", ({ reason }) => {
    if (FAULTS.some((kind) => reason instanceof kind) && !/fetch/i.test(reason.message))
      noteError(reason, now() - entered.at < 100 ? entered.cause : null);
  });
}
