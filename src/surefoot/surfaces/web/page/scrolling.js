// Scrolling a pane: by one view, to its end, or until a name comes into view.

const LONGEST_SEEK = 8000; // ms
const STRIDE = 0.8; // of the view

function moveBy(scroller, left, top) {
  enter(freshCause());
  const wheel = new WheelEvent("wheel", { deltaX: left, deltaY: top, bubbles: true, cancelable: true });
  if (!scrollsByWheel(scroller) || scroller.dispatchEvent(wheel))
    scroller.scrollBy({ left, top, behavior: "instant" });
}

function isFilled(scroller) {
  const frame = frameOf(scroller);
  const rects = currentView()
    .shown.filter((item) => !item.hidden && !isPinned(item, scroller) && holds(scroller, item.node))
    .map((item) => rectOf(item.face))
    .filter((rect) => overlaps(rect, frame));
  return (
    rects.some((rect) => rect.top < frame.top + SMALLEST_ROOM) &&
    rects.some((rect) => rect.bottom > frame.bottom - SMALLEST_ROOM)
  );
}

/** Waits for a list to draw what has come into view. Timers are waited for only if it leaves a blank. */
async function untilDrawn(scroller, giveUp) {
  const since = now();
  await nextFrame();
  for (let seen = -1, frames = 10; seen !== touches && frames--; takeMutations()) {
    seen = touches;
    await nextFrame();
  }
  const isDrawn = () => !currentView().spinning && !awaitsAnswer() && isFilled(scroller);
  while (now() < giveUp && !isDrawn() && answersScrolling(since - 1)) await nextFrame();
}

const comparable = (text) => tidy(text.normalize("NFKC").toLowerCase());

/** The items in view that hold the name as whole words. Python decides whether one of them is meant. */
function sightingsOf(name) {
  const words = comparable(name).replace(/[^\p{L}\p{N}]+/gu, "[^\\p{L}\\p{N}]*");
  const pattern = new RegExp(`(?<![a-z\\d])${words}(?![a-z\\d])`, "u");
  const says = (item) =>
    [item.name, item.value, item.description].some((text) => text && pattern.test(comparable(text)));
  return currentView()
    .shown.filter((item) => item.rect && says(item))
    .map((item) => `${item.ref} ${item.name}`);
}

function paneToScroll(target, sideways) {
  const root = document.scrollingElement;
  const panes = openPanes().filter(({ node }) =>
    sideways ? node.scrollWidth > node.clientWidth + 4 : node.scrollHeight > node.clientHeight + 4,
  );
  if (target) {
    const { node } = recheck(target);
    return panes.find((item) => item.node !== root && holds(item.node, node)) ?? { node: root, states: [] };
  }
  const inDialog = (item) =>
    (item.around?.kind === "dialog" || item.layer?.kind === "fixed") && view.covered.size > 0;
  const size = (item) =>
    (item.rect ? areaOf(intersect(item.rect, viewportRect())) : 0) * (inDialog(item) ? 100 : 1);
  return panes.sort((one, other) => size(other) - size(one))[0] ?? { node: root, states: [] };
}

async function scroll({ target, direction, until }) {
  currentView();
  const sideways = direction === "left" || direction === "right";
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const pane = paneToScroll(target, sideways);
  const { node } = pane;
  const since = arm(null);
  const inView = intersect(frameOf(node), viewportRect());
  enter(freshCause());
  if (!isPage(node)) node.scrollIntoView({ block: "nearest", behavior: "instant" });
  const move = (distance) => moveBy(node, sideways ? sign * distance : 0, sideways ? 0 : sign * distance);
  const stride =
    STRIDE * (sideways ? Math.min(node.clientWidth, innerWidth) : Math.min(node.clientHeight, innerHeight));
  if (until === null) {
    // No row of a virtual list may pass unseen, though the pane was partly out of view.
    const seen = Math.max(STRIDE * (inView.bottom - inView.top), 1);
    move(isVirtual(pane) && !sideways ? Math.min(stride, seen) : stride);
    return { since };
  }
  const giveUp = now() + LONGEST_SEEK;
  const known = new Set(until ? sightingsOf(until) : []);
  const place = () => (sideways ? node.scrollLeft : node.scrollTop);
  const whole = () => (sideways ? node.scrollWidth : node.scrollHeight);
  // Rows are measured as they are drawn, so the end may move. What a feed adds is left for the next scroll.
  for (let was = null, room = 1.5 * whole(); was !== place() && whole() <= room && now() < giveUp; ) {
    was = place();
    move(until ? stride : whole());
    await untilDrawn(node, isVirtual(pane) ? giveUp : 0);
    if (until && sightingsOf(until).some((sighting) => !known.has(sighting))) break;
  }
  return { since };
}
