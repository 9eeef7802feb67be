// Reads the page in order. What is in view is read afresh each time. A block that is out of view is read
// once, and again only when it or its size changes, so a step costs what the viewport holds.

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const INHERITED = "group shut opener hover faded message header pointer struck inert disabled control label heading".split(" ");
const PHRASING = /^(span|b|strong|i|em|small|svg|img|time|code|sup|sub|bdi)$/;

let scene = null; // what one reading knows about the page as a whole

const sameContext = (one, other) => one === other || (one.layer?.node === other.layer?.node && INHERITED.every((key) => one[key] === other[key]));

function readItems() {
  items = [];
  line = null;
  memos = new Map();
  scene = { focused: focusedElement(), pulsing: new Set(), layers: [], lineCounts: new Map(), live: 0, spinning: false };
  for (const animation of document.getAnimations()) {
    const { target } = animation.effect ?? {};
    if (target && animation.playState === "running" && animation.effect.getTiming().iterations > 2) scene.pulsing.add(target);
  }
  const root = document.body ?? document.documentElement;
  if (!root) return items;
  const page = { ...EVERYWHERE, left: styleOf(root).direction === "rtl" ? -Infinity : -scrollX, top: -scrollY };
  const context = {
    group: null, shut: false, opener: null, hover: null, faded: false, message: "", header: "", pointer: false,
    struck: false, inert: false, disabled: false, control: false, label: false, heading: false, ticking: false,
    draggable: false, dialog: false, menu: false, nav: false, near: true, inline: false, invisible: false, remark: false,
    rewrites: 0, layer: null, cards: NO_CARDS, block: root, view: viewportRect(), bounds: page, page, clipper: null, around: EVERYWHERE,
  };
  visit(root, context);
  endLine();
  return items;
}

function reuse(element, context) {
  const reading = readings.get(element);
  if (!reading) return false;
  const rect = rectOf(element);
  if (rect.height !== reading.height || rect.width !== reading.width || overlaps(rect, context.view)) return false;
  if (!sameContext(reading.context, context) || (!rect.height && element.checkVisibility() !== reading.drawn)) return false;
  if (reading.drawn) endLine();
  for (const item of reading.items) items.push(item);
  return true;
}

function visit(element, context) {
  if (reuse(element, context) || UNREAD_TAGS.has(element.localName)) return;
  const style = styleOf(element);
  const display = style.display;
  const rect = rectOf(element);
  const drawn = display !== "none" && (display === "contents" || !inShutDetails(element));
  const block = drawn && !context.inline && !/^(inline|contents|ruby|math)/.test(display);
  if (block) endLine();
  const start = items.length;
  const live = scene.live;
  if (drawn) visitDrawn(element, style, rect, block, context);
  else visitUndrawn(element, style, context);
  if (block) endLine();
  if (scene.live !== live || (drawn && !block)) readings.delete(element);
  else readings.set(element, { items: items.slice(start), context, width: rect.width, height: rect.height, drawn });
}

function inShutDetails(element) {
  const parent = element.parentElement;
  return (parent?.localName === "details" && !parent.open && element.localName !== "summary") || element.getAttribute("hidden") === "until-found";
}

function visitUndrawn(element, style, context) {
  if (style.position === "fixed") scene.live++;
  const role = element.localName === "input" && declaredRole(element);
  const face = role && faceOf(element, role);
  if (face && face !== element) {
    scene.live++;
    addControl(element, role, face, context);
  } else visitShut(element, shutBy(element, context));
}

function shutBy(element, context) {
  const { opener, hover } = revealOf(element, context);
  return { ...context, shut: true, opener: opener ?? context.opener, hover: hover ?? null };
}

/** Inside what is not drawn only controls count, and styles are too slow to ask for. */
function visitShut(element, context) {
  if (UNREAD_TAGS.has(element.localName)) return;
  if (element instanceof HTMLMediaElement) return addMedia(element, context);
  const hints = hintsOf(element);
  const listens = (context.opener || context.hover) && (clickListeners.has(element) || element.onclick) && !element.querySelector(CONTROLS);
  const role = declaredRole(element) ?? (listens && element.childElementCount < 3 ? "button" : null);
  if (role) addControl(element, role, element, context);
  if (isNativeField(element) || (!element.firstElementChild && !shadowOf(element) && element.localName !== "slot")) return;
  const inner = enterGroup(element, null, null, hints, context);
  for (const child of childrenOf(element)) {
    if (child.nodeType !== Node.ELEMENT_NODE) continue;
    const nested = inShutDetails(child) || (child.matches('ul, [role="menu"], [role="tabpanel"], [class*="menu"], [hidden]') && styleOf(child).display === "none");
    visitShut(child, nested ? shutBy(child, inner) : inner);
  }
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
    item.states.push("hidden");
  } else place(item, rectOf(face), context);
  item.transparent = context.faded;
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
  const inner = block && !isNativeField(element) ? enterGroup(element, style, rect, hints, context) : context;
  if (!role && !isSpeck(rect) && (!inner.shut || inner.opener || inner.hover)) role = disguisedRole(element, style, inner, hints);
  if (style.cursor === "pointer" !== inner.pointer) inner.pointer = !inner.pointer;
  if (!role && rect.width && hints.option && inner.menu) inner.pointer = false;
  if (hints.spinner || element.getAttribute("aria-busy") === "true") scene.spinning ||= inner.near && !inner.shut && !inner.faded && !isSpeck(rect) && element.localName !== "img";

  if (role && shown) visitControl(element, style, rect, role, face, inner);
  else if (!role && !visitEmbedded(element, rect, inner)) visitContent(element, style, rect, inner);
  if (breaks) endLine();
}

/** Works out what clips the element, and whether it is in view. */
function position(element, style, rect, context) {
  const kind = style.position;
  const escapes = kind === "fixed" || (kind === "absolute" && context.clipper && element.offsetParent && !holds(context.clipper, element.offsetParent));
  if (escapes) {
    context.view = viewportRect();
    context.bounds = kind === "fixed" && !element.offsetParent ? context.view : context.page;
    context.clipper = null;
  }
  if (rect.width || rect.height) context.near = overlaps(rect, context.view);
  const spills = rect.height > 0 && (rect.top < context.around.top - 40 || rect.bottom > context.around.bottom + 40);
  if ((context.near && rect.height) || kind === "fixed" || (spills && rect.bottom > context.page.top)) scene.live++;
  if (kind === "fixed" || kind === "sticky" || kind === "absolute" || (kind === "relative" && style.zIndex !== "auto")) {
    context.layer = { node: element, rect, kind, parent: context.layer };
    if (context.near) scene.layers.push(context.layer);
  }
}

/** Marks the context as shut or faded if a person cannot see the element. False for a control that is no use to anyone. */
function conceal(element, style, rect, role, face, context) {
  if (face !== element) return true;
  const invisible = style.visibility !== "visible";
  if (context.invisible && !invisible) Object.assign(context, { shut: false, invisible: false, opener: null, hover: null });
  const sized = rect.width > 0 && rect.height > 0;
  const cropped = (isSpeck(rect) && style.overflow !== "visible" && style.display !== "inline" && style.display !== "contents") || (context.layer?.node === element && isClippedAway(style));
  const shrunk = !areaOf(rect) && (style.transform !== "none" || style.scale !== "none") && element.offsetHeight > 2 && element.offsetWidth > 2;
  const clipped = cropped || shrunk || style.contentVisibility === "hidden";
  const away = sized && !overlaps(rect, context.bounds);
  const faded = Number(style.opacity) < 0.05;
  if (role && isNativeField(element) && element.tabIndex < 0 && element.getAttribute("aria-hidden") === "true") return false;
  if (context.shut || !(invisible || clipped || away || faded)) return true;
  if (element === document.body && !invisible && !faded) return true;
  const shut = shutBy(element, context);
  // A transparent control that takes up room is drawn by something else: a styled box, or a picture.
  const stands = faded && !invisible && !clipped && !away && !shut.hover;
  if (stands && (role || (!shut.opener && liesOnPicture(element)))) context.faded = true;
  else Object.assign(context, shut, { invisible: invisible && !clipped && !away && !faded });
  return true;
}

const isClippedAway = (style) => /^rect\([01]px, [01]px, [01]px, [01]px\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath);

function liesOnPicture(holder) {
  const hints = hintsOf(holder);
  if (hints.dialog || hints.menu || hints.overlay || holder.matches('dialog, [role="dialog"], [role="menu"]')) return false;
  const control = holder.querySelector(CONTROLS) ?? (holder.hasAttribute("aria-label") ? holder : null);
  if (!control || !ariaName(control)) return false;
  const under = document.elementsFromPoint(...centerOf(rectOf(control))).find((node) => !holder.contains(node));
  return Boolean(under) && isPicture(under);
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
  if (tag === "label" && element.control && !element.control.hasAttribute("aria-label")) context.label = true;
  if (context.message && context.label && tag !== "label") context.label = false;
  if (tag === "td" || tag === "th" || (element.hasAttribute("role") && element.matches(CELLS))) context.header = headerOf(element, context);
}

function visitControl(element, style, rect, role, face, context) {
  const inSentence = role === "link" || (style.display === "inline" && element.localName !== "input" && element.localName !== "button");
  if (!inSentence) endLine();
  const item = addControl(element, role, face, context);
  if (isNativeField(element) || (NAMED_BY_LABEL.test(role) && !isToggle(role))) return;
  const start = items.length;
  visitContent(element, style, rect, { ...context, control: true, block: inSentence ? context.block : element });
  if (!inSentence) endLine();
  // A card that is one big link still has its lines.
  const lines = items.slice(start).filter((inner) => inner.range);
  if (lines.length > 1 && !lines.some((inner) => inner.name === item.name && item.words === item.name)) for (const inner of lines) inner.silent = false;
  if (!rect.width && !rect.height && !context.shut && !element.firstElementChild) items.splice(items.lastIndexOf(item), 1);
}

/** Narrows the context to a box that clips or scrolls its content. */
function clip(element, style, rect, context) {
  context.around = style.display === "contents" || style.display === "inline" ? context.around : rect;
  if (style.overflow === "visible" || style.display === "inline" || style.display === "contents") return false;
  if (element === document.body && styleOf(document.documentElement).overflow === "visible") return false;
  const scrollsY = /auto|scroll/.test(style.overflowY) || context.menu || element === document.body;
  const scrollsX = /auto|scroll/.test(style.overflowX);
  const bounds = { ...intersect(context.bounds, rect) };
  if (scrollsY) Object.assign(bounds, { top: -Infinity, bottom: Infinity });
  if (scrollsX) Object.assign(bounds, { left: -Infinity, right: Infinity });
  Object.assign(context, { bounds, view: intersect(context.view, rect), clipper: element, around: EVERYWHERE });
  if (areaOf(context.view) === 0) context.view = { left: 0, top: 0, right: -Infinity, bottom: -Infinity };
  return (scrollsY && element.scrollHeight > element.clientHeight + 4) || (scrollsX && context.near && element.scrollWidth > element.clientWidth + 4);
}

function visitContent(element, style, rect, outer) {
  const root = shadowOf(element);
  if (root) adoptShadowRoot(root);
  else noteSuspect(element, rect);
  if (!root && !element.firstChild && element.localName !== "slot") return;
  const context = { ...outer };
  const scrolls = clip(element, style, rect, context);
  const children = childrenOf(element);
  context.cards = context.control || context.menu || context.nav ? NO_CARDS : cardsIn(element);
  // A flex row of short phrases reads as one line.
  context.inline = style.display.endsWith("flex") && style.flexDirection === "row" && context.group?.node !== element &&
    children.length <= 6 && children.every((child) => child.nodeType !== Node.ELEMENT_NODE || PHRASING.test(child.localName));
  const readable = !context.shut && !context.faded && !hintsOf(element).icon && !(element.localName === "details" && !element.open);
  const spaced = outer.inline || style.display.startsWith("inline-") || context.inline;
  const start = items.length;
  if (spaced || (line && !/\s$/.test(line.text) && parseFloat(style.marginLeft) > 2)) addSpace();
  let legible;
  for (const child of children) {
    if (child.nodeType === Node.ELEMENT_NODE) visit(child, context);
    else if (child.nodeType === Node.TEXT_NODE && readable && (!/\S/.test(child.data) || (legible ??= isLegible(style)))) addText(child, context);
    if (context.inline) addSpace();
  }
  if (spaced || (line && parseFloat(style.marginRight) > 2)) addSpace();
  if (rect.height < 130 && items.length - start < 12) silenceWidget(element, start);
  if (scrolls && !context.shut) addPane(element, rect, start, outer);
}

const isLegible = (style) => style.fontSize !== "0px" && !(parseFloat(style.textIndent) < -900) && (alphaOf(style.color) > 0 || style.backgroundClip === "text");

/** What a dropdown draws of its value, and its arrow, are parts of the one control. */
function silenceWidget(element, start) {
  if (!items.slice(start).some((item) => item.role === "combobox" && item.face === element)) return;
  endLine();
  for (const item of items.slice(start)) if (item.role !== "combobox" && !item.node.matches("button")) item.silent = true;
}
