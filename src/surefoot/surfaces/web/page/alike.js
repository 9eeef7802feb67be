// Tells apart wordless controls that come in a set: stars by their value, and a grid's by row and column.

const VALUE_ATTRIBUTE = /^(data-)?(date|day|value|val|rating|rate|score|stars?|level|colou?r)$/;
const STAR = /\b(stars?|rating|rate)\b|^[★☆⭐✩✭]$/;
const MOST_CAPTIONS = 400;
const LEAST_SQUARES = 9;

/** The lines of text in a container, each with its box. */
function captionsIn(container) {
  return memo("captions", container, () => {
    const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT);
    const found = [];
    while (found.length < MOST_CAPTIONS && walker.nextNode()) {
      const node = walker.currentNode;
      const rect = hasWords(node.data) && textRange({ range: [node, node] }).getBoundingClientRect();
      if (rect && !isSpeck(rect)) found.push({ text: asLabel(tidy(node.data)), rect });
    }
    return found;
  });
}

/** The nearest text that heads the box's column (axis 0) or row (axis 1), from outside the `bounds` of its set. */
function captionAlong(axis, rect, bounds, container) {
  const [middle, across] = [centerOf(rect)[axis], 1 - axis];
  const [start, end] = axis ? ["left", "right"] : ["top", "bottom"];
  const reach = (axis ? rect.height : rect.width) / 2;
  const startsAlike = (other) => !axis && Math.abs(other.left - rect.left) <= Math.min(reach, 6);
  const inLine = captionsIn(container).filter(
    (each) => Math.abs(centerOf(each.rect)[axis] - middle) <= reach || startsAlike(each.rect),
  );
  const before = inLine.filter((each) => centerOf(each.rect)[across] < bounds[start]);
  const after = inLine.filter((each) => centerOf(each.rect)[across] > bounds[end]);
  before.sort((a, b) => b.rect[end] - a.rect[end]);
  return (before[0] ?? (container instanceof SVGElement ? after[0] : null))?.text ?? "";
}

const boundsOf = (rects) => ({
  left: Math.min(...rects.map((rect) => rect.left)),
  top: Math.min(...rects.map((rect) => rect.top)),
  right: Math.max(...rects.map((rect) => rect.right)),
  bottom: Math.max(...rects.map((rect) => rect.bottom)),
});

/** The controls of its kind beside it, each of which may have a wrapper of its own. */
function setOf(element) {
  if (element.type === "radio" && element.name) {
    const root = element.form ?? element.getRootNode();
    const groups = memo("radios", root, () =>
      Map.groupBy(root.querySelectorAll('[type="radio"]'), (each) => each.name),
    );
    return groups.get(element.name) ?? [element];
  }
  let depth = 0;
  let outer = element;
  for (; depth < 2 && outer.parentElement?.childElementCount === 1; depth++) outer = outer.parentElement;
  const holder = outer.parentElement;
  if (!holder) return [element];
  const kindOf = (node) =>
    `${node.localName} ${attribute(node, "role")} ${attribute(node, "aria-label")} ${attribute(node, "title")}`;
  const sets = memo(`sets ${depth}`, holder, () => {
    const members = holder.querySelectorAll(`:scope${" > *".repeat(depth + 1)}`);
    return Map.groupBy(
      Array.from(members).filter((node) => !hasWords(node.textContent)),
      kindOf,
    );
  });
  return sets.get(kindOf(element)) ?? [element];
}

/** The value that its markup gives it, if each of the set has another. */
function valueWithin(set, element) {
  const tells = (name) =>
    memo(
      `values ${name}`,
      set,
      () => new Set(set.map((each) => each.getAttribute(name))).size === set.length,
    );
  const name = element.getAttributeNames().find((each) => VALUE_ATTRIBUTE.test(each) && tells(each));
  return name ? tidy(attribute(element, name)) : "";
}

/** A star with no value is worth its place in the line, which a style sheet may have reversed. */
function starName(element, role, set) {
  const value = valueWithin(set, element);
  const isScale = set.every((each) => Number(valueWithin(set, each)) > 0);
  const lefts = set.map((each) => rectOf(faceOf(each, role)).left * (document.dir === "rtl" ? -1 : 1));
  const at = set.indexOf(element);
  const place = lefts.filter((left, other) => left < lefts[at] || (left === lefts[at] && other < at)).length;
  const stars = isScale ? Number(value) : place + 1;
  return stars === 1 ? "1 star" : `${stars} stars`;
}

/** In a matrix of radio buttons, the text that heads the column; and the row's too, where that is no record. */
function matrixName(element, set, context) {
  const found = memo("matrix", set, () => {
    const rects = set.map((each) => rectOf(faceOf(each, "radio")));
    const bounds = boundsOf(rects);
    if (!rects[0].height || bounds.bottom - bounds.top > 1.5 * rects[0].height) return null;
    let container = element;
    for (let levels = 7; levels-- && (container = container.parentElement); ) {
      const columns = rects.map((rect) => captionAlong(0, rect, bounds, container));
      if (columns.every(Boolean) && new Set(columns).size === set.length)
        return { columns, row: captionAlong(1, rects[0], bounds, container) };
    }
    return null;
  });
  const column = found?.columns[set.indexOf(element)] ?? "";
  return column && found.row && context.group?.kind !== "row" ? `${found.row} ${column}` : column;
}

/** A square of a heat map, by its row and column. One that has no caption is given by its number. */
function squareName(element) {
  const container =
    element.ownerSVGElement ?? element.closest(TABLES) ?? element.parentElement?.parentElement;
  const own = rectOf(element);
  const [width, height] = [Math.round(own.width), Math.round(own.height)];
  const isBlank =
    !element.firstElementChild &&
    !hasGenerated(element) &&
    !styleOf(element).backgroundImage.includes("url(");
  if (!container || isSpeck(own) || !isBlank) return "";
  const grid = memo(`squares ${element.localName} ${width} ${height}`, container, () => {
    const squares = Array.from(container.querySelectorAll(CSS.escape(element.localName)))
      .filter((each) => !each.firstElementChild && each.classList[0] === element.classList[0])
      .map(rectOf)
      .filter((rect) => Math.round(rect.width) === width && Math.round(rect.height) === height);
    const [columns, rows] = ["left", "top"].map((side) =>
      [...new Set(squares.map((rect) => Math.round(rect[side])))].sort((a, b) => a - b),
    );
    const isGrid = squares.length >= LEAST_SQUARES && rows.length > 1 && columns.length > 2;
    if (!isGrid || squares.length < 0.6 * rows.length * columns.length) return null;
    const bounds = boundsOf(squares);
    // The icons of a table's rows line up too, but they stand further apart.
    if (areaOf(bounds) > 2 * squares.length * width * height) return null;
    const captions = (axis, places) => {
      const side = axis ? "top" : "left";
      const first = (place) => squares.find((rect) => Math.round(rect[side]) === place);
      const texts = places.map((place) => captionAlong(axis, first(place), bounds, container));
      const isWhole = texts.every(Boolean) && new Set(texts).size === texts.length;
      const numbered = (at) => `${axis ? "row" : "column"} ${at + 1}`;
      return new Map(places.map((place, at) => [place, isWhole ? texts[at] : numbered(at)]));
    };
    return { rows: captions(1, rows), columns: captions(0, columns) };
  });
  return grid ? `${grid.rows.get(Math.round(own.top))} ${grid.columns.get(Math.round(own.left))}` : "";
}

/** `name` is what it has in common with the others, and `isOwn` is false if that is only from its markup. */
function nameWithinSet(element, role, name, isOwn, context) {
  const hasValue = element.getAttributeNames().some((each) => VALUE_ATTRIBUTE.test(each));
  if (isOwn && role !== "radio" && !hasValue && !STAR.test(name.toLowerCase())) return "";
  const set = setOf(element);
  const row = context.group?.kind === "row" && context.group.node;
  // Those of different records are told apart by their rows.
  if (set.length < 2 || (row && !(holds(row, set[0]) && holds(row, set.at(-1))))) return "";
  const looks = (each) =>
    `${role === "radio" ? labelsOf(each).map(labelText) : ""} ${ariaName(each)} ${attribute(each, "title")}`;
  if (!memo("alike", set, () => set.every((each) => looks(each) === looks(element)))) return "";
  const isStar = (each) => {
    const face = labelsOf(each)[0] ?? each;
    return [textOf(face), ariaName(each), iconName(face) || depictionOf(face), developerName(each)].some(
      (words) => STAR.test(words.toLowerCase()),
    );
  };
  if (set.length >= 3 && set.length <= 10 && memo("stars", set, () => set.every(isStar)))
    return starName(element, role, set);
  const column = role === "radio" ? context.header || matrixName(element, set, context) : "";
  if (column) return column;
  const value = valueWithin(set, element);
  const drawing = (each) => `${each.textContent.trim()} ${iconName(each)} ${each.classList[0]}`;
  const isBorrowed = isToggle(role) && !isOwn && hasWords(name);
  if (!value || isBorrowed || !memo("drawn", set, () => new Set(set.map(drawing)).size === 1)) return "";
  return isOwn ? `${name} ${value}` : value;
}

/** Whether another cell of its row has the same button, as "Add" may be under both Tags and Aliases. */
function isInTwoColumns(button, context) {
  const cell = context.header && button.closest(CELLS);
  const text = cell?.textContent;
  const isLike = (other) => other !== cell && other.textContent === text;
  return Boolean(cell) && Array.prototype.some.call(cell.parentElement.children, isLike);
}
