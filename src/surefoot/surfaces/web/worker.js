// Runs in a page's worker, and tells the page of the requests that the worker sends. page/channels.js hears it.
(name) => {
  if (globalThis[name]) return;
  globalThis[name] = true;
  const channel = new BroadcastChannel(name);

  /** Returns what to call with the status, which is 0 for no answer. */
  function begin(method, address, body) {
    if (/^(GET|HEAD|OPTIONS)$/i.test(method) || !URL.canParse(address, location.href)) return () => {};
    const id = Math.random();
    const url = new URL(address, location.href).href;
    channel.postMessage({ id, method, url, body: typeof body === "string" ? body : null });
    return (status, aborted) => channel.postMessage({ id, status, aborted });
  }

  const hook = (owner, key, apply) => (owner[key] = new Proxy(owner[key], { apply }));
  hook(globalThis, "fetch", (original, _, [resource, options]) => {
    const end = begin(options?.method ?? resource?.method ?? "GET", resource?.url ?? resource, options?.body);
    return original(resource, options).then(
      (response) => (end(response.status || 200), response),
      (error) => (end(0, error?.name === "AbortError"), Promise.reject(error)),
    );
  });
  // A message to the page can overtake this channel, so the page is told here too and waits for that.
  hook(globalThis, "postMessage", (original, _, args) => {
    original(...args);
    channel.postMessage({ replied: true });
  });
  const opened = new WeakMap();
  hook(XMLHttpRequest.prototype, "open", (original, request, args) => {
    opened.set(request, args);
    return Reflect.apply(original, request, args);
  });
  hook(XMLHttpRequest.prototype, "send", (original, request, args) => {
    const [method = "GET", address] = opened.get(request) ?? [];
    const end = begin(method, address, args[0]);
    request.addEventListener("abort", () => end(0, true), { once: true });
    request.addEventListener("loadend", () => end(request.status), { once: true });
    return Reflect.apply(original, request, args);
  });
};
