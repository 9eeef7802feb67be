// Names that a control takes from the text around it.

/** The nearest words on one side, looking no further than the next control. */
function textBeside(element, side, levels = 4) {
  for (let node = element; node && node !== document.body && levels--; node = parentOf(node)) {
    for (let sibling = node[side]; sibling; sibling = sibling[side]) {
      let text = sibling.nodeType === Node.TEXT_NODE ? tidy(sibling.data) : "";
      if (sibling.nodeType === Node.ELEMENT_NODE) {
        if (UNREAD_TAGS.has(sibling.localName) || (!sibling.checkVisibility() && node.checkVisibility()))
          continue;
        if (
          sibling.matches(`${FIELDS}, button`) ||
          sibling.querySelector(`${FIELDS}, button`) ||
          sibling.control
        )
          return "";
        if (messageKind(sibling, hintsOf(sibling), "")) continue;
        text = textOf(sibling);
        // An editor's line numbers are no label.
        if (sibling.ariaHidden === "true" && !/\p{L}/u.test(text)) continue;
      }
      if (hasWords(text)) return text.length <= LONGEST_LABEL * 2 ? asLabel(text) : "";
    }
    if (node.matches("tr, li, form, fieldset")) break;
    // What follows a wrapper that begins with a label of its own belongs to the next field.
    if (side === "nextSibling" && parentOf(node)?.firstElementChild?.localName === "label") break;
  }
  return "";
}

/** Whether the label shares a wrapper with some other field, and not with this one. */
const isAnothers = ({ parentElement: wrapper }, face) =>
  !holds(wrapper, face) && Boolean(wrapper.querySelector(SEEN_FIELDS)?.checkVisibility());

/** A label with no `for`, in the same wrapper as this one field. */
function strayLabel(face) {
  for (let node = parentOf(face), level = 1; node && level <= 9; node = parentOf(node), level++) {
    // A kit may wrap a field many times over, and a label so far off must head a wrapper of nothing else.
    const isFar = level > 5;
    const fields = node.querySelectorAll(`${FIELDS}, [role="combobox"]`);
    if (node.childElementCount > 6 || fields.length > (isFar ? 1 : 2)) break;
    const labels = Array.from(node.querySelectorAll(isFar ? ":scope > label:first-child" : "label"));
    const isBefore = (each) => each.compareDocumentPosition(face) & Node.DOCUMENT_POSITION_FOLLOWING;
    const label = labels.findLast(isBefore) ?? labels[0];
    if (label && (!label.checkVisibility() || isAnothers(label, face))) break;
    if (label)
      return label.control?.checkVisibility() || label.contains(face) ? "" : asLabel(labelText(label));
  }
  return "";
}

/** The label with no control of its own that heads a wrapper of nothing but this. */
function labelOver(element) {
  let node = element;
  while (node.parentElement?.childElementCount === 1) node = node.parentElement;
  const label = node.previousElementSibling;
  return label?.localName === "label" && !label.control && !label.previousElementSibling ? label : null;
}

/** The select that a script has hidden, and drawn this widget after. */
function selectReplacedBy(widget) {
  for (let node = widget, levels = 5; node && levels--; node = parentOf(node)) {
    const before = node.previousElementSibling;
    if (before?.localName === "select")
      return before.ariaHidden === "true" || !before.checkVisibility() ? before : null;
  }
  return null;
}

function rowHeading(field) {
  const first = field.closest("tr")?.cells[0];
  return first?.localName === "th" && !first.contains(field) ? asLabel(textOf(first)) : "";
}

const isTools = (element) =>
  element.matches('[role="toolbar"]') ||
  Boolean(element.querySelector('[role="toolbar"]')) ||
  (element.querySelectorAll('button, [role="button"]').length > 1 &&
    !element.querySelector('label, textarea, input:not([type="file"], [type="color"]), [contenteditable]'));

/** The label above an editor's toolbar. */
function labelAboveTools(editor) {
  for (let node = editor, levels = 6; node && node !== document.body && levels--; node = parentOf(node)) {
    let before = node.previousElementSibling;
    while (before && !before.checkVisibility()) before = before.previousElementSibling;
    if (!before) continue;
    const label = isTools(before) ? textBeside(before, "previousSibling") : "";
    if (label) return label;
    // The label may still point at the field that the editor has replaced.
    if (before.localName === "label" && !before.control?.checkVisibility()) return asLabel(labelText(before));
    if (hasWords(before.textContent)) break;
  }
  return "";
}

/** The label of a group that holds no other control of its kind. */
function groupLabel(element) {
  const group = element.parentElement?.closest(
    'fieldset, [role="group"], [role="search"], section[aria-labelledby]',
  );
  const kind = isNativeField(element) || isEditor(element) ? `${FIELDS}, [contenteditable="true"]` : CONTROLS;
  const peers = () => Array.from(group.querySelectorAll(kind)).filter((each) => each.checkVisibility());
  if (!group || memo(kind, group, peers).some((other) => other !== element)) return "";
  const legend = group.querySelector(":scope > legend");
  return asLabel(ariaName(group) || (legend ? textOf(legend) : ""));
}

/** A prompt that a widget draws over its empty field, or offers as its first option. */
function drawnPrompt(field) {
  if (field.localName === "select") {
    // An option that can be chosen may be a command, such as "Remove filter".
    const [first] = field.options;
    const isPrompt = first?.value === "" && (first.disabled || first.hidden || !/[a-z]{4}/i.test(field.name));
    return isPrompt ? promptIn(optionText(first)) : "";
  }
  const prompt = field.parentElement?.querySelector(':scope > :is([class*="placeholder" i], .default)');
  return prompt && isPlaceholder(prompt) ? promptIn(textOf(prompt)) : "";
}

const promptIn = (text) => (/\p{L}/u.test(text) ? text.replace(/^[-–—\s]+|[-–—\s]+$/g, "") : "");

/** The bare tick box that begins a table's row selects it, and the one in the header selects them all. */
function rowBoxName(box, role) {
  const row = role === "checkbox" && box.closest('tr, [role="row"]');
  const cell = row && box.closest(CELLS);
  if (!cell || cell !== row.querySelector(CELLS) || hasWords(textOf(cell))) return "";
  return isHeaderRow(row) ? "Select all" : "Select row";
}

/** The text that is drawn on a shape of a diagram, or that is grouped with it alone. */
function shapeLabel(shape) {
  if (!shape.ownerSVGElement) return "";
  const { left, top, right, bottom } = rectOf(shape);
  const lines = captionsIn(shape.ownerSVGElement).filter(({ rect }) => {
    const [x, y] = centerOf(rect);
    return x >= left && x <= right && y >= top && y <= bottom;
  });
  const isLine = styleOf(shape).fill === "none";
  if (lines.length && lines.length <= 3 && !isLine) return lines.map(({ text }) => text).join(" ");
  const others = Array.from(shape.parentElement.children).filter((each) => each !== shape);
  const isLabel = (each) => each.matches("text, title, foreignObject");
  return others.every(isLabel) ? tidy(others.map((each) => textOf(each)).join(" ")) : "";
}

/** A text box with no label is known by the button next to it that sends it, as a search box is. */
function buttonBeside(field) {
  if (field.localName !== "input" || !/^(text|search|number|email|url)$/.test(field.type)) return "";
  const isOnlyBox = () =>
    field.parentElement.querySelectorAll(`[type="${field.type}"], input:not([type])`).length === 1;
  const sends = (node) => node?.type === "submit" && node.form && node.form === field.form;
  const button = [field.nextElementSibling, field.previousElementSibling].find(sends);
  const words = button
    ? asLabel(textOf(button) || (button.localName === "input" ? tidy(button.value) : ""))
    : "";
  return hasWords(words) && isOnlyBox() ? words : "";
}
