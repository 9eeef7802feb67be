// What an element is: by its tag, its ARIA role, or the words in its class names.

const FIELDS = 'input:not([type="hidden"]), select, textarea';
const CONTROLS = `${FIELDS}, a[href], button, summary, [contenteditable="true"], [role="button"], [role="link"],
  [role="checkbox"], [role="radio"], [role="switch"], [role="tab"], [role^="menuitem"], [role="option"],
  [role="combobox"], [role="textbox"], [role="slider"], [role="treeitem"]`;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role="heading"]';

const ARIA_ROLES = new Map([
  ..."button link textbox searchbox combobox option checkbox radio switch tab menuitem treeitem slider"
    .split(" ")
    .map((role) => [role, role]),
  ["menuitemcheckbox", "checkbox"],
  ["menuitemradio", "radio"],
  ["spinbutton", "textbox"],
]);

const INPUT_ROLES = new Map([
  ..."button submit reset image".split(" ").map((type) => [type, "button"]),
  ..."checkbox radio file".split(" ").map((type) => [type, type]),
  ["range", "slider"],
  ["search", "searchbox"],
]);

const isToggle = (role) => role === "checkbox" || role === "radio" || role === "switch";
const isNativeField = (element) => /^(input|select|textarea)$/.test(element.localName);
const isEditor = (element) => element.isContentEditable && !element.parentElement?.isContentEditable;

/** What says whether the control opens a popup, and whether that is open: itself, or a wrapper that speaks for it. */
function popupOwnerOf(control) {
  if (control.hasAttribute("aria-expanded") || control.hasAttribute("aria-haspopup")) return control;
  if (control.localName === "input") return control.closest('[role="combobox"]') ?? control;
  const wrapper = control.parentElement;
  return wrapper?.childElementCount === 1 && wrapper.hasAttribute("aria-haspopup") ? wrapper : control;
}

/** A button that opens a list of options and shows the chosen one, under a label that stands apart. */
const isLabelledDropdown = (button) =>
  popupOwnerOf(button).ariaHasPopup === "listbox" &&
  hasWords(button.textContent) &&
  (labelsOf(button).length > 0 ||
    elementsById(button, "aria-labelledby").some((label) => !button.contains(label)) ||
    Boolean(labelOver(button)));

/** A list that can be shut is a dropdown, and holds its options in a popup of its own. */
const isShuttableList = (element) =>
  element.role === "listbox" &&
  element.hasAttribute("aria-expanded") &&
  !element.querySelector(':scope > [role="option"]') &&
  Boolean(ownPopupOf(element));

/** An input that is not rendered only carries to a form the state of the toggle that is drawn around it. */
const onlyCarriesState = (input) =>
  isToggle(input.type) &&
  isToggle(input.parentElement?.closest("[aria-checked]")?.role) &&
  styleOf(input).display === "none";

/** Whether it lies in a clickable box that has no ARIA role, and that only its class calls a dropdown. */
function isInDrawnDropdown(element) {
  const box = element.parentElement;
  const isCalledSo = (node) => node && hintsOf(node).select && !node.hasAttribute("role");
  return (
    (isCalledSo(box) || isCalledSo(box?.parentElement)) &&
    styleOf(isNativeField(element) ? box : element).cursor === "pointer" &&
    Boolean(box.querySelector("svg, i")) &&
    !element.closest('td, [role="row"]')
  );
}

/** The role of a control that says it is one. */
function declaredRole(element) {
  const aria = isShuttableList(element) ? "combobox" : ARIA_ROLES.get(roleOf(element));
  switch (element.localName) {
    case "input":
      if (element.type === "hidden" || onlyCarriesState(element)) return null;
      if (element.list && element.type !== "range") return "combobox";
      if (!aria && element.closest('[role="combobox"]')) return "combobox";
      return aria ?? INPUT_ROLES.get(element.type) ?? (isInDrawnDropdown(element) ? "combobox" : "textbox");
    case "select":
      return element.multiple || element.size > 1 ? "listbox" : "combobox";
    case "textarea":
      return aria ?? "textbox";
    case "button":
      if (element.getAttribute("role") === "img" && element.tabIndex < 0) return null;
      return aria ?? (isLabelledDropdown(element) ? "combobox" : "button");
    case "summary":
      return aria ?? "button";
    case "a":
      return aria ?? (element.hasAttribute("href") ? "link" : null);
  }
  if (!aria && element.hasAttribute("tabindex") && /slider-(handle|thumb)/.test(attribute(element, "class")))
    return "slider";
  // An older pattern puts the role on a wrapper of the real field. If only the wrapper is tabbed to, it is the field.
  const inner = aria && /^(combobox|textbox|searchbox)$/.test(aria) && element.querySelector(FIELDS);
  if (inner && !(aria === "combobox" && element.tabIndex >= 0 && inner.tabIndex < 0)) return null;
  const box = isToggle(aria) && element.querySelector("input");
  if (box && !onlyCarriesState(box)) return null;
  return aria ?? ((element.hasAttribute("contenteditable") && isEditor(element)) || element.editContext ? "textbox" : null);
}

const CLASS_HINTS = Object.entries({
  button: /\S*\b(btn|button|next|prev|previous|arrow|close|clickable)( |$)/,
  option: /\b(option|(dropdown|select|autocomplete|suggestions?)-item|suggestion)( |$)/,
  error: /\b(errors?|errorlist|errornote|err|danger|invalid|warning|warn|fail|failed|failure|negative)\b/,
  calm: /\b(success|info|positive)\b/,
  flash:
    /\b(toast|toastify|flash|snackbar|notification|notice|alert|success|messagelist|(ant|el|van)-message)\b/,
  remark: /\b(msg|messages?|status|result|output|feedback|note|out|log)\b/,
  ornament: /\b(badge|tag|label|chip|pill|icon|btn|button|progress|highlight)\b/,
  dialog: /\b(modal|dialog|popup|pop-up|popover|popconfirm|lightbox|drawer|message-box)\b/,
  overlay: /\b(overlay|cookies?|consent|gdpr|banner|backdrop|mask|interstitial)\b/,
  menu: /\b(dropdown|submenu|menu|autocomplete|suggestions|listbox|options|popper)\b/,
  fold: /\b(collapse|collapsible|accordion|panel|content|body|sub|children|nav|details|answer)\b/,
  nav: /\b(nav|navbar|navigation|breadcrumbs?|pagination|paginator|pager|tabs|menubar)( |$)/,
  chrome: /\b(header|footer|sidebar|toolbar|navbar|nav|topbar|appbar|sider)\b/,
  card: /\b(card|item|product|entry|todo|task|record|tile|post|comment)( |$)/,
  layout: /\b(col|column|form-(group|row|item|field)|field|container|wrapper)\b/,
  title: /\b(title|heading|header|legend|caption)( |$)/,
  selected: /\b(active|selected|current)( |$)/,
  checked: /\bchecked( |$)/,
  disabled: /\b(disabled|locked)( |$)/,
  required: /\brequired( |$)/,
  highlighted: /\b(highlight|highlighted|pulse|pulsing|glow|glowing|blink|blinking|attention)\b/,
  spinner: /\b(spinner|spinning|loading|loader|skeleton|busy)( |$)|\bspinner-(border|grow)\b/,
  machinery: /\b(scrollbar|thumb|resizer?|backdrop|mask|overlay|runway|rail|track)( |$)/,
  beak: /\b(popper|popover|tooltip)-arrow( |$)/,
  help: /\b(help|helptext|hint|helper)\b/,
  tools: /\b(tools|toolbar|actions|buttons|controls|filters|links|menu)( |$)/,
  standIn: /\b(select2|chosen|ts-wrapper|selectize|nice-select|selectmenu|custom-select|select-box)\b/,
  select: /\b(select|selection)( |$)/,
  open: /\b(open|with-drop|dropdown-active)\b/,
  icon: /\b(material-(icons|symbols))\b/,
  code: /(^| )(code-mirror|monaco-editor|ace-editor)( |$)/,
});

const hintsByClass = new Map();

/** Which of CLASS_HINTS an element's classes and id match. camelCase and snake_case read as kebab-case. */
function hintsOf(element) {
  // The id of a section is its title, such as "error-handling".
  const id = element.getAttribute("id");
  const named = id && !/^(section|article|dt|h\d)$/.test(element.localName);
  const names = named
    ? `${attribute(element, "class")} ${id.replace(/\d+/g, "")}`
    : attribute(element, "class");
  return hintsIn(names);
}

function hintsIn(names) {
  let hints = hintsByClass.get(names);
  if (!hints) {
    // Utility classes with a variant, such as "disabled:opacity-50", say nothing of the present state.
    const plain = names.replace(/\S*[:[]\S*/g, "").replace(/\s+/g, " ");
    const words = plain
      .replace(/([a-z])([A-Z])/g, "$1-$2")
      .replace(/_+/g, "-")
      .toLowerCase();
    hints = {};
    for (const [hint, pattern] of CLASS_HINTS) hints[hint] = pattern.test(words);
    hints.none = !Object.values(hints).includes(true);
    if (hintsByClass.size > 20000) hintsByClass.clear();
    hintsByClass.set(names, hints);
  }
  return hints;
}

/** An icon font draws a word such as "arrow_back" as a picture. */
const isLigature = (element) =>
  hintsOf(element).icon ||
  (!element.firstElementChild &&
    /^[a-z][a-z\d_]{1,40}$/.test(element.textContent) &&
    /material (icons|symbols)/i.test(styleOf(element).fontFamily));

const LONGEST_LABEL = 120;

const labelsControl = (element) =>
  element.localName === "label" &&
  Boolean(controlOf(element) ?? elementsById(element, "for")[0]?.matches(CONTROLS));

/** Wordless parts that take clicks and are no controls: a scrollbar, a backdrop, a switch's knob, a popup's tip. */
function isMachinery(element, hints, points) {
  if (element.hasAttribute("aria-label") || element.hasAttribute("title")) return false;
  const isBlankHeader = element.localName === "th" && !element.querySelector("svg, img, i");
  if (!points && (hints.beak || isBlankHeader)) return true;
  const toggle = element.parentElement?.firstElementChild;
  const knob =
    toggle !== element &&
    toggle?.matches('input[type="checkbox"], input[type="radio"]') &&
    !element.parentElement.matches("li, td");
  if (hints.machinery || (knob && isSpeck(rectOf(toggle)))) return !hints.button;
  return (
    !points &&
    !isPicture(element) &&
    !element.querySelector("img, svg") &&
    areaOf(rectOf(element)) > 200 * 200
  );
}

/** The menu that a dropdown keeps inside its own button, and which holds all of its controls. */
function ownPopupOf(element) {
  const popup = element.lastElementChild;
  if (!popup || !hintsOf(element).menu || !hintsOf(popup).menu || element.matches("li, nav")) return null;
  const controls = Array.from(element.querySelectorAll(CONTROLS));
  return controls.length && controls.every((control) => popup.contains(control)) ? popup : null;
}

/** A calendar is a grid too, but it neither numbers its columns nor sorts by them. */
function isOfDataGrid(cell) {
  const table = cell.closest(TABLES);
  return cell.hasAttribute("aria-colindex") || memo("sorts", table, () => Boolean(table?.querySelector("[aria-sort]")));
}

/** Looks through slots and shadow roots too, where the element is a web component or a part of one. */
function holdsControl(element) {
  const draws = (node) =>
    childrenOf(node).some((child) => child instanceof Element && (child.matches(CONTROLS) || draws(child)));
  const isOfComponent = shadowOf(element) || element.getRootNode() !== document;
  return Boolean(element.querySelector(CONTROLS) || (isOfComponent && draws(element)));
}

/** Listeners that frameworks put on what is no control. */
function listensInPassing(element) {
  // A data grid hears presses in each cell, to move its focus there.
  if (sortsItsChildren(element) || (element.role === "gridcell" && isOfDataGrid(element))) return true;
  if (delegators.has(element) || element.querySelector('[role="alert"], [role="status"]')) return true;
  if (element.localName === "label" && element.id)
    return Boolean(element.parentElement?.querySelector(`[aria-labelledby~="${CSS.escape(element.id)}"]`));
  // A table widget passes on both kinds of click from every header, and marks those that sort.
  return element.localName === "th" && menuListeners.has(element) && !/sort/i.test(element.outerHTML);
}

/** All that a control draws or is given to draw, or the shape under its label. A click there is a click on that control. */
function isFaceOfControl(element) {
  if (element.querySelector("slot") || (element instanceof SVGGeometryElement && shapeLabel(element))) return true;
  for (let node = element.parentElement; node?.childElementCount === 1; node = node.parentElement)
    if (node.matches(CONTROLS)) return !node.textContent.trim();
  return false;
}

/** The role of something that is clickable without saying so. */
function disguisedRole(element, style, context, hints) {
  const hears = clickListeners.has(element) || Boolean(element.onclick || element.onmousedown);
  const listens = hears && !listensInPassing(element);
  const points = style.cursor === "pointer" && !context.pointer;
  const option = hints.option && context.menu;
  const opens = element.hasAttribute("aria-haspopup") || element.hasAttribute("aria-expanded");
  if (!(listens || points || hints.button || option || opens)) return null;
  if (
    element === document.body ||
    labelsControl(element) ||
    /^(video|audio|iframe|canvas)$/.test(element.localName)
  )
    return null;
  if (context.label || (context.control && !(listens && !element.textContent.trim()))) return null;
  if (context.control && isFaceOfControl(element)) return null;
  if ((opens || points) && ownPopupOf(element)) return "button";
  if (holdsControl(element)) {
    // A row or card that opens when clicked is a control. A wrapper, or a root that delegates, is not.
    if (!points || context.group?.node !== element || context.group.kind !== "row") return null;
    const innerWords = Array.from(element.querySelectorAll(CONTROLS), (control) => textOf(control)).join(" ");
    return textOf(element).length > innerWords.length ? "button" : null;
  }
  if (!element.textContent.trim() && isMachinery(element, hints, points)) return null;
  if (!points) {
    if (element.textContent.trim().length > LONGEST_LABEL || element.querySelector("canvas, video, iframe"))
      return null;
    const inside = Array.from(element.querySelectorAll("*"));
    const clickable = (child) =>
      clickListeners.has(child) || child.onclick || styleOf(child).cursor === "pointer";
    if (style.cursor !== "pointer" && inside.some((child) => clickable(child) || hintsOf(child).button))
      return null;
    if (!listens && !option && !opens && (context.pointer || element.childElementCount > 2)) return null;
    if (/^(ul|ol|table|tbody|form|main)$/.test(element.localName) || fillsViewport(rectOf(element)))
      return null;
  }
  if (option || (context.menu && context.group?.options)) return "option";
  if (!context.menu && element.tabIndex >= 0 && isInDrawnDropdown(element)) return "combobox";
  return context.menu ? "menuitem" : element.localName === "a" ? "link" : "button";
}

const LONGEST_MESSAGE = 1500;

/** "alert" or "status" if the element holds a message; otherwise what it inherits. */
function messageKind(element, hints, inherited) {
  const role = element.getAttribute("role");
  const live =
    role === "alert" || role === "status" || /^(polite|assertive)$/.test(element.getAttribute("aria-live"));
  const styled = (hints.error || hints.flash) && !hints.ornament;
  if (!live && !styled && element.localName !== "output") return inherited;
  if (element === document.body || /^(tr|td|label|a|button|code|pre)$/.test(element.localName))
    return inherited;
  // A dropdown may have its value read out whenever that changes.
  if (!styled && /^(combobox|listbox)$/.test(element.parentElement?.role)) return inherited;
  const text = element.textContent;
  if (text.length > LONGEST_MESSAGE || element.querySelector(`${FIELDS}, table, main`)) return inherited;
  if (!(live ? hasWords(text) : /\p{L}/u.test(text)) || element.closest("pre, code")) return inherited;
  // A live region that is full of controls is a part of the page, such as a cart.
  if (!styled && role !== "alert" && element.querySelectorAll(CONTROLS).length > 2) return inherited;
  // A red "Failed" in a table is a record's state, unless it is about a field there.
  const cell = live ? null : element.closest("td");
  if (cell?.closest("table").querySelector("th") && !cell.querySelector(FIELDS) && cell.colSpan === 1)
    return inherited;
  if (hints.error) return "alert";
  if (hints.calm) return "status";
  if (inherited) return inherited;
  // Toasts of every kind have role="alert", and tell their kind by an icon.
  const calm = () => Array.from(element.querySelectorAll("[class]")).some((inner) => hintsOf(inner).calm);
  return role === "alert" && !calm() ? "alert" : "status";
}
