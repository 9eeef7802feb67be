// What holds elements together: rows, lists, forms, dialogs, menus.

const GROUPS_BY_ROLE = new Map(
  Object.entries({
    dialog: "dialog",
    alertdialog: "dialog",
    form: "form",
    search: "form",
    menu: "menu",
    listbox: "menu",
    navigation: "nav",
    menubar: "nav",
    tablist: "nav",
    radiogroup: "fieldset",
    group: "fieldset",
    table: "list",
    grid: "list",
    treegrid: "list",
    list: "list",
    feed: "list",
    region: "section",
    tabpanel: "section",
  }),
);
const GROUPS_BY_TAG = new Map(
  Object.entries({
    dialog: "dialog",
    form: "form",
    nav: "nav",
    fieldset: "fieldset",
    table: "list",
    ul: "list",
    ol: "list",
    section: "section",
    article: "section",
    aside: "section",
    details: "section",
  }),
);
const CELLS = 'td, th, [role="cell"], [role="gridcell"], [role="rowheader"], [role="columnheader"]';
const TABLES = 'table, [role="table"], [role="grid"], [role="treegrid"]';
// These hold their content together however they are laid out.
const ALWAYS_GROUPS = 'form, fieldset, nav, table, tr, [role="row"], [role="form"], [role="radiogroup"]';
const LONGEST_CARD = 800;
const NOT_IN_CARDS = `th, tr + tr, h1, pre, fieldset, nav, main, [role="main"], [role="menubar"], [role="tablist"],
  [role="tabpanel"], [role="contentinfo"], [role="navigation"], [role="row"]`;

function cellsOf(row) {
  const own = row.cells ?? Array.from(row.children).filter((child) => child.matches(CELLS));
  // A grid may wrap its pinned and its scrolling cells apart.
  return own.length ? own : row.querySelectorAll(CELLS);
}

function isHeaderRow(row) {
  if (row.parentElement?.localName === "thead") return true;
  const cells = cellsOf(row);
  const heads = (cell) =>
    (cell.localName === "th" && cell.scope !== "row") || cell.getAttribute("role") === "columnheader";
  // Under a <thead>, a tick box and a <th> are a record and its name.
  if (cells.length === 2 && !heads(cells[0]) && row.closest("table")?.tHead) return false;
  return cells.length > 0 && heads(cells[cells.length - 1]) && (cells.length < 3 || heads(cells[1]));
}

function columnHeaders(table) {
  const rowsOf = (holder) => (holder.tHead ? holder.tHead.rows : [holder.querySelector('tr, [role="row"]')]);
  let row = Array.from(rowsOf(table)).findLast((candidate) => candidate && isHeaderRow(candidate));
  // A table whose body scrolls keeps its header in a table of its own, just before it.
  for (let node = table, levels = 6; !row && node && levels--; node = node.parentElement) {
    const head = node.previousElementSibling?.querySelector("thead");
    if (head && !head.parentElement.querySelector("tbody td")) row = head.rows[head.rows.length - 1];
  }
  return row ? Array.from(cellsOf(row)).flatMap((cell) => Array(cell.colSpan ?? 1).fill(textOf(cell))) : [];
}

/** The column of each cell, in a table where some reach down into later rows. Null for any other table. */
function spannedColumns(table) {
  if (!table.rows || !table.querySelector('[rowspan]:not([rowspan="1"])')) return null;
  const columns = new Map();
  const freeFrom = []; // the first row in which each column is free again
  Array.from(table.rows).forEach((row, at) => {
    let column = 0;
    for (const cell of row.cells) {
      while (freeFrom[column] > at) column++;
      columns.set(cell, column);
      for (const end = column + cell.colSpan; column < end; column++) freeFrom[column] = at + cell.rowSpan;
    }
  });
  return columns;
}

/** A grid that draws only some of its columns numbers them. The lowest header of a column is its own. */
function numberedHeaders(table) {
  const cells = table.querySelectorAll(':is([role="columnheader"], thead th)[aria-colindex]');
  return new Map(Array.from(cells, (cell) => [cell.getAttribute("aria-colindex"), textOf(cell)]).filter(([, name]) => name));
}

function headerOf(cell, context) {
  const number = cell.getAttribute("aria-colindex");
  const row = number ? cell.closest('tr, [role="row"]') : cell.parentElement;
  const table = context.group?.node === row && row.closest(TABLES);
  if (!table) return "";
  const numbered = number && memo("numbered", table, () => numberedHeaders(table));
  if (numbered?.size) return numbered.get(number) ?? "";
  let column = 0;
  for (let other = cell.previousElementSibling; other; other = other.previousElementSibling)
    column += other.colSpan ?? Number(other.matches(CELLS)); // A grid may put a handle between two cells.
  column = memo("spans", table, () => spannedColumns(table))?.get(cell) ?? column;
  return memo("headers", table, () => columnHeaders(table))[column] ?? "";
}

function couldBeCard(element) {
  if (!/^(div|article|section|a|form)$|-/.test(element.localName) || hintsOf(element).layout) return false;
  let body = shadowOf(element) ?? element;
  while (body.childElementCount === 1 && !tidy(body.firstChild.nodeValue ?? ""))
    body = body.firstElementChild;
  if (body.childElementCount < 2 && !(body.childElementCount && body.querySelector("button"))) return false;
  const text = body.textContent;
  if (
    text.length > LONGEST_CARD * 4 ||
    !hasWords(text) ||
    body.querySelector(NOT_IN_CARDS)
  )
    return false;
  const acts = body.querySelector('button, a[href], [role="button"], input[type="submit"]');
  if (!acts && body.querySelector(FIELDS) && body.querySelector("label")) return false;
  return (
    tidy(text).length <= LONGEST_CARD &&
    Boolean(acts || element.classList.length || element.localName !== "div")
  );
}

const NO_CARDS = new Set();

const buildOf = (element) => `${element.localName} ${element.classList[0]} ${element.firstElementChild?.localName}`;

const RECORD_KEY = /^data-(?!.*(?:test|col|cell|field|row))(?:[a-z]+-)*id$/;

/**
 * Whether it is built like cards in other cells of its row. A table may wrap all its cells alike, so some of them
 * must stand together, or be made to be dragged, or each carry a record's id of its own.
 */
function isLoneOnBoard(child, { group }) {
  const name = child.classList[0];
  if (!name || !child.firstElementChild || group?.kind !== "row" || !group.node.matches('tr, [role="row"]')) return false;
  if (child.matches(CELLS)) return false;
  const build = buildOf(child);
  return memo(`boards ${build}`, group.node, () => {
    const kin = Array.from(group.node.getElementsByClassName(name)).filter((other) => buildOf(other) === build);
    if (kin.length < 2 || kin.every((other) => other.closest(CELLS) === kin[0].closest(CELLS))) return false;
    const differs = (key) => new Set(kin.map((other) => other.getAttribute(key))).size === kin.length;
    return (
      kin.some((other, at) => other.parentNode === kin[at + 1]?.parentNode && couldBeCard(other)) ||
      kin.every((other) => other.matches('[draggable="true"], [class*="draggable"]')) ||
      child.getAttributeNames().some((key) => RECORD_KEY.test(key) && differs(key))
    );
  });
}

/** The children that are records of one kind: built alike, or alone and called a card. */
function cardsIn(element, context) {
  if (!element.firstElementChild || /^(tr|tbody|ul|ol|p|span|a|td|li|dl|pre|svg)$/.test(element.localName))
    return NO_CARDS;
  return memo("cards", element, () => {
    const kinds = new Map();
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
      const kind = buildOf(child);
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind).push(child);
    }
    const cards = new Set();
    for (const alike of kinds.values()) {
      const lone = alike.length === 1;
      const isCalledCard = () => hintsOf(alike[0]).card && !alike[0].querySelector("form, ul, ol, input[type=password]");
      if (lone && !isCalledCard() && !isLoneOnBoard(alike[0], context)) continue;
      // A grid wraps each card in a column.
      const unwrap = (child) =>
        hintsOf(child).layout && child.childElementCount === 1 ? child.firstElementChild : child;
      const sample = alike.slice(0, 3).filter((child) => couldBeCard(unwrap(child)));
      if (sample.length >= Math.min(alike.length, 2)) for (const child of alike) cards.add(child);
    }
    return cards;
  });
}

const isInlineCard = (element, context) => context.cards.has(element) && Boolean(element.querySelector("h2, h3, h4, h5, h6"));

/** Whether something with no ARIA role floats over the page as a dialog, a banner or a popup does. */
function floatsAsDialog(element, style, rect, hints, context) {
  const fixed = style.position === "fixed";
  if ((!fixed && style.position !== "absolute") || context.dialog || context.message) return false;
  if (
    element.querySelector(
      'dialog, [role="dialog"], [role="alertdialog"], [role="menu"], [role="listbox"], main',
    )
  )
    return false;
  if (element.matches(`${CONTROLS}, nav, header, main`) || !hasWords(element.textContent)) return false;
  if (hints.dialog || (hints.overlay && (fixed || element.querySelector(CONTROLS)))) return true;
  if (hints.chrome || hints.menu || element.matches("aside, footer") || element.querySelector("nav"))
    return false;
  if (fillsViewport(rect)) {
    const alpha = alphaOf(style.backgroundColor);
    return (
      (alpha > 0 && alpha < 1) ||
      (fixed &&
        Number(style.zIndex) > 0 &&
        document.body.textContent.length > 1.5 * element.textContent.length)
    );
  }
  if (!fixed || !element.querySelector(CONTROLS)) return false;
  const wall = rect.height > 0.9 * innerHeight || (rect.top <= 0 && rect.width > 0.9 * innerWidth);
  const controlWords = Array.from(element.querySelectorAll(CONTROLS), (control) =>
    control.textContent.trim(),
  ).join("");
  return !wall && tidy(element.textContent).length > controlWords.length + 8;
}

/** A list of bare links or buttons that lies in a line, or calls itself tools, holds no records. */
function isToolbar(list, style, hints) {
  const first = list.firstElementChild;
  if (!first || list.childElementCount > 15) return false;
  const { display, float } = styleOf(first);
  const inLine =
    float !== "none" ||
    display.startsWith("inline") ||
    (style.display.endsWith("flex") && style.flexDirection === "row");
  const isBare = (item) => {
    const controls = item.querySelectorAll('a, button, input[type="submit"]');
    return (
      controls.length === 1 &&
      tidy(item.textContent) === tidy(controls[0].textContent) &&
      !item.querySelector("img, p, div")
    );
  };
  if (inLine && (hints.nav || hints.tools)) return true;
  return (inLine || hints.tools) && Array.from(list.children).every(isBare);
}

/** A table of one row inside a card only sets an icon beside the card's title. */
const laysOutCard = (element, { group }) =>
  !group.node.matches('tr, li, [role="row"], [role="listitem"]') && element.closest("table")?.rows.length === 1;

/** The chips in a dropdown's box are built alike, but they are its value and no records. */
const isChoice = (element) =>
  Boolean(leadOfChip(element) && element.parentElement.querySelector(':scope > input[role="combobox"]'));

function groupKind(element, style, rect, hints, context) {
  const tag = element.localName;
  const role = element.getAttribute("role");
  const listing = !context.menu && !context.nav && !context.message;
  if ((tag === "tr" || tag === "table") && context.group?.kind === "row" && laysOutCard(element, context)) return null;
  if (tag === "tr" || role === "row") return isHeaderRow(element) ? null : "row";
  if ((tag === "li" && !role) || role === "listitem") return listing ? "row" : null;
  const declared = isShuttableList(element) ? null : GROUPS_BY_ROLE.get(role);
  if (
    declared === "fieldset" &&
    (context.menu || (role === "group" && !element.querySelector(`${FIELDS}, [role="radio"], [role="checkbox"]`)))
  )
    return null;
  if (declared) return declared === "menu" && context.menu ? null : declared;
  const floating = style && (style.position === "absolute" || style.position === "fixed");
  if (floating && floatsAsDialog(element, style, rect, hints, context)) return "dialog";
  if (
    floating &&
    hints.menu &&
    !context.menu &&
    (!context.control || isShuttableList(parentOf(element))) &&
    !element.matches(CONTROLS) &&
    hasWords(element.textContent)
  )
    return "menu";
  if ((tag === "ul" || tag === "ol") && listing && style && isToolbar(element, style, hints)) return "nav";
  if (
    hints.nav &&
    !context.nav &&
    !context.menu &&
    element.childElementCount > 1 &&
    !element.querySelector("form, table, h1, main")
  )
    return "nav";
  if (listing && style && context.cards.has(element) && !element.matches(CELLS) && !isChoice(element)) return "row";
  const kind = role === "presentation" ? null : GROUPS_BY_TAG.get(tag);
  if (kind === "list") return listing ? kind : null;
  return kind ?? null;
}

const groupsByNode = new WeakMap();

/** The same object while the group and those around it stay the same, so that readings can be reused. */
function groupFor(node, kind, name, parent, slot = "own") {
  let known = groupsByNode.get(node);
  if (!known) groupsByNode.set(node, (known = {}));
  const last = known[slot];
  if (last && last.kind === kind && last.name === name && last.parent === parent) return last;
  const ref = `${refOf(node)}${slot === "own" ? "g" : "l"}`;
  const options =
    node.getAttribute("role") === "listbox" ||
    /select|autocomplete|suggest|option/i.test(attribute(node, "class"));
  return (known[slot] = { node, ref, kind, name, parent, options, serial: ++refCount });
}

/** The context for an element's content, if the element begins a group. */
function enterGroup(element, style, rect, hints, context) {
  const kind = groupKind(element, style, rect, hints, context);
  if (!kind) {
    const caption = leadOf(element, context);
    return caption ? { ...context, group: groupFor(element, "section", caption, context.group) } : context;
  }
  let parent = context.group;
  if (kind === "row" && parent?.kind !== "list") {
    const holder = parentOf(element);
    parent = groupFor(
      holder,
      "list",
      memo("lists", holder, () => groupName(holder, "list")),
      parent,
      "cards",
    );
  }
  const inner = { ...context, group: groupFor(element, kind, groupName(element, kind), parent) };
  if (kind === "dialog") return { ...inner, dialog: true, menu: false, nav: false, header: "" };
  if (kind === "menu" || kind === "nav") inner[kind] = true;
  return inner;
}
