// Gathers text into lines as a person reads them, and makes the items of a reading.

const FIGURE = /^\s*\P{L}*\d\P{L}*$/u;
const WHOLE_PRICE = /\p{Sc}\s?\d+(,\d{3})*$/u;

let items = [];
let line = null;

function newItem(ref, role, name, node, context) {
  return {
    ref,
    role,
    name,
    node,
    face: node,
    value: null,
    rect: null,
    states: context.ticking ? ["ticking"] : context.sort ? [context.sort] : [],
    group: context.group,
    layer: context.layer,
    inert: context.inert,
    description: context.header,
    identifier: "",
    inputType: "",
    href: "",
    options: null,
    opener: null,
    hover: null,
    control: false,
    hidden: false,
    isPart: false, // narrow enough to be a part of a field
    transparent: false,
    silent: false, // drawn, but already said by a control's name
    words: "",
    title: "",
    alias: null,
    drawnAs: "",
    stamp: undefined,
    range: null,
    sent: null,
  };
}

function place(item, rect, context) {
  if (overlaps(rect, context.view)) item.rect = rect;
  else item.states.push("offscreen");
  return item;
}

/** The node is an element if a style sheet draws the text. */
function addText(node, context, data = node.data) {
  // A figure that is struck out is no part of the one that replaces it.
  if (line && line.struck !== context.struck && /\S/.test(data) && FIGURE.test(line.struck ? line.text : data))
    endLine();
  if (!line) {
    if (!/\S/.test(data)) return;
    line = {
      text: "",
      own: "",
      first: node,
      last: node,
      at: items.length,
      context,
      struck: true,
      ticking: false,
      rewrites: 0,
    };
  }
  line.text += data;
  if (!/\S/.test(data)) return;
  line.last = node;
  line.struck &&= context.struck;
  line.ticking ||= context.ticking;
  line.rewrites = Math.max(line.rewrites, context.rewrites);
  if (!context.control && !context.label) line.own += data;
  else line.borrowed = true;
}

/** Raised digits do not lengthen the number before them. They are its cents, a power or a footnote. */
function setOffRaised(element, style) {
  if (!/^(super|top|text-top)$/.test(style.verticalAlign) && element.localName !== "sup") return;
  const digits = element.textContent;
  if (/^\d/.test(digits)) line.text += /^\d\d$/.test(digits) && WHOLE_PRICE.test(line.text) ? "." : "^";
}

function addSpace() {
  if (line) line.text += " ";
}

function endLine() {
  if (!line) return;
  const { text, own, first, last, at, context, struck, ticking, rewrites: version, borrowed } = line;
  line = null;
  let name = tidy(text);
  if (context.heading) name = name.replace(/\s*[¶#]$/, "");
  if (!name) return;
  const role = context.message || (context.heading ? "heading" : "text");
  const owner = context.block;
  const ordinal = scene.lineCounts.get(owner) ?? 0;
  scene.lineCounts.set(owner, ordinal + 1);
  const item = newItem(
    `${refOf(owner)}.${ordinal}${version ? `v${version}` : ""}`,
    role,
    name,
    first.nodeType === Node.TEXT_NODE ? parentOf(first) : first,
    context,
  );
  item.silent = Boolean(borrowed) && !hasWords(own) && !(owner.localName === "h1" && !context.control);
  item.range = [first, last];
  if (first !== last && owner === context.group?.node && context.group.kind === "row" && !borrowed)
    item.title = beforeBadge(owner, name);
  item.identifier = attribute(owner, "data-testid") || attribute(owner, "id");
  if (context.group?.node.parentElement?.localName === "tfoot") item.states.push("footer");
  if (struck) item.states.push("struck");
  if (ticking && !context.ticking) item.states.push("ticking");
  if (context.draggable) item.states.push("draggable");
  if (context.near) place(item, textRange(item).getBoundingClientRect(), context);
  else item.states.push("offscreen");
  items.splice(at, 0, item);
}

// One range serves for all: the browser updates every live range at each change of the DOM.
const measuringRange = document.createRange();

function textRange({ range: [first, last] }) {
  const end = first.getRootNode() === last.getRootNode() ? last : first;
  if (first.nodeType === Node.TEXT_NODE) measuringRange.setStart(first, 0);
  else measuringRange.setStartBefore(first);
  if (end.nodeType === Node.TEXT_NODE) measuringRange.setEnd(end, end.length);
  else measuringRange.setEndAfter(end);
  return measuringRange;
}
