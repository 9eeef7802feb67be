// A field that is made of several: the boxes of a code, or the parts of a date or a time.

const WIDEST_PART = 80; // px
const SHARED_STATES = /^(disabled|readonly|required|invalid|focused|password)$/;

const isSegment = (element) => !isNativeField(element) && element.getAttribute("role") === "spinbutton";

const isPart = (element, role, rect) =>
  role === "textbox" && rect.width < WIDEST_PART && (element.localName === "input" || isSegment(element));

const plainText = (text) => tidy(text.replace(/[\u200e\u200f\u2066-\u2069]/g, ""));

function textBetween(one, other) {
  measuringRange.setStartAfter(one);
  measuringRange.setEndBefore(other);
  return plainText(measuringRange.toString());
}

/** "code" or "date" if these fields stand together as one, and otherwise nothing. */
function kindOfWhole(nodes) {
  const rects = nodes.map(rectOf);
  const follows = (rect, at) =>
    Math.abs(rect.top - rects[at].top) < 8 && Math.abs(rect.left - rects[at].left) < 1.5 * WIDEST_PART;
  if (!rects.slice(1).every(follows) || nodes.some((node) => node.getRootNode() !== nodes[0].getRootNode()))
    return "";
  const between = nodes.slice(1).map((node, at) => textBetween(nodes[at], node));
  if (nodes.every(isSegment)) return between.every((text) => text.length < 3) ? "date" : "";
  if (between.some(hasWords)) return "";
  const isBox = (node) => node.maxLength === 1 || node.autocomplete === "one-time-code";
  const areAlike = rects.every(({ width }) => Math.abs(width - rects[0].width) < 2);
  const takeDigits = nodes.every(
    (node) => node.type !== "number" && node.value?.length < 2 && node.maxLength !== 2,
  );
  if (nodes.length > 3 && areAlike && (nodes.some(isBox) || (takeDigits && !between.some(Boolean))))
    return "code";
  return between.every((text) => /^[/.:-]$/.test(text)) && (nodes.length > 2 || between[0] === ":")
    ? "date"
    : "";
}

function nameOfWhole(holder, nodes) {
  for (let node = holder, levels = 3; node && levels--; node = parentOf(node)) {
    if (node !== holder && node.querySelectorAll(FIELDS).length > nodes.length + 1) break;
    if (ariaName(node)) return asLabel(ariaName(node));
  }
  const labels = nodes.flatMap(labelsOf);
  return labels.length === 1 ? asLabel(labelText(labels[0])) : textBeside(nodes[0], "previousSibling", 6);
}

/** Adds one field for the parts that an element holds. They stay listed if they have names of their own. */
function joinParts(holder, start, context) {
  let count = 0;
  for (let at = start; at < items.length; at++) if (items[at].isPart) count++;
  if (count < 2 || holder.matches("tr, tbody, table")) return;
  const content = items.slice(start);
  const halves = content.filter((item) => item.parts);
  const parts = content.filter((item) => item.isPart);
  if (halves.some((half) => half.parts.length === count || half.inputType === "parts")) return;
  const nodes = parts.map(({ node }) => node);
  const kind = kindOfWhole(nodes);
  const name = kind && nameOfWhole(holder, nodes);
  if (!name) return;
  const item = newItem(`${refOf(holder)}c`, "textbox", name, holder, context);
  const values = parts.map(({ value }) => plainText(value));
  const joined = values.map((value, at) => (at ? textBetween(nodes[at - 1], nodes[at]) || " " : "") + value);
  item.value =
    kind === "code" ? values.join("") : values.some((value) => /\d/.test(value)) ? joined.join("") : "";
  item.states.push(
    ...new Set(parts.flatMap(({ states }) => states.filter((state) => SHARED_STATES.test(state)))),
  );
  Object.assign(item, { control: true, parts: nodes, inputType: kind === "date" ? "parts" : "boxes" });
  for (const half of halves) half.silent = true;
  for (const part of parts) part.silent = kind === "code" && (part.name === name || !ariaName(part.node));
  const first = content.findIndex((each) => each.isPart || each.parts);
  items.splice(start + first, 0, place(item, rectOf(holder), context));
}

/** 0, 1 or 2 for a year, a month or a day, by the largest value that the part takes or by what it is called. */
function placeInDate(part) {
  const most = Number(part.getAttribute("aria-valuemax") ?? part.max);
  const called = ["data-type", "data-segment", "name", "aria-label", "placeholder"].map((name) =>
    attribute(part, name),
  );
  const named = [/year|yy/i, /month/i, /\bday\b|\bdd\b/i].findIndex((word) => word.test(called.join(" ")));
  return named >= 0 ? named : [most > 999, most === 12, most >= 28 && most <= 31].indexOf(true);
}

/** What is to be typed into each part. A date that is written year first is put in the field's own order. */
function divideText({ ref, text }) {
  const { parts, inputType } = findItem(ref);
  if (!text) return parts.map(() => "");
  const pieces =
    inputType === "boxes"
      ? Array.from(text)
      : (text.match(/\d+|\p{L}+/gu) ?? []).filter((piece) => piece !== "T");
  if (pieces.length !== parts.length)
    throw new Obstacle(`it has ${parts.length} parts, and the text has ${pieces.length}`);
  if (inputType === "boxes" || !/^\d{4}\D/.test(text) || parts.length < 3) return pieces;
  const places = parts.slice(0, 3).map(placeInDate);
  if (places.toSorted().join() !== "0,1,2")
    throw new Obstacle("the order of its parts is not known; write the date as it shows it");
  return pieces.map((piece, at) => pieces[places[at]] ?? piece);
}

function enterPart({ ref, at }) {
  const part = findItem(ref).parts[at];
  // Some boxes are drawn anew as they are filled, and hand the focus on by themselves.
  if (part.isConnected && focusedElement() !== part) part.focus();
  const field = focusedElement();
  if (!holds(nodeOf(ref), field)) throw new Obstacle("it does not take the keyboard");
  field.select?.();
  keysGoTo = nodeOf(ref);
}
