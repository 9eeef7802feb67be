// The last look before input: is the target still the same thing, at rest, and open to a click?

class Obstacle extends Error {}

function rowOf(item) {
  let group = item.group;
  while (group && group.kind !== "row") group = group.parent;
  return group?.node;
}

function rowText(item, reading) {
  const row = rowOf(item);
  if (!row) return [];
  return reading.shown
    .filter((other) => other.range && rowOf(other) === row && !other.states.includes("ticking"))
    .map((other) => other.name);
}

/** The pointer may show or hide a line of a row, but no line comes to say something else. */
function isSameRow(one, other) {
  const [shorter, longer] = [one, other].sort((a, b) => a.length - b.length);
  return one[0] === other[0] && shorter.every((line) => longer.includes(line));
}

// A row that was found unchanged, with all its words, shown or not. The pointer may then reveal some in a line.
let checkedRow = {};

function recheck({ ref, role, name }) {
  const before = findItem(ref);
  if (!before?.node.isConnected) throw new Obstacle("it is no longer on the page");
  if (before.role === "pane") return before;
  const item = currentView() === delivered.view ? before : view.shown.find((other) => other.ref === ref);
  if (!item) throw new Obstacle("it is no longer shown");
  if (item.role !== role || (item.name !== name && !item.states.includes("ticking")))
    throw new Obstacle("it has changed");
  // A row that was not read as one, from afar, has no text to differ from.
  const earlierRow = item === before ? [] : rowText(before, delivered.view);
  const row = { node: rowOf(item), words: rowOf(item)?.textContent, seen: delivered.view };
  const isAsChecked = Object.keys(row).every((key) => row[key] === checkedRow[key]);
  if (earlierRow.length && !isAsChecked && !isSameRow(rowText(item, view), earlierRow))
    throw new Obstacle("its row has changed");
  checkedRow = row;
  if (item.hidden) throw new Obstacle("it is hidden");
  return item;
}

function rectsOf(item) {
  if (item.range) return Array.from(textRange(item).getClientRects());
  if (item.node.localName === "area") return [areaRect(item.node, item.face)];
  const rects = Array.from(item.face.getClientRects()).filter(areaOf);
  return rects.length ? rects : Array.from(item.face.children, rectOf);
}

function mayBeMoving(element) {
  const moved = (node) => node && (now() - (restyled.get(node) ?? 0) < 50 || moved(parentOf(node)));
  const animated = document
    .getAnimations()
    .some(
      ({ effect, playState, transitionProperty }) =>
        playState === "running" &&
        MOVING_PROPERTIES.test(transitionProperty ?? "transform") &&
        holds(effect?.target, element),
    );
  return animated || moved(element) || now() - lastScroll <= SCROLL_REST;
}

async function comeToRest(element) {
  const giveUp = now() + 1500;
  // The centre, because a button that pulses for attention never stops changing size.
  let [x, y] = centerOf(rectOf(element));
  for (let still = 0; still < 2;) {
    await nextFrame();
    const [newX, newY] = centerOf(rectOf(element));
    still = Math.hypot(newX - x, newY - y) < 1 ? still + 1 : 0;
    [x, y] = [newX, newY];
    if (now() > giveUp) throw new Obstacle("it keeps moving");
  }
}

/** Names what is in the way by its kind alone: its words could be an input that the page repeats. */
function describeObstacle(element) {
  if (!element) return "it is out of reach";
  const dialog = view.shown.some(
    (item) =>
      item.group?.kind === "dialog" && (holds(item.group.node, element) || fillsViewport(rectOf(element))),
  );
  if (dialog) return "covered by a dialog";
  const id = attribute(element, "id");
  const mark = id ? `#${id}` : element.classList.length ? `.${element.classList[0]}` : "";
  return `covered by <${element.localName}${mark}>`;
}

/** Leaves the field, as the click is about to, and waits for its popup to go. */
async function shutPopup(item, result) {
  focusedElement().blur();
  for (const giveUp = now() + 1500; !result.point && now() < giveUp; result = probe(item, rectsOf(item)))
    await nextFrame();
  return result;
}

async function pointOn(item, reveal) {
  let result = reveal ? {} : probe(item, rectsOf(item));
  const leftField = Boolean(ownerOfPopup(result.obstacle, item));
  if (leftField) result = await shutPopup(item, result);
  let scrolled = false;
  for (const block of ["center", "end", "start"]) {
    if (result.point) break;
    (item.range ? item.node : item.face).scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    scrolled = true;
    // The page answers a scroll in the next frame: it pins a header, or recycles rows.
    await nextFrame();
    await nextFrame();
    result = probe(item, rectsOf(item));
  }
  if (!result.point) throw new Obstacle(describeObstacle(result.obstacle));
  return { point: result.point, scrolled, leftField };
}

/** Begins an action: what starts from now on is taken to be caused by it. */
function arm(item, presses = false) {
  if (presses) raiseGuard(item);
  else guard = null;
  currentView();
  return begun(item, now(), delivered.view);
}

function begun(item, since, seen) {
  operated = item ? { node: item.node, spinning: view.spinning } : null;
  ownInput = true;
  rememberCanvases();
  actedAt = since;
  beginAttempt(item, seen);
  return since;
}

/** Aims along with a reading, at a control that is likely to be clicked and needs nothing done to reach it. */
function foresee(name) {
  const named = (item) => item.control && item.rect && item.name.toLowerCase() === name.toLowerCase();
  const item = window === window.top && view.shown.find(named);
  if (!item || item.hover || item.states.includes("disabled") || mayBeMoving(item.face)) return null;
  const { point } = probe(item, rectsOf(item));
  if (!point) return null;
  const since = now();
  raiseGuard(item, { point, since, seen: view });
  return { ref: item.ref, point, since };
}

async function aim({ target, reveal, hovered, passive, dragged, grips, presses, wary }) {
  if (dragged) return { point: await dropPoint(target, dragged), scrolled: false, since: actedAt, native: "" };
  let item = recheck(target);
  if (!passive && item.states.includes("disabled")) throw new Obstacle("it is disabled");
  if (item.hover && !hovered) {
    const row = {
      ...item,
      node: item.hover,
      face: item.hover,
      control: false,
      range: null,
      role: "text",
      words: "",
    };
    return { ...(await pointOn(row, reveal)), hover: true };
  }
  if (wary || mayBeMoving(item.face)) await comeToRest(item.face);
  const { point, scrolled, leftField } = await pointOn((grips && handleOf(item)) || item, reveal);
  if (scrolled || stale || shifted) item = recheck(target);
  const { node } = item;
  // A kit that draws its own thumb may keep a value only when a key or the pointer is let go.
  const isDrawnSlider = item.role === "slider" && item.face !== node;
  const native = isNativeField(node) && !isDrawnSlider ? node.type : "";
  const focused = holds(node, focusedElement()) && takesKeys(focusedElement());
  return { point, scrolled, leftField, since: arm(item, presses), native, focused };
}

/** A target found in the pixels has only a place, which must still be one that the tree cannot see into. */
function aimBySight({ point }) {
  const hit = elementAt(...point);
  currentView();
  if (!hit || !(isPicture(hit) || hit.matches("iframe, frame, embed, object, video")))
    throw new Obstacle(describeObstacle(hit));
  return { since: arm(null) };
}

/** Carries a point of a child frame into this one, and checks that nothing here lies over it. */
function throughFrame({ ref, point }) {
  const frame = findItem(ref)?.node;
  if (!frame?.isConnected) throw new Obstacle("its frame is no longer on the page");
  const [left, top, scale] = framePlacement(frame);
  const outer = [left + scale * point[0], top + scale * point[1]];
  const hit = elementAt(...outer);
  if (hit !== frame) throw new Obstacle(describeObstacle(hit));
  return { point: outer };
}

async function confirmVisible({ target }) {
  if (wasWitnessed(target) || findItem(target.ref)?.states.includes("swept")) return true;
  const item = recheck(target);
  if (view.covered.has(item)) return false;
  if (!item.rect) {
    item.face.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    await nextFrame();
    markStale();
  }
  return isInPlainSight(currentView().shown.find((other) => other.ref === target.ref));
}

function isInPlainSight(shown) {
  if (!shown?.rect || view.covered.has(shown)) return false;
  if (facesAway(shown.face) || liesUnderPaint(shown)) return false;
  if (!shown.range) return true;
  const { point, obstacle } = probe({ ...shown, silent: true }, rectsOf(shown));
  return (
    !blendsIn(shown.node) &&
    Boolean(point || (obstacle && (!paints(obstacle, shown) || scrollsClear(shown, obstacle))))
  );
}

/** Text in the very colour of what is behind it. */
function blendsIn(element) {
  const { color, textShadow } = styleOf(element);
  for (let node = element; node; node = parentOf(node)) {
    const style = styleOf(node);
    if (style.backgroundImage !== "none" || textShadow !== "none") return false;
    if (alphaOf(style.backgroundColor) > 0) return style.backgroundColor === color;
    if (style.position !== "static") return false;
  }
  return color === "rgb(255, 255, 255)" && !styleOf(element).colorScheme.includes("dark");
}
