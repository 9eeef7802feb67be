// What scrolls, whether it draws only the rows and columns in view, and the order in which those are seen.

const ROW_LIKE = `tr, li, [role="row"], [role="listitem"], [role="option"], [role="treeitem"], ${CELLS}`;
const SMALLEST_ROOM = 100; // px that a list must leave empty to be taken for a virtual one

const isPage = (scroller) => scroller === document.scrollingElement;
const frameOf = (scroller) => (isPage(scroller) ? viewportRect() : rectOf(scroller));
const hasMoreBelow = (scroller) =>
  scroller.scrollTop + (isPage(scroller) ? innerHeight : scroller.clientHeight) < scroller.scrollHeight - 2;

/** Whether it stays put as the scroller moves. A popup that is itself fixed pins nothing of the list in it. */
const isPinned = ({ layer }, scroller) =>
  (layer?.kind === "fixed" || layer?.kind === "sticky") && !holds(layer.node, scroller);

// A row of a CSS grid may have no box of its own.
const rowRect = (row) => rectOf(row.getClientRects().length ? row : (row.firstElementChild ?? row));

/** A list that places its rows itself keeps them in the DOM in whatever order is cheapest. */
function inSeenOrder(element, style, children, context) {
  const [first, last] = [element.firstElementChild, element.lastElementChild];
  if (first === last || first.localName !== last.localName) return children;
  const isPlaced = (row) =>
    row.hasAttribute("style") && (row.style.transform || row.style.top || row.style.left || row.style.order);
  const isPlacing = isPlaced(first) && isPlaced(last);
  if (!isPlacing && !(style.display === "flex" && style.flexDirection === "column-reverse")) return children;
  const areRows =
    first.matches(ROW_LIKE) ||
    (isPlacing ? context.clipper && first.offsetWidth === last.offsetWidth : context.cards.has(first));
  if (!areRows || children.some((node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.data)))
    return children;
  const across = style.direction === "rtl" ? -1 : 1;
  return Array.from(element.children, (row) => [row, rowRect(row)])
    .sort(([, one], [, other]) => Math.round((one.top - other.top) / 4) || across * (one.left - other.left))
    .map(([row]) => row);
}

/** A list that draws its own scrollbar hides its overflow, and moves by the wheel. */
function scrollsByWheel(element) {
  const height = parseFloat(element.firstElementChild?.style?.height);
  return (
    height > 1.5 * element.clientHeight && [element, parentOf(element)].some((node) => hears(node, "wheel"))
  );
}

function rowGroupOf(item, list) {
  let group = item.group;
  while (group && (group.kind !== "row" || (list && group.parent !== list))) group = group.parent;
  return group;
}

/** Of the rows inside the scroller, one in the middle of those in view. */
function middleRow(scroller, content) {
  const inView = content.filter((item) => item.rect && !isPinned(item, scroller));
  const rows = (inView.length || isPage(scroller) ? inView : content)
    .map((item) => rowGroupOf(item))
    .filter((row) => row && row.node !== scroller && holds(scroller, row.node));
  return rows[rows.length >> 1];
}

const isSizedByScript = ({ style }) =>
  Boolean(
    style?.height || style?.minHeight || style?.paddingTop || style?.paddingBottom || style?.gridTemplateRows,
  );

const beginsSized = (node) => Boolean(node) && (isSizedByScript(node) || beginsSized(node.firstElementChild));

// The text is asked for last, since the node may hold most of a long document.
const isSpacer = (node) => beginsSized(node) && !node.textContent.trim();

/** Whether a script has left room, out of view, before or after the rows of this one's list. */
function leavesRoom(scroller, row, content) {
  const ends = [content.find, content.findLast].map((find) =>
    find.call(content, (item) => !item.hidden && !isPinned(item, scroller) && rowGroupOf(item, row.parent)),
  );
  if (!ends[0]) return false;
  const [first, last] = ends.map((item) => rowRect(rowGroupOf(item, row.parent).node));
  const frame = frameOf(scroller);
  const list = parentOf(row.node);
  for (
    let holder = list, levels = 3;
    holder && levels--;
    holder = holder === scroller ? null : parentOf(holder)
  ) {
    const top = holder === scroller ? frame.top - scroller.scrollTop : rectOf(holder).top;
    const bottom = top + (holder === scroller ? scroller.scrollHeight : holder.offsetHeight);
    const hasRoom =
      (bottom - last.bottom > SMALLEST_ROOM && last.bottom > frame.bottom - last.height) ||
      (first.top - top > SMALLEST_ROOM &&
        top < frame.top - SMALLEST_ROOM &&
        first.top < frame.top + SMALLEST_ROOM);
    const isSized = () =>
      (holder !== scroller && isSizedByScript(holder)) ||
      [holder.firstElementChild, holder.lastElementChild].some(isSpacer);
    if (hasRoom && isSized() && holder.textContent.length - list.textContent.length < 200) return true;
  }
  return false;
}

/** Whether what is drawn fills the view, and yet is a small part of what the pane scrolls over. */
function isMostlyEmpty(scroller, content, from, to, inView, inAll) {
  const drawn = content.filter((item) => !item.hidden && item.role !== "pane" && !isPinned(item, scroller));
  if (drawn.length < 4 || inAll < 2 * inView) return false;
  const rects = [...drawn.slice(0, 3), ...drawn.slice(-3)].map((item) => rectOf(item.face));
  const extent = Math.max(...rects.map((rect) => rect[to])) - Math.min(...rects.map((rect) => rect[from]));
  return extent > 0.7 * inView && inAll - extent > Math.max(inView, 0.3 * inAll);
}

function lacksRows(scroller, row, content) {
  const { clientHeight, scrollHeight } = scroller;
  if (scrollHeight <= clientHeight + 4) return false;
  if (row && leavesRoom(scroller, row, content)) return true;
  if (isPage(scroller)) return false;
  const table = row?.node.closest("[aria-rowcount]");
  return (
    (table && undrawnRows(table) > 0) || isMostlyEmpty(scroller, content, "top", "bottom", clientHeight, scrollHeight)
  );
}

const undrawnRows = (table) =>
  Number(table.getAttribute("aria-rowcount")) - table.querySelectorAll('tr, [role="row"]').length;

function lacksColumns(scroller, row, content) {
  const { clientWidth, scrollWidth } = scroller;
  if (scrollWidth <= clientWidth + 4 || isPage(scroller)) return false;
  const cells = Array.from(row?.node.querySelectorAll(CELLS) ?? []);
  if (!cells.length) {
    const placed = content.filter(
      (item) => item.layer?.kind === "absolute" && holds(scroller, parentOf(item.layer.node)),
    );
    return isMostlyEmpty(scroller, placed, "left", "right", clientWidth, scrollWidth);
  }
  const declared = Number(row.node.closest("[aria-colcount]")?.getAttribute("aria-colcount"));
  const widths = cells.map((cell) => (isSpacer(cell) && cell.offsetWidth > 400 ? 0 : cell.offsetWidth));
  const drawn = widths.reduce((sum, width) => sum + width);
  return (
    declared > cells.length ||
    (drawn > 0.7 * clientWidth && scrollWidth - drawn > SMALLEST_ROOM + 4 * cells.length)
  );
}

/** Gives a pane its position and states. One that makes its rows on demand is put in the group of their list. */
function describePane(pane, content) {
  const { node } = pane;
  const { scrollTop, scrollLeft } = node;
  const [width, height] = isPage(node) ? [innerWidth, innerHeight] : [node.clientWidth, node.clientHeight];
  const row = middleRow(node, content);
  const [virtual, columns] = [lacksRows(node, row, content), lacksColumns(node, row, content)];
  const states = {
    more_above: scrollTop > 1,
    more_below: hasMoreBelow(node),
    more_left: scrollLeft > 1,
    more_right: scrollLeft + width < node.scrollWidth - 2,
    virtual,
    virtual_columns: columns,
    may_grow: !virtual && isWatched(node) && node.scrollHeight > height + 4 && (isPage(node) || row),
  };
  pane.states.push(...Object.keys(states).filter((state) => states[state]));
  pane.value = `${Math.round(scrollLeft)},${Math.round(scrollTop)}`;
  pane.around = pane.group;
  if (row && (virtual || columns)) pane.group = pane.list = row.parent;
  return pane;
}

function addPane(element, rect, start, context) {
  endLine();
  const name = groupName(element, "list") || context.group?.name || "";
  const pane = place(newItem(`${refOf(element)}p`, "pane", name, element, context), rect, context);
  pane.identifier = attribute(element, "id");
  items.push(describePane(pane, items.slice(start)));
}

function pagePane() {
  const root = document.scrollingElement;
  if (!root || (root.scrollHeight <= innerHeight + 4 && root.scrollWidth <= innerWidth + 4)) return [];
  const pane = newItem(`${DOCUMENT_ID}:page`, "pane", "", root, { group: null, header: "" });
  pane.rect = viewportRect();
  return [describePane(pane, view?.shown ?? [])];
}

const openPanes = () => [
  ...pagePane(),
  ...view.apart.filter((item) => item.role === "pane" && !view.covered.has(item)),
];

const isVirtual = ({ states }) => states.includes("virtual") || states.includes("virtual_columns");
