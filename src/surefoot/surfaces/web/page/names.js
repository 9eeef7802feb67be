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
function textOf(element, skipped) {
  if (!element.firstElementChild && !shadowOf(element) && element.localName !== "slot")
    return tidy(element.textContent);
  const drawn = element.checkVisibility({ visibilityProperty: true });
  const gather = (parent) => {
    let text = "";
    for (const node of childrenOf(parent)) {
      if (node.nodeType === Node.TEXT_NODE) text += node.data;
      if (node.nodeType !== Node.ELEMENT_NODE || node === skipped) continue;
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

function labelsOf(element) {
  const root = element.getRootNode();
  // `element.labels` searches the whole document for each field.
  const byControl = memo("labels", root, () => {
    const found = new Map();
    for (const label of root.querySelectorAll("label")) {
      const control = label.control;
      // Where two fields share an id, both labels point at the first.
      const isStray = control?.form && label.closest("form") && label.closest("form") !== control.form;
      if (control && !isStray) found.set(control, [...(found.get(control) ?? []), label]);
    }
    return found;
  });
  return byControl.get(element) ?? [];
}

function ariaName(element) {
  const sources = elementsById(element, "aria-labelledby");
  // A dropdown often lists itself, to have its value read out after its label.
  const others = sources.filter(
    (source) => !element.contains(source) || !element.matches('[role="combobox"], [aria-haspopup="listbox"]'),
  );
  const read = isNativeField(element) ? labelText : textOf;
  // A group that holds the field is cited for its own label, and not for all that is written in it.
  const words = others.map((source) => (source.contains(element) && attribute(source, "aria-label")) || read(source));
  return tidy([...new Set(words)].join(" ")) || tidy(attribute(element, "aria-label"));
}

/** A label's own words, without the help or the error that it may also hold. */
function labelText(label) {
  if (!label.firstElementChild) return textOf(label);
  const isAside = (node) => hintsOf(node).help || messageKind(node, hintsOf(node), "");
  const aside = Array.from(label.querySelectorAll("[class], [role]")).find(isAside);
  return textOf(label, aside) || textOf(label) || pictureName(label);
}

const ICON_CLASS =
  /(?:^|\s)(?:fa|bi|mdi|ti|ri|pi|lucide|feather|glyphicon|anticon|(?:\w+-)?icon|ico)[-_]+([a-z][\w-]*)/g;
const ICON_STYLE =
  /^(solid|regular|light|brands|fw|lg|sm|xs|xl|only|button|btn|wrapper|placeholder|outlined?|\dx)$/;
const CLASS_FILLER =
  /^(btn|button|icon|ico|js|ui|el|ant|mui|is|has|primary|secondary|default|link|sm|lg|small|large|root|wrapper|inner|active|disabled)$/;

const splitWords = (name) =>
  tidy(name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_@[\]]+/g, " ")).toLowerCase();

/** The name that the author gave to a picture inside the control. */
function pictureName(element) {
  const picture = element.matches("img, input")
    ? element
    : element.querySelector('img[alt]:not([alt=""]), [aria-label], [title], svg title');
  if (!picture) return "";
  if (picture.localName === "title") return tidy(picture.textContent);
  return tidy(attribute(picture, "alt") || attribute(picture, "aria-label") || attribute(picture, "title"));
}

function iconName(element) {
  for (const node of [element, ...Array.from(element.querySelectorAll("*")).slice(0, 8)]) {
    if (isLigature(node)) return splitWords(node.textContent);
    const named = attribute(node, "data-icon") || /^(\w+)Icon$/.exec(attribute(node, "data-testid"))?.[1];
    if (named) return splitWords(named);
    const classes = Array.from(attribute(node, "class").matchAll(ICON_CLASS), (match) => match[1]);
    const icon = classes.find((name) => !ICON_STYLE.test(name));
    if (icon) return splitWords(icon);
    const file =
      node.localName === "use"
        ? attribute(node, "href") || attribute(node, "xlink:href")
        : attribute(node, "src");
    const stem =
      !file.startsWith("data:") &&
      /(?:^|[#/])(?:icon[-_])?([a-z][\w-]{1,30})(?:\.\w+)?(?:\?.*)?$/i.exec(file);
    if (stem) return splitWords(stem[1]);
  }
  return "";
}

/** The last resort: "destroy" from class="destroy". Generated and utility classes are not names. */
function developerName(element) {
  const names = [...element.classList, attribute(element, "id"), attribute(element, "data-action")];
  const words = names
    .filter((name) => /^[a-z_-]{3,}$/i.test(name))
    .slice(0, 3)
    .flatMap((name) => splitWords(name).split(" "));
  return [...new Set(words.filter((word) => word.length > 1 && !CLASS_FILLER.test(word)))]
    .slice(0, 4)
    .join(" ");
}

function generatedText(element) {
  const contents = ["::before", "::after"].map(
    (part) => /^"(.*)"$/.exec(styleOf(element, part).content)?.[1] ?? "",
  );
  return tidy(contents.join(""));
}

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
  }
  return "";
}

/** A label with no `for`, in the same wrapper as this one field. */
function strayLabel(face) {
  for (let node = parentOf(face), levels = 5; node && levels--; node = parentOf(node)) {
    if (node.childElementCount > 6 || node.querySelectorAll(`${FIELDS}, [role="combobox"]`).length > 2) break;
    const labels = Array.from(node.querySelectorAll("label"));
    const isBefore = (each) => each.compareDocumentPosition(face) & Node.DOCUMENT_POSITION_FOLLOWING;
    const label = labels.findLast(isBefore) ?? labels[0];
    if (label && !label.checkVisibility()) break;
    if (label)
      return label.control?.checkVisibility() || label.contains(face) ? "" : asLabel(labelText(label));
  }
  return "";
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

function fieldName(element, role, face, context) {
  const aria = ariaName(element);
  // A widget that stands in for a select may have taken its label for an input of its own.
  const bearers =
    element.localName === "select"
      ? [element, ...face.querySelectorAll("input")]
      : [(role === "combobox" && !labelsOf(element).length && selectReplacedBy(element)) || element];
  const labels = bearers.flatMap(labelsOf).filter((label) => bearers.length === 1 || !face.contains(label));
  const labelled = asLabel(labels.map(labelText).join(" "));
  const given = asLabel(aria) || labelled;
  if (given) return given;
  if (isToggle(role)) {
    const own = isNativeField(element) ? "" : textOf(element);
    const ownsCell = context.header || face.closest("thead th")?.textContent.trim() === "";
    const beside = () =>
      ownsCell ? "" : textBeside(face, "nextSibling", 3) || textBeside(face, "previousSibling", 3);
    return own || tidy(attribute(element, "title")) || beside() || context.header;
  }
  const placeholder = tidy(
    attribute(element, "placeholder") ||
      attribute(element, "aria-placeholder") ||
      attribute(element, "data-placeholder"),
  );
  const host = element.getRootNode().host;
  return (
    (host && tidy(attribute(host, "label") || attribute(host, "aria-label"))) ||
    strayLabel(face) ||
    placeholder ||
    tidy(attribute(element, "title")) ||
    context.header ||
    textBeside(face, "previousSibling") ||
    rowHeading(element) ||
    splitWords(attribute(element, "name") || attribute(element, "id")) ||
    (element.isContentEditable ? "editor" : splitWords(attribute(element, "type").replace(/^text$/, "")))
  );
}

function buttonName(element, words) {
  const aria = ariaName(element);
  if (aria) return aria;
  if (element.localName === "input")
    return tidy(element.value) || pictureName(element) || splitWords(element.type);
  if (hasWords(words)) return words;
  const labelled = element.localName === "button" ? asLabel(labelsOf(element).map(labelText).join(" ")) : "";
  const given = labelled || tidy(attribute(element, "title")) || pictureName(element) || words;
  if (given) return given;
  const generated = generatedText(element);
  if (hasWords(generated)) return generated;
  const tip = tidy(
    attribute(element, "data-tooltip") ||
      attribute(element, "data-original-title") ||
      attribute(element, "data-title"),
  );
  return (
    tip ||
    iconName(element) ||
    developerName(element) ||
    generated ||
    textBeside(element, "nextSibling", 1) ||
    textBeside(element, "previousSibling", 1)
  );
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
