// Words that introduce the controls after them, and so tell those from namesakes: "Sort by:", or a column's header.

const LONGEST_LEAD = 40;
const COMMAND_TAGS = 'a[href], button, [role="button"]';

function firstContent(element) {
  let node = element.firstChild;
  while (node && node.nodeType !== Node.ELEMENT_NODE && !isWritten(node)) node = node.nextSibling;
  return node;
}

/** A caption, and after it nothing but links or buttons: "Issues" over "New" and "Search". */
function leadOfCommands(element) {
  const first = firstContent(element);
  if (!first?.nextSibling) return "";
  const isText = first.nodeType === Node.TEXT_NODE;
  const isCaption = isText
    ? /[:：]\s*$/.test(first.data)
    : (/^(b|strong)$/.test(first.localName) || hintsOf(first).title) &&
      !first.matches(`${HEADINGS}, ${CONTROLS}`);
  if (
    !isCaption ||
    first.textContent.length > 3 * LONGEST_LEAD ||
    (!isText && first.querySelector(`${HEADINGS}, ${CONTROLS}`))
  )
    return "";
  const lead = asLabel(isText ? tidy(first.data) : textOf(first));
  const commands = Array.from(element.querySelectorAll(COMMAND_TAGS));
  const letters = (node) => node.textContent.replace(/[^\p{L}]/gu, "").length;
  const others = letters(element) - letters(first) - commands.reduce((sum, each) => sum + letters(each), 0);
  return commands.length > 1 && others <= 0 && lead.length <= LONGEST_LEAD ? lead : "";
}

/** A header names the icons in it. Where a row holds several labelled fields, a label names its cell. */
function leadOfCell(cell) {
  if (cell.localName === "td") {
    const label = cell.previousElementSibling;
    const isLabelled = label?.localName === "th" && cell.parentElement.querySelector("td ~ th");
    return isLabelled && cell.querySelector(COMMAND_TAGS) ? asLabel(textOf(label)) : "";
  }
  const hasIcon = Array.from(cell.querySelectorAll("svg, button, i, [role]")).some(
    (node) => !node.textContent.trim() && (node.matches(COMMAND_TAGS) || clickListeners.has(node)),
  );
  return hasIcon ? textOf(cell).replace(/[^\p{L}\p{N})]+$/u, "") : "";
}

/** In a menu whose items each repeat a command, the item's other link says what that command is for. */
function leadOfItem(item) {
  const other = item.nextElementSibling ?? item.previousElementSibling;
  const wordsIn = (node) =>
    Array.from(node.children, (child) => (child.matches(COMMAND_TAGS) ? textOf(child) : ""));
  if (item.childElementCount < 2 || other?.childElementCount !== item.childElementCount) return "";
  const [own, others] = [wordsIn(item), wordsIn(other)];
  const repeats = own.some((words, at) => words && words === others[at]);
  return (repeats && own.find((words, at) => words && words !== others[at])) || "";
}

/** The buttons in the corner of a block of code are for that block, which is known by its first line. */
function leadOfCode(element) {
  const [first, last] = [element.firstElementChild, element.lastElementChild];
  const code = first !== last && [first, last].find((child) => child.localName === "pre");
  const isButton = (child) =>
    child.matches('button, [role="button"]') || clickListeners.has(child) || child.onclick;
  if (!code || !Array.from(element.children).some(isButton)) return "";
  return tidy(code.textContent.trim().split("\n", 1)[0]).slice(0, LONGEST_LABEL);
}

/** A chip in the box of a field is known by its words, which only its own button follows. */
function leadOfChip(element) {
  const button = element?.lastElementChild;
  if (!button || element.childElementCount > 3 || !element.nextElementSibling) return "";
  const isButton = button.matches(COMMAND_TAGS) || (button.localName === "i" && (clickListeners.has(button) || button.onclick));
  if (!isButton || (hasWords(button.textContent) && !isLigature(button))) return "";
  const box = element.parentElement;
  const words = box && (box.querySelector(":scope > input") || isShuttableList(box)) ? textOf(element, button) : "";
  return words.length <= LONGEST_LEAD && !element.querySelector(FIELDS) ? words : "";
}

/** A label with no control of its own, and after it nothing but radio buttons. */
function leadOfRadios(element) {
  const label = element.firstElementChild;
  if (label.localName !== "label" || label.control || !label.nextElementSibling) return "";
  const fields = Array.from(element.querySelectorAll(FIELDS));
  const areRadios = fields.length > 1 && fields.every((field) => field.type === "radio" && labelsOf(field).length);
  return areRadios ? asLabel(labelText(label)) : "";
}

function leadOf(element, context) {
  if (!element.firstElementChild) return "";
  if (context.control) return leadOfChip(element);
  if (/^t[dh]$/.test(element.localName) || element.role === "columnheader") return leadOfCell(element);
  return (
    (element.localName === "li" && leadOfItem(element)) ||
    leadOfCode(element) ||
    leadOfChip(element) ||
    leadOfRadios(element) ||
    leadOfCommands(element)
  );
}
