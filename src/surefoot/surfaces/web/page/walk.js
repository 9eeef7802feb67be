// Reads the page in order. What is in view is read afresh each time. A block that is out of view is read
// once, and again only when it or its size changes, so a step costs what the viewport holds.

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const INHERITED =
  "group shut opener hover slide sort faded message header pointer struck inert disabled control label heading".split(
    " ",
  );
const PHRASING = /^(span|b|strong|i|em|small|svg|img|time|code|sup|sub|bdi)$/;

const PLAIN_TAGS = /^(span|b|strong|i|em|code|small)$/;
const OPEN = { shut: false, shutRoot: null, invisible: false, opener: null, hover: null, slide: false };

let scene = null; // what one reading knows about the page as a whole

const sameContext = (one, other) =>
  one === other ||
  (one.layer?.node === other.layer?.node && INHERITED.every((key) => one[key] === other[key]));

function readItems() {
  items = [];
  line = null;
  memos = new Map();
  scene = {
    focused: focusedElement(),
    pulsing: new Set(),
    layers: [],
    looks: [],
    lineCounts: new Map(),
    live: 0,
    spinning: false,
    partialTables: [],
  };
  for (const animation of document.getAnimations()) {
    const { target } = animation.effect ?? {};
    if (target && animation.playState === "running" && animation.effect.getTiming().iterations > 2)
      scene.pulsing.add(target);
  }
  const root = document.body ?? document.documentElement;
  if (!root) return items;
  findGenerators();
  const page = {
    ...EVERYWHERE,
    left: styleOf(root).direction === "rtl" ? -Infinity : -scrollX,
    top: -scrollY,
  };
  const context = {
    ...OPEN,
    group: null,
    faded: false,
    message: location.protocol === "chrome-error:" ? "alert" : "",
    header: "",
    sort: "",
    pointer: false,
    struck: false,
    inert: false,
    disabled: false,
    control: false,
    label: false,
    heading: false,
    ticking: false,
    draggable: false,
    dialog: false,
    menu: false,
    nav: false,
    near: true,
    inline: false,
    remark: false,
    rewrites: 0,
    layer: null,
    cards: NO_CARDS,
    block: root,
    view: viewportRect(),
    bounds: page,
    page,
    clipper: null,
    around: EVERYWHERE,
  };
  visit(root, context);
  endLine();
  return items;
}

/** Whether every element of the last reading has its place still, and is as visible. Far cheaper than a reading. */
const looksTheSame = () =>
  scene.looks.every(([element, was, shown]) => {
    const { x, y, width, height } = rectOf(element);
    const stays = x === was.x && y === was.y && width === was.width && height === was.height;
    return stays && isShown(element) === shown;
  });

function reuse(element, context) {
  const reading = readings.get(element);
  if (!reading) return false;
  const rect = rectOf(element);
  if (rect.height !== reading.height || rect.width !== reading.width || overlaps(rect, context.view))
    return false;
  if (!sameContext(reading.context, context) || (!rect.height && element.checkVisibility() !== reading.drawn))
    return false;
  if (!rect.height) scene.looks.push([element, rect, isShown(element)]);
  if (reading.drawn) endLine();
  for (const item of reading.items) items.push(item);
  return true;
}

function visit(element, context) {
  if (reuse(element, context) || UNREAD_TAGS.has(element.localName)) return;
  if (checksEveryStyle) noteGenerator(element);
  const style = styleOf(element);
  const display = style.display;
  if (line && display.startsWith("inline") && /\d/.test(line.text.at(-1))) setOffRaised(element, style);
  if (display === "inline" && !picked.has(element) && isPlainPhrase(element, style, context))
    return addText(element.firstChild, context);
  const rect = rectOf(element);
  if (context.near || !rect.height || overlaps(rect, context.view))
    scene.looks.push([element, rect, isShown(element)]);
  const drawn = display !== "none" && (display === "contents" || !inShutDetails(element));
  const block = drawn && !context.inline && !/^(inline|contents|ruby|math)/.test(display);
  if (block) endLine();
  const start = items.length;
  const live = scene.live;
  if (drawn) visitDrawn(element, style, rect, block, context);
  else visitUndrawn(element, style, context);
  if (block) endLine();
  if (scene.live !== live || (drawn && !block)) readings.delete(element);
  else
    readings.set(element, {
      items: items.slice(start),
      context,
      width: rect.width,
      height: rect.height,
      drawn,
    });
}

/** Words with nothing to them but a font or a colour. Most elements of a long document are these. */
function isPlainPhrase(element, style, context) {
  const text = element.firstChild;
  if (text?.nodeType !== Node.TEXT_NODE || text.nextSibling || !PLAIN_TAGS.test(element.localName))
    return false;
  if (
    context.shut ||
    context.faded ||
    element.getAttributeNames().some((name) => name !== "class") ||
    !hintsOf(element).none
  )
    return false;
  if (
    clickListeners.has(element) ||
    element.onclick ||
    selfChanges.has(element) ||
    rewrites.has(element) ||
    generators.has(element) ||
    shadowOf(element)
  )
    return false;
  return (
    style.visibility === "visible" &&
    style.opacity === "1" &&
    style.position === "static" &&
    style.margin === "0px" &&
    (context.pointer || style.cursor !== "pointer") &&
    style.textDecorationLine === "none" &&
    isLegible(style) &&
    !inShutDetails(element)
  );
}

function addControl(element, role, face, context) {
  const item = describeControl(element, role, face, context);
  if (context.hover) {
    item.hover = context.hover;
    const rect = rectOf(face);
    place(item, isSpeck(rect) ? rectOf(context.hover) : rect, context);
  } else if (context.shut) {
    item.hidden = true;
    item.opener = context.opener;
    item.states.push("hidden", ...(context.slide ? ["slide"] : []));
  } else place(item, rectOf(face), context);
  item.transparent = context.faded;
  // An open dropdown may keep a second, unseen list for screen readers.
  item.silent = item.hidden && role === "option" && item.opener?.getAttribute("aria-expanded") === "true";
  items.push(item);
  if (refusal?.field === element && !refusal.event.defaultPrevented) {
    const complaint = newItem(refOf(refusal), "alert", tidy(refusal.message), face, context);
    complaint.description = item.name;
    items.push(place(complaint, rectOf(face), context));
  }
  return item;
}

function visitDrawn(element, style, rect, block, outer) {
  const hints = hintsOf(element);
  if (hints.standIn && !hints.open && standsInForSelect(element)) return;
  const context = { ...outer, inline: false };
  position(element, style, rect, context);
  let role = declaredRole(element) ?? (hints.code ? "textbox" : null);
  const face = role ? faceOf(element, role) : element;
  const shown = conceal(element, style, rect, role, face, context);
  const message = role ? context.message : messageKind(element, hints, context.message);
  const breaks = !block && (message !== context.message || element.localName === "br");
  if (breaks) endLine();
  context.message = message;
  inherit(element, style, hints, block || breaks, context);
  const holds = block
    ? !isNativeField(element)
    : element.matches(ALWAYS_GROUPS) || isInlineCard(element, context) || leadOfChip(element);
  const inner = holds ? enterGroup(element, style, rect, hints, context) : context;
  if (!role && !isSpeck(rect) && (!inner.shut || inner.opener || inner.hover))
    role = disguisedRole(element, style, inner, hints);
  inner.pointer = style.cursor === "pointer";
  if (inner.near && !inner.shut && !inner.faded && !isSpeck(rect)) noteUnfinished(element, hints);

  if (picked.has(element) && !role) addPicked(element, rect, inner);
  const start = items.length;
  if (role && shown) visitControl(element, style, rect, role, face, inner);
  else if (!role && !visitEmbedded(element, rect, inner)) visitContent(element, style, rect, inner);
  if (inner.header && inner.header !== outer.header && items.length === start) addCellIcon(element, inner);
  if (breaks) endLine();
}

function noteUnfinished(element, hints) {
  if (element.getAttribute("aria-busy") === "true") scene.spinning = true;
  else if (hints.spinner && element.textContent.trim().length < 60 && !element.querySelector(CONTROLS))
    scene.spinning = true;
  if (element.hasAttribute("aria-rowcount") && undrawnRows(element) > 0) scene.partialTables.push(element);
}

function inherit(element, style, hints, ownsLines, context) {
  const tag = element.localName;
  if (ownsLines) context.block = element;
  context.struck ||= style.textDecorationLine.includes("line-through");
  context.ticking ||= isTicking(element);
  context.heading ||= /^h[1-6]$/.test(tag) || element.getAttribute("role") === "heading";
  context.inert ||= element.inert === true;
  context.disabled ||= element.getAttribute("aria-disabled") === "true";
  context.draggable ||= element.getAttribute("draggable") === "true";
  context.remark ||= hints.remark && element.childElementCount < 3;
  if (context.message || context.remark) context.rewrites += rewrites.get(element) ?? 0;
  if (labelsControl(element) && !element.control?.hasAttribute("aria-label")) context.label = true;
  if (context.message && context.label && tag !== "label") context.label = false;
  if (tag === "td" || tag === "th" || (element.hasAttribute("role") && element.matches(CELLS))) {
    context.header = headerOf(element, context);
    context.sort = /^(a|de)scending$/.exec(element.getAttribute("aria-sort"))?.[0] ?? "";
  }
}

function visitControl(element, style, rect, role, face, context) {
  const inSentence =
    role === "link" ||
    (style.display === "inline" && element.localName !== "input" && element.localName !== "button");
  if (!inSentence) endLine();
  const item = addControl(element, role, face, context);
  item.isPart = !context.shut && isPart(element, role, rect);
  const isField = NAMED_BY_LABEL.test(role) && !isToggle(role);
  if (isNativeField(element) || (isField && !(role === "combobox" && ownPopupOf(element)))) return;
  const start = items.length;
  visitContent(element, style, rect, {
    ...context,
    control: true,
    block: inSentence ? context.block : element,
  });
  if (!inSentence) endLine();
  // A card that is one big link still has its lines.
  const lines = items.slice(start).filter((inner) => inner.range);
  if (!isField && lines.length > 1 && !lines.some((inner) => inner.name === item.name && item.words === item.name))
    for (const inner of lines) inner.silent = false;
  const isEmpty = !rect.width && !(rect.height && (element.firstChild || hasGenerated(element)));
  if (isEmpty && !context.shut && !element.firstElementChild)
    items.splice(items.lastIndexOf(item), 1);
}

function visitContent(element, style, rect, outer) {
  const root = shadowOf(element);
  if (root) adoptShadowRoot(root);
  else noteSuspect(element, rect);
  const generates = generators.has(element);
  if (!root && !generates && !element.firstChild && element.localName !== "slot")
    return void (rect.width > 2 && addSpace());
  const context = { ...outer };
  const scrolls = clip(element, style, rect, context);
  const children = childrenOf(element);
  context.cards = context.control || context.menu || context.nav ? NO_CARDS : cardsIn(element, context);
  // A flex row of short phrases reads as one line.
  context.inline =
    style.display.endsWith("flex") &&
    style.flexDirection === "row" &&
    context.group?.node !== element &&
    children.length <= 6 &&
    children.every((child) => child.nodeType !== Node.ELEMENT_NODE || PHRASING.test(child.localName));
  const readable =
    !context.shut &&
    !context.faded &&
    !isLigature(element) &&
    !(element.localName === "details" && !element.open);
  const spaced = outer.inline || style.display.startsWith("inline-") || context.inline;
  const start = items.length;
  if (spaced || (line && !/\s$/.test(line.text) && parseFloat(style.marginLeft) > 2)) addSpace();
  let legible;
  if (generates && readable) for (const part of ["::marker", "::before"]) addGenerated(element, part, context);
  for (const child of root ? children : inSeenOrder(element, style, children, context)) {
    if (child.nodeType === Node.ELEMENT_NODE) visit(child, context);
    else if (
      child.nodeType === Node.TEXT_NODE &&
      readable &&
      (!/\S/.test(child.data) || (legible ??= isLegible(style)))
    )
      addText(child, context);
    if (context.inline) addSpace();
  }
  if (generates && readable) addGenerated(element, "::after", context);
  if (spaced || (line && parseFloat(style.marginRight) > 2)) addSpace();
  if (rect.height < 130 && items.length - start < 12) silenceWidget(element, start);
  if (rect.height < 130 && items.length - start < 40) joinParts(element, start, context);
  if (scrolls && !context.shut) addPane(element, rect, start, outer);
}

/** What a dropdown draws of its value, and its arrow, are parts of the one control. */
function silenceWidget(element, start) {
  if (!items.slice(start).some((item) => item.role === "combobox" && item.face === element)) return;
  endLine();
  // The list that hangs from it when it is open is no such part, and neither is a chip's button.
  const box = rectOf(element);
  const standsApart = ({ node, control, rect }) =>
    node.matches('button, [role="option"]') || (control && ((rect && !overlaps(rect, box)) || leadOfChip(node.parentElement)));
  for (const item of items.slice(start)) if (item.role !== "combobox" && !standsApart(item)) item.silent = true;
}
