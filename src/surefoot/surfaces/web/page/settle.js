// Waits until what an action caused is over. Times are in milliseconds.

const SHORT_TIMER = 1000; // always waited for
const LOAD_TIMER = 250; // the same, on a page that has just loaded
const TOAST_TIMER = 700; // beside a fresh message, a longer timer may be there to remove it
const TIMER_WITH_NOTHING_SHOWN = 3000;
const REPEATING = 1200; // a poll or an animation that the action began may never end
const FADE = 350;
const LONG_POLL = 2000; // for a request that follows others, on a page that shows no sign of waiting
const LONGEST_RENDERING = 5000;
const LOAD_EVENT = 5000;
const LONGEST_SETTLE = 10000;
const SCROLL_REST = 40;

const MOVING_PROPERTIES =
  /opacity|transform|translate|scale|height|width|top|left|right|bottom|margin|visibility|clip|grid|display/i;
const animationStarts = new WeakMap();

/** Short animations that move, show or hide content. Ripples and changes of colour do not count. */
function movingAnimations() {
  return document.getAnimations().filter((animation) => {
    const { effect } = animation;
    if (animation.playState !== "running" || !effect?.target || effect.pseudoElement) return false;
    if (!(effect.getComputedTiming().endTime <= 1500)) return false;
    const properties = animation.transitionProperty ?? effect.getKeyframes().flatMap(Object.keys).join();
    const { target } = effect;
    const content =
      target.textContent.trim() || target.querySelector(CONTROLS) || fillsViewport(rectOf(target));
    return MOVING_PROPERTIES.test(properties) && Boolean(content);
  });
}

function animatesSince(since) {
  return movingAnimations().some((animation) => {
    if (!animationStarts.has(animation)) animationStarts.set(animation, now() - animation.currentTime);
    return animationStarts.get(animation) >= since - 20 && !isTicking(animation.effect.target);
  });
}

let operated = null; // the control that took the last input

function showsBusy() {
  const { spinning } = currentView();
  return (
    (spinning && !operated?.spinning) ||
    Boolean(operated?.node.isConnected && operated.node.matches(':disabled, [aria-busy="true"]'))
  );
}

const showsFreshMessage = () =>
  currentView().shown.some(
    (item) => (item.role === "status" || item.role === "alert") && !delivered.byRef.has(item.ref),
  );

function touchesAlert(element) {
  const alerts = (node) => messageKind(node, hintsOf(node), "") === "alert";
  for (let node = element; node; node = parentOf(node)) if (alerts(node)) return true;
  return Array.prototype.some.call(element.querySelectorAll("[class], [id], [role]"), alerts);
}

/** Not while typing, when a complaint about half a value comes and goes. */
function freshAlerts() {
  const changed = Array.from(changedSinceInput);
  changedSinceInput.clear();
  if (operated?.node.matches(FIELDS) || !changed.some(touchesAlert)) return [];
  return currentView().shown.filter((item) => item.role === "alert" && !delivered.byRef.has(item.ref));
}

/** `isShownBusy` may stand in for `showsBusy`, which takes a reading of the page. */
function worthWaitingFor(work, since, isShownBusy = showsBusy) {
  if (work.cause.at < since || work.kind === "idle") return false;
  const age = now() - Math.max(since, LOADED_AT);
  const loading = LOADED_AT >= since;
  // Counted in laps, since a busy machine stretches them in time.
  if (work.cause.repeats && work.cause.grace && work.kind === "timer" && work.ms <= FADE && !loading) return true;
  if (work.cause.repeats && (age > (loading ? 0 : REPEATING) || work.ms > REPEATING / 2))
    return age < 5000 && work.ms <= SHORT_TIMER && isShownBusy();
  if (work.kind === "task") return age < LONGEST_RENDERING;
  if (work.kind === "stream") return now() - work.began < 300 || isShownBusy();
  if (work.kind === "request")
    return (
      now() - work.began < LONG_POLL ||
      (!loading && lastCausedChange < since) ||
      work.began - since < 100 ||
      isShownBusy()
    );
  if (work.kind === "reply" || work.ms <= LOAD_TIMER) return true;
  if (work.ms > 2 * TIMER_WITH_NOTHING_SHOWN) return false;
  if (currentView().spinning && !operated?.spinning) return true;
  if (loading) return work.ms <= TIMER_WITH_NOTHING_SHOWN && !view.shown.length;
  if (work.ms >= TOAST_TIMER && showsFreshMessage()) return false;
  return (
    work.ms <= SHORT_TIMER ||
    (work.ms <= TIMER_WITH_NOTHING_SHOWN && (lastCausedChange < since || showsBusy()))
  );
}

/** Whether a request that the last action or the load made is still out. One held open for long is a poll. */
function awaitsAnswer() {
  const owed = ({ cause: { at, repeats }, began }) =>
    !repeats && at >= actedAt && now() - began < (LOADED_AT >= actedAt ? 5000 : 30000);
  return Array.from(pending).some((work) => work.kind === "request" && owed(work));
}

/** With anything but long timers. What can be told without a reading of the page is asked first. */
function isAtWork(since) {
  if (latest.leaving >= since || document.readyState === "loading") return true;
  if (document.readyState !== "complete" && now() - LOADED_AT < LOAD_EVENT) return true;
  const works = Array.from(pending).filter((work) => !isLongTimer(work));
  if (works.some((work) => worthWaitingFor(work, since, () => false))) return true;
  const moves = () => (lastScroll >= since && now() - lastScroll < SCROLL_REST) || animatesSince(since);
  if (now() - Math.max(since, LOADED_AT) < 3000 && moves()) return true;
  return works.some((work) => worthWaitingFor(work, since));
}

const awaitsTimer = (since, idle) =>
  Array.from(pending).some(
    (work) => isLongTimer(work) && worthWaitingFor(work, since) && !spare(work, idle, since),
  );

const nextTask = () => new Promise(afterTask);

/** Until some work ends or the page changes, or `ms` at most: waiting also ends by age. */
function nextChange(ms) {
  return new Promise((resolve) => {
    const timer = startTimer(resolve, ms);
    const earlier = wake;
    wake = () => {
      wake = () => {};
      stopTimer(timer);
      earlier();
      resolve();
    };
  });
}

/** `idle` is given for a step in a hurry: the lengths of the timers that its recording found idle. */
async function settle({ since, cap, frames, ahead, idle, ...reading }) {
  if (ahead && !(await clickIsOver())) return { ...report(reading), tooSoon: true };
  lowerGuard();
  actedAt = since;
  if (!idle) adoptSpared(since);
  const giveUp = now() + cap;
  const lulls = watchLulls(since);
  let waited = false;
  const alerts = new Map();
  const toasts = watchToasts();
  for (let count = 0; count < frames; count++) await nextFrame();
  // Two quiet tasks in a row: a form is submitted, and a framework renders, in a task of its own.
  for (let quiet = 0; quiet < 2 && now() < giveUp;) {
    await nextTask();
    takeMutations();
    const atWork = isAtWork(since);
    if (!atWork && !awaitsTimer(since, idle)) quiet++;
    else {
      quiet = 0;
      if (!atWork) lulls.note();
      for (const item of freshAlerts()) alerts.set(item.ref, item);
      toasts.note();
      waited = true;
      await nextChange(25);
    }
  }
  if (waited) markShifted();
  const idleTimers = lulls.finish();
  // A message that came and went while we waited was still the app's answer.
  for (const item of toasts.finish()) alerts.set(item.ref, item);
  if (alerts.size) for (const item of currentView().shown) alerts.delete(item.ref);
  if (alerts.size) view = { ...view, shown: [...view.shown, ...alerts.values()] };
  const reply = report(reading);
  if (alerts.size) stale = true;
  if (now() >= giveUp && (isAtWork(since) || awaitsTimer(since, idle))) reply.gaps.push("loading");
  const timers = { idleTimers, longestTimer: longestTimerRun(), spared: sparedWork().length > 0 };
  return { ...reply, ...timers, waited, bystanders: bystanders(since), opening: latest.opening >= since };
}

/** Resolves when something other than a tick has changed. */
async function changed({ known, ms, until }) {
  if (until) return untilShown(until, ms);
  const giveUp = now() + ms;
  const summary = (reading) =>
    reading.shown
      .filter((item) => !item.states.includes("ticking"))
      .map((item) => `${item.ref}${item.name}${item.value}${item.hidden}${item.states.includes("disabled")}`)
      .join();
  if (known !== `${DOCUMENT_ID}/${delivered.serial}`) return true;
  const before = summary(delivered.view);
  let seen = delivered.view;
  while (now() < giveUp) {
    if (currentView() !== seen && summary((seen = view)) !== before) return true;
    await sleep(15);
    await nextChange(Math.min(100, giveUp - now()));
  }
  return false;
}

let canvasesBefore = [];

function pixelsOf(canvas) {
  try {
    const copy = new OffscreenCanvas(Math.min(canvas.width, 400), Math.min(canvas.height, 400)).getContext(
      "2d",
      { willReadFrequently: true },
    );
    copy.drawImage(canvas, 0, 0, copy.canvas.width, copy.canvas.height);
    const pixels = new Uint32Array(
      copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height).data.buffer,
    );
    return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel + (hash >>> 27)) | 0, 0);
  } catch {
    return 0; // Empty, or drawn from another origin.
  }
}

function rememberCanvases() {
  const canvases = (view?.all ?? []).filter((item) => item.rect && item.node.localName === "canvas");
  canvasesBefore = canvases.slice(0, 4).map(({ node }) => [node, pixelsOf(node)]);
}

async function changedUnseen({ since }) {
  if (latest.write >= since) return true;
  if (actedAt !== since) return false;
  const redrawn = canvasesBefore
    .map(([canvas, before]) => [canvas, pixelsOf(canvas), before])
    .filter(([, after, before]) => after !== before);
  if (!redrawn.length) return false;
  // A canvas that goes on changing would have changed anyway.
  await sleep(120);
  return redrawn.some(([canvas, after]) => pixelsOf(canvas) === after);
}
