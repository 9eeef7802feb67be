// The page as Maestro reads it, which is a text and an id for each node, and what Maestro cannot do in it.

const UNREAD_BY_MAESTRO = new Set(["noscript", "script", "br", "img", "svg", "style", "option", "iframe"]);
const GENERATED_ID = /\d{3}|^:|^«|[0-9a-f]{8}|^(?:mui|radix|react|headlessui|el-id|rc)[-_]/i;
const TAKES_TAPS = "a[href], button, input, select, textarea, [role=button], [role=link]";
const HOLDS_VALUE = "input:not([type=submit], [type=button], [type=reset]), textarea, select";
const TOLD_STATES = ["aria-checked", "aria-selected", "aria-pressed", "aria-expanded", "aria-disabled"];
const MAESTRO_WINDOW = { width: 1024, height: 600 }; // what its headless browser shows, less a margin

const ownTexts = (node) => [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE);

function maestroText(node) {
  if (node.matches("input, textarea")) return node.value || node.placeholder || node.ariaLabel || "";
  if (node.localName === "select") return [...node.selectedOptions].map((option) => option.text).join(", ");
  return ownTexts(node)
    .map((child) => child.data.replace("\n", "").replace("\t", ""))
    .join("");
}

function maestroId(node) {
  const names = ["flt-semantics-identifier", "id", "aria-label", "name", "title", "for", "data-testid"];
  const isRead = (name) => name !== "name" || "name" in node;
  return names.map((name) => isRead(name) && node.getAttribute(name)).find(Boolean) ?? "";
}

/** All that Maestro would list at some point of scrolling up and down. It asks for no more than a box. */
function maestroNodes(node, found) {
  if (UNREAD_BY_MAESTRO.has(node.localName)) return found;
  const entry = { node, box: rectOf(node) };
  const count = found.push(entry);
  for (const child of node.children) maestroNodes(child, found);
  const { left, top, right, bottom, width, height } = entry.box;
  const end = Math.max(document.documentElement.scrollHeight, innerHeight);
  const inReach = right > 0 && left < innerWidth && bottom + scrollY > 0 && top + scrollY < end;
  if (found.length === count && !(width && height ? inReach : width || height)) found.pop();
  entry.end = found.length;
  return found;
}

function cssPath(node) {
  const isOnly = (css) => document.querySelectorAll(css).length === 1;
  for (const name of ["data-testid", "id", "name", "aria-label"]) {
    const value = node.getAttribute(name);
    if (!value || !/^[\p{L}\p{N} _.:-]+$/u.test(value) || GENERATED_ID.test(value)) continue;
    const css = `${CSS.escape(node.localName)}[${name}="${value}"]`;
    if (isOnly(css)) return css;
  }
  if (node === document.body) return "body";
  const position = [...node.parentElement.children].indexOf(node) + 1;
  return `${cssPath(node.parentElement)} > ${CSS.escape(node.localName)}:nth-child(${position})`;
}

function cssState(node) {
  const marks = TOLD_STATES.filter((name) => /^\w+$/.test(node.getAttribute(name) ?? ""));
  const states = marks.map((name) => `[${name}="${node.getAttribute(name)}"]`);
  if (node.matches("input:is([type=checkbox], [type=radio])"))
    states.push(node.checked ? ":checked" : ":not(:checked)");
  return states.join("") + (node.matches(":disabled") ? ":disabled" : "");
}

/** Maestro sends keys to the first node with the same path, where a class stands in for a position. */
function getsMaestrosKeys(field) {
  const place = (node) =>
    [...node.parentNode.children].filter((each) => each.localName === node.localName).indexOf(node);
  const alike = (one, other) => {
    if (one === other || one?.localName !== other?.localName) return one === other;
    const name = ["id", "class"].find((each) => other.hasAttribute(each));
    const fits = name ? one.getAttribute(name) === other.getAttribute(name) : place(one) === place(other);
    return fits && alike(one.parentElement, other.parentElement);
  };
  return [...document.getElementsByTagName(field.localName)].find((each) => alike(each, field)) === field;
}

/** Maestro picks the first option in the whole page that has the same position in its list. */
function maestroOption(select, text) {
  const said = (option) => tidy(option.text).toLowerCase() === tidy(text).toLowerCase();
  const option = [...select.children].find((each) => each.localName === "option" && said(each));
  const place = (each) => [...each.parentElement.children].indexOf(each);
  const first = option && [...document.querySelectorAll("option")].find((each) => place(each) === place(option));
  return option && first === option && !select.multiple && select.size < 2 ? maestroText(option) : null;
}

/** Maestro scrolls only the top page. `isFixed` if that does not move the node. */
function maestroReach(node) {
  const { left, top, width, height } = rectOf(node);
  const [x, y] = [left + width / 2, top + height / 2];
  const isAway = (box) => x < box.left || x > box.right || y < box.top || y > box.bottom;
  const page = document.scrollingElement ?? document.documentElement;
  let needsScrolling = page.scrollWidth > page.clientWidth && x + scrollX > MAESTRO_WINDOW.width;
  if (window !== window.top) needsScrolling = scrollY > 0 || isAway(viewportRect());
  for (let inner = node; inner !== document.body; inner = inner.parentElement) {
    if (getComputedStyle(inner).position === "fixed") return { needsScrolling, isFixed: true };
    const pane = inner.parentElement;
    const overflows = pane.scrollHeight > pane.clientHeight + 1 || pane.scrollWidth > pane.clientWidth + 1;
    if (!overflows || pane === document.body || getComputedStyle(pane).overflow === "visible") continue;
    const isTooLow = y > MAESTRO_WINDOW.height && page.scrollHeight <= innerHeight;
    needsScrolling ||= pane.scrollTop > 0 || pane.scrollLeft > 0 || isAway(rectOf(pane)) || isTooLow;
  }
  return { needsScrolling, isFixed: false };
}

/** Whether a media query holds in a window as wide as Maestro's: its widths are moved by the difference. */
function holdsForMaestro(query) {
  const moved = (length) => `calc(${length.replace(/^0$/, "0px")} + ${innerWidth - MAESTRO_WINDOW.width}px)`;
  const inFeature = (feature) => feature.replace(/[\d.]+[a-z]*/g, moved);
  return matchMedia(query.replace(/\([^()]*\bwidth\b[^()]*\)/g, inFeature)).matches;
}

/** The rules in a sheet or a rule, at any depth. Another origin's sheet cannot be read. */
function rulesIn(holder) {
  try {
    return [...((holder.styleSheet ?? holder).cssRules ?? [])].flatMap((rule) => [rule, ...rulesIn(rule)]);
  } catch {
    return [];
  }
}

/** The media rules that bear on it are switched and put back within one task, so the page never sees that. */
function isHiddenAtMaestrosWidth(node) {
  const isShown = () => node.checkVisibility({ visibilityProperty: true });
  if (window !== window.top || !isShown()) return false;
  const showsOrHides = (rule) => {
    if (!rule.selectorText || !(rule.style.display || rule.style.visibility)) return false;
    try {
      return Boolean(node.closest(rule.selectorText));
    } catch {
      return false;
    }
  };
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const switched = sheets
    .flatMap((sheet) => [sheet, ...rulesIn(sheet)])
    .map((holder) => ({ holder, query: holder.media?.mediaText }))
    .filter(({ query }) => query && holdsForMaestro(query) !== matchMedia(query).matches)
    .filter(({ holder }) => rulesIn(holder).some(showsOrHides));
  if (!switched.length) return false;
  const [left, top] = [scrollX, scrollY];
  for (const { holder, query } of switched) holder.media.mediaText = holdsForMaestro(query) ? "all" : "not all";
  const isHidden = !isShown();
  for (const { holder, query } of switched) holder.media.mediaText = query;
  if (scrollX !== left || scrollY !== top) scrollTo({ left, top, behavior: "instant" });
  return isHidden;
}

/** The nodes that stand for an item: a tap on the middle of any of them reaches it. */
function standIns(node, control) {
  const labels = [...(control.labels ?? [])].filter((label) =>
    [...label.querySelectorAll(TAKES_TAPS)].every((each) => each === control),
  );
  const parts = [node, ...labels].flatMap((whole) => [whole, ...whole.querySelectorAll("*")]);
  return parts.filter((part) => {
    const taker = part.closest(TAKES_TAPS);
    const { left, top, width, height } = rectOf(part);
    const middle = { left: left + width / 2, top: top + height / 2 };
    const point = { ...middle, right: middle.left + 1, bottom: middle.top + 1 };
    const isOthers = taker && taker !== control && !taker.contains(node);
    return !isOthers && [...part.getClientRects()].some((line) => overlaps(line, point));
  });
}

function describeForMaestro(item, option, indexOf) {
  const drawn = item.face ?? item.node;
  let node = drawn?.nodeType === Node.TEXT_NODE ? drawn.parentElement : drawn;
  if (!node || !document.body.contains(node)) return { unseen: true };
  const control = item.node.nodeType === Node.ELEMENT_NODE ? item.node : node;
  const squeezed = (text) => text.replace(/\s/g, "").toLowerCase();
  const name = squeezed(item.name);
  // A line of text may begin in one node and go on in its neighbours.
  const line = [node, node.parentElement].find((each) => squeezed(each.textContent).includes(name));
  if (item.role === "text" && line && document.body.contains(line)) node = line;
  const says = (each) => ownTexts(each).some(({ data }) => data.trim() && name.includes(squeezed(data)));
  const listed = (nodes) => [...new Set(nodes)].map(indexOf).filter((at) => at !== undefined);
  return {
    at: indexOf(node),
    row: indexOf(node.closest("tr, li, article, [role=row], [role=listitem]")),
    standIns: listed(standIns(node, control)),
    pieces: listed([node, ...node.querySelectorAll("*")].filter(says)),
    path: cssPath(control),
    state: cssState(control),
    canBeDisabled: control.matches(":enabled"),
    getsKeys: getsMaestrosKeys(control),
    option: option === null || control.localName !== "select" ? null : maestroOption(control, option),
    ...maestroReach(node),
    needsOtherWidth: isHiddenAtMaestrosWidth(node),
  };
}

function maestroView({ ref, option }) {
  const nodes = maestroNodes(document.body, []);
  const indexes = new Map(nodes.map(({ node }, at) => [node, at]));
  const item = ref && findItem(ref);
  const focused = focusedElement();
  return {
    nodes: nodes.map(({ node, box, end }) => ({
      text: maestroText(node),
      id: maestroId(node),
      box: [box.left, box.top, box.right, box.bottom],
      end,
      hasPassingText: node.matches(HOLDS_VALUE) && Boolean(node.value),
      hasPassingId: GENERATED_ID.test(maestroId(node)),
    })),
    scrolled: scrollY,
    focusGetsKeys: !focused || getsMaestrosKeys(focused),
    item: item ? describeForMaestro(item, option, (node) => indexes.get(node)) : null,
  };
}
