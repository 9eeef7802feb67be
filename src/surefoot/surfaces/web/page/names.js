// What a control is called: by its label, its words, its icon, or the text beside it.

const UNREAD_TAGS = new Set(
  "script style noscript template head title meta link option optgroup datalist desc defs".split(" "),
);
const LONGEST_NAME = 300;

const isUnspoken = (element) =>
  UNREAD_TAGS.has(element.localName) ||
  isNativeField(element) ||
  isLigature(element) ||
  element.matches('[role="menu"], [role="group"], [role="listbox"], [role="tooltip"]');

/** The words inside an element, with those for screen readers and without those of fields and submenus. */
function textOf(element, ...skipped) {
  if (!element.firstElementChild && !shadowOf(element) && element.localName !== "slot")
    return tidy(element.textContent);
  const drawn = element.checkVisibility({ visibilityProperty: true });
  const gather = (parent) => {
    let text = "";
    for (const node of childrenOf(parent)) {
      if (node.nodeType === Node.TEXT_NODE) text += node.data;
      if (node.nodeType !== Node.ELEMENT_NODE || skipped.includes(node)) continue;
      if (isUnspoken(node)) continue;
      const style = drawn ? styleOf(node) : null;
      if (style ? style.display === "none" || style.visibility === "hidden" : node.hidden === true) continue;
      const inline = style ? style.display === "inline" && node.localName !== "br" : node.localName !== "div";
      text += inline ? gather(node) : ` ${gather(node)} `;
    }
    return text;
  };
  return tidy(gather(element));
}

const asLabel = (text) => text.replace(/^[*\s]+|[\s:：*]+$/g, "");

/** A label with no `for` still belongs to a transparent box that it is drawn over. */
function controlOf(label) {
  const box = label.previousElementSibling;
  if (label.control || box?.localName !== "input" || !isToggle(box.type)) return label.control;
  const isUnder = styleOf(box).opacity === "0" && overlaps(rectOf(box), rectOf(label));
  return isUnder && label.parentNode.childElementCount === 2 ? box : null;
}

function labelsOf(element) {
  const root = element.getRootNode();
  // `element.labels` searches the whole document for each field.
  const byControl = memo("labels", root, () => {
    const found = new Map();
    for (const label of root.querySelectorAll("label")) {
      const control = controlOf(label);
      // Where two fields share an id, both labels point at the first.
      const isStray = control?.form && label.closest("form") && label.closest("form") !== control.form;
      if (control && !isStray) found.set(control, [...(found.get(control) ?? []), label]);
    }
    return found;
  });
  // The label of a custom element is that of the field which it draws.
  return byControl.get(element) ?? (root.host && isNativeField(element) ? labelsOf(root.host) : []);
}

function ariaName(element) {
  const sources = elementsById(element, "aria-labelledby");
  // A dropdown often lists itself, to have its value read out after its label.
  const others = sources.filter(
    (source) => !element.contains(source) || !element.matches('[role="combobox"], [aria-haspopup="listbox"]'),
  );
  const read = isNativeField(element) ? labelText : textOf;
  // A group that holds the field is cited for its own label, and not for all that is written in it.
  const words = others.map(
    (source) => (source.contains(element) && attribute(source, "aria-label")) || read(source),
  );
  return tidy([...new Set(words)].join(" ")) || tidy(attribute(element, "aria-label"));
}

/** A label's own words, without the help or the error that it may also hold. */
function labelText(label) {
  if (!label.firstElementChild) return textOf(label);
  const isAside = (node) => hintsOf(node).help || messageKind(node, hintsOf(node), "");
  const aside = Array.from(label.querySelectorAll("[class], [role]")).find(isAside);
  return textOf(label, aside, label.control) || textOf(label) || pictureName(label);
}

function labelledName(element, role, face) {
  // A widget that stands in for a select may have taken its label for an input of its own.
  const bearers =
    element.localName === "select"
      ? [element, ...face.querySelectorAll("input")]
      : [(role === "combobox" && !labelsOf(element).length && selectReplacedBy(element)) || element];
  const labels = bearers.flatMap(labelsOf).filter((label) => bearers.length === 1 || !face.contains(label));
  const [aria, written] = [ariaName(element), labels.map(labelText).join(" ")].map(asLabel);
  // A slider may have its value read out as its name.
  return (role === "slider" && aria === element.value && written) || aria || written;
}

// Each of the next three gives two names: the one that the markup gives, and a better one if there is any.

function toggleNames(element, role, face, context) {
  const given = labelledName(element, role, face) || (isNativeField(element) ? "" : textOf(element));
  const own = given || tidy(attribute(element, "title"));
  const ownsCell = context.header || face.closest("thead th")?.textContent.trim() === "";
  const after = own || ownsCell ? "" : textBeside(face, "nextSibling", 3);
  const name = own || after || (ownsCell ? context.header : textBeside(face, "previousSibling", 3));
  if (hasWords(role === "radio" ? after : name)) return [name];
  const better = nameWithinSet(element, role, name, Boolean(own), context);
  if (better || name) return [name, better];
  return [
    name,
    tooltipOf(element) || groupLabel(element) || rowBoxName(element, role) || iconBeside(element),
  ];
}

function fieldNames(element, role, face, context) {
  const host = element.getRootNode().host;
  const given =
    labelledName(element, role, face) ||
    (host && tidy(attribute(host, "label") || attribute(host, "aria-label"))) ||
    strayLabel(face);
  // The label around a file input is its prompt, and what it is for is written above that.
  const caption = role === "file" && element.closest("label") && labelOver(element.closest("label"));
  if (given) return [given, caption ? asLabel(labelText(caption)) : ""];
  const placeholder = tidy(
    attribute(element, "placeholder") ||
      attribute(element, "aria-placeholder") ||
      attribute(element, "data-placeholder"),
  );
  const own = placeholder || tidy(attribute(element, "title")) || context.header;
  const beside = own || textBeside(face, "previousSibling") || rowHeading(element);
  const name = beside || splitWords(attribute(element, "name") || attribute(element, "id"));
  const isLong = role === "textbox" && element.localName !== "input";
  const label = isLong && !(own && isNativeField(element)) ? labelAboveTools(face) : "";
  if (label || beside) return [name, label];
  const better = groupLabel(element) || tooltipOf(element) || drawnPrompt(element) || iconBeside(element);
  // A dropdown with no label is known by what it shows.
  const shown = () => (role === "combobox" && !isNativeField(element) ? shownValue(element) : "");
  const kind = isLong ? "editor" : splitWords(attribute(element, "type").replace(/^(text|button)$/, ""));
  return [name, better || shown() || buttonBeside(element) || (name ? "" : kind)];
}

function buttonNames(element, role, words, context) {
  const isInput = element.localName === "input";
  const aria = ariaName(element);
  if (hasWords(words))
    return [
      aria || words,
      !aria && role === "button" && isInTwoColumns(element, context) ? `${words} ${context.header}` : "",
    ];
  if (isInput && !aria) {
    const name = tidy(element.value) || pictureName(element) || splitWords(element.type);
    // A tick box that opens a menu has a value that nobody sees.
    const label = isToggle(element.type) && labelsOf(element)[0];
    return [name, label ? buttonNames(label, role, textOf(label), context).findLast(Boolean) : ""];
  }
  const labelled = element.localName === "button" ? asLabel(labelsOf(element).map(labelText).join(" ")) : "";
  const given = aria || labelled || tidy(attribute(element, "title")) || pictureName(element) || words;
  const generated = given ? "" : generatedText(element);
  const own = given || (hasWords(generated) ? generated : tooltipAttribute(element));
  const icon = own ? "" : iconName(element);
  const name =
    own ||
    icon ||
    developerName(element) ||
    generated ||
    textBeside(element, "nextSibling", 1) ||
    textBeside(element, "previousSibling", 1);
  if (own) return [name, nameWithinSet(element, role, name, true, context)];
  const told = tooltipOf(element) || nameWithinSet(element, role, name, Boolean(icon), context);
  // A cross on a record is understood as it is drawn, whatever its class.
  if (!told && !icon && context.group?.kind === "row" && /^[×✕✖]$/.test(generated)) return [name, generated];
  if (told || icon || COMMAND_WORDS.test(name)) return [name, told];
  const drawn =
    handleName(element) || depictionOf(element) || generated || squareName(element) || shapeLabel(element);
  return [name, drawn || groupLabel(element) || (name ? "" : destinationOf(element))];
}

/** The name, and the alias: what its markup alone calls it, where that is not the name. */
function namesOf(element, role, face, words, context) {
  const [plain, better] = isToggle(role)
    ? toggleNames(element, role, face, context)
    : NAMED_BY_LABEL.test(role)
      ? fieldNames(element, role, face, context)
      : buttonNames(element, role, words, context);
  const [alias, name] = [plain, better || plain].map((text) => text.slice(0, LONGEST_NAME));
  return [name, name === alias ? null : alias];
}

/** The legend, caption or heading of a group. */
function groupName(element, kind) {
  const aria = ariaName(element);
  if (aria || kind === "row" || kind === "menu") return aria.slice(0, LONGEST_NAME);
  let title = null;
  for (
    let node = element.firstElementChild, steps = 3;
    node && steps-- && !title;
    node = node.nextElementSibling
  ) {
    if (node.matches(`legend, caption, summary, ${HEADINGS}`)) title = node;
  }
  if (!title && kind !== "list" && kind !== "nav") {
    title = element.querySelector(HEADINGS);
    const inner = kind === "dialog" ? null : title?.closest('dialog, [role="dialog"], [role="alertdialog"]');
    if (inner && element.contains(inner)) title = null;
    if (!title && kind === "dialog")
      title = Array.from(element.querySelectorAll("[class]")).find((node) => hintsOf(node).title);
    if (title && kind === "form" && title.closest("fieldset")) title = null;
  }
  if (!title && kind !== "dialog" && element.previousElementSibling?.matches(HEADINGS))
    title = element.previousElementSibling;
  if (!title && kind === "fieldset") return textBeside(element, "previousSibling", 3);
  return title
    ? asLabel(textOf(title))
        .replace(/\s*[¶#]$/, "")
        .slice(0, LONGEST_NAME)
    : "";
}
