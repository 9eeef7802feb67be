// Where a thing is taken hold of and let go, and what takes a file.

const DRAGGABLE =
  '[draggable="true"], [aria-roledescription*="sortable" i], [aria-roledescription*="draggable" i]';
const GRIPS = `${DRAGGABLE}, [class*="handle" i], [class*="grip" i], [class*="drag" i], [aria-label*="drag" i], [title*="drag" i]`;
const LONGEST_HOLD = 600; // ms

const looksMovable = (element) => /^(grab|move|all-scroll)$/.test(styleOf(element).cursor);

/** A list that hears presses and no clicks is waiting for one of its rows to be dragged. */
function sortsItsChildren(list) {
  const [first, last] = [list.firstElementChild, list.lastElementChild];
  if (!first || hears(list, "click")) return false;
  const areRows =
    first !== last && first.className === last.className && rectOf(last).top >= rectOf(first).bottom;
  return (
    hears(list, "dragover") || (areRows && styleOf(list).cursor !== "pointer" && hasWords(first.textContent))
  );
}

const isIconSized = (rect) => !isSpeck(rect) && rect.width < 64;

/** The part of the item's row by which it is moved, if that is not the item itself. */
function handleOf(item) {
  if (looksMovable(item.face) || item.face.closest(DRAGGABLE)) return null;
  const row = rowOf(item);
  const letters = (node) => node.textContent.replace(/[^\p{L}\p{N}]/gu, "");
  for (let node = item.face, levels = 5; node && levels--; node = node === row ? null : parentOf(node)) {
    if (!row && letters(node) !== letters(item.face)) break;
    const small = Array.from(node.querySelectorAll("*")).filter(
      (inner) => !holds(inner, item.face) && isIconSized(rectOf(inner)),
    );
    const handle = small.find(looksMovable) ?? small.find((inner) => inner.matches(GRIPS));
    if (handle) return { ...item, node: handle, face: handle, control: true, range: null, role: "button" };
  }
  return null;
}

/** A page may start a drag only once the button has been held for a moment. */
async function hold({ since }) {
  const giveUp = now() + LONGEST_HOLD;
  const isCounting = ({ kind, ms, cause }) =>
    kind === "timer" && ms <= LONGEST_HOLD && cause.at >= since && !cause.repeats && !cause.hovering;
  while (now() < giveUp && Array.from(pending).some(isCounting)) await nextFrame();
}

/** The column or panel that the item is the caption of. A record stands for itself. */
function areaUnder(item, dragged) {
  if (item.face.closest('[role="treeitem"]')) return null;
  const row = rowOf(item);
  if (
    row &&
    dragged &&
    !holds(row, dragged) &&
    holds(parentOf(row), dragged) &&
    rectOf(row).left === rectOf(dragged).left
  )
    return null;
  const caption = rectOf(item.face);
  for (let node = item.face, levels = 5; node && node !== document.body && levels--; node = parentOf(node)) {
    const rect = rectOf(node);
    if (caption.top - rect.top > 60 || (dragged && holds(node, dragged))) return null;
    const isBeside = (other) => other && Math.abs(rectOf(other).top - rect.top) < 8;
    const isColumn = [node.previousElementSibling, node.nextElementSibling].some(isBeside);
    if (rect.bottom - caption.bottom > 48 && (item.role === "heading" || isColumn)) return node;
    if (node === row) break;
  }
  return null;
}

/** In the largest part of the area below its caption, and after what that holds already. */
function freeSpotIn(area, caption) {
  const parts = Array.from(area.children).filter((child) => !holds(child, caption));
  const largest = parts.sort((one, other) => areaOf(rectOf(other)) - areaOf(rectOf(one)))[0];
  const body = largest && areaOf(rectOf(largest)) > 0.3 * areaOf(rectOf(area)) ? largest : area;
  const rect = intersect(rectOf(body), viewportRect());
  const taken = view.shown
    .filter((item) => item.rect && holds(body, item.node))
    .map((item) => item.rect.bottom);
  const from = Math.min(Math.max(rect.top, ...taken), rect.bottom - 16);
  return [centerOf(rect)[0], Math.min((from + rect.bottom) / 2, from + 80)];
}

/** No hit test here: what is being dragged lies under the pointer. */
async function dropPoint({ ref }, draggedRef) {
  const node = nodeOf(ref);
  if (!overlaps(rectOf(node), viewportRect())) {
    node.scrollIntoView({ block: "center", behavior: "instant" });
    await nextFrame();
  }
  const [item, source] = [ref, draggedRef].map(findItem);
  const dragged = source && (rowOf(source) ?? source.face);
  const area = areaUnder(item, dragged);
  if (area) return freeSpotIn(area, item.face);
  const row = rowOf(item);
  const isFellow = row && dragged && parentOf(row) === parentOf(dragged);
  const rect = intersect(rectOf(isFellow ? row : node), viewportRect());
  const [x, y] = centerOf(rect);
  if (!isFellow) return [x, y];
  // A list gives a row's place to the dragged one only once the pointer has passed its middle.
  const [fromX, fromY] = centerOf(rectOf(dragged));
  const beyond = (middle, from, size) =>
    middle + (Math.abs(middle - from) > size / 2 ? Math.sign(middle - from) * 0.15 * size : 0);
  return [beyond(x, fromX, rect.right - rect.left), beyond(y, fromY, rect.bottom - rect.top)];
}

/** The item's own input, or the unlabelled one that is hidden in the area that its words describe. */
function fileInputFor(ref) {
  const item = findItem(ref);
  if (item.role === "file") return item.node;
  if (declaredRole(item.node)) return null;
  for (let node = item.node, levels = 4; node && node !== document.body && levels--; node = parentOf(node)) {
    const [field, ...others] = node.querySelectorAll(FIELDS);
    if (!field) continue;
    const isUnseen = isConcealed(field) || !isShown(field);
    return field.type === "file" && !others.length && isUnseen && !labelsOf(field).length ? field : null;
  }
  return null;
}

/** How a file gets to the item: through an "input", by a "drop", or by a "click" that opens the chooser. */
function wayOfUpload({ ref }) {
  if (fileInputFor(ref)) return "input";
  const { node } = findItem(ref);
  for (let outer = node, levels = 4; outer && !declaredRole(node) && levels--; outer = parentOf(outer))
    if (hears(outer, "drop")) return "drop";
  return "click";
}

let lastDragOver = null;

/** A file that the page does not take would be opened by the browser instead. */
const takesDrop = () => Boolean(lastDragOver?.defaultPrevented);

/** A file that the field does not accept says nothing of what the app has taken. */
function acceptedFiles(input) {
  const kinds = input.accept.toLowerCase().split(",").map(tidy).filter(Boolean);
  const fits = (file, kind) =>
    kind.startsWith(".")
      ? file.name.toLowerCase().endsWith(kind)
      : !file.type || file.type.startsWith(kind.replace(/\*.*/, ""));
  return Array.from(input.files).filter((file) => !kinds.length || kinds.some((kind) => fits(file, kind)));
}
