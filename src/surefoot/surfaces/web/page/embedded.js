// What is not text or a control: frames, pictures, media, and hosts that may hide a closed shadow root.

const isPicture = (element) =>
  element instanceof SVGElement ||
  /^(img|canvas|picture)$/.test(element.localName) ||
  (!element.textContent.trim() && styleOf(element).backgroundImage.includes("url("));

// Only a whole name counts, since "check box outline blank" is an empty box.
const MARKS = {
  checked: /^(✓|ok|check|checkmark|tick|done|yes|true)$/,
  unchecked: /^(×|x|remove|times|cross|close|no|false)$/,
};

/** A cell that holds only an icon is not empty. A tick or a cross there says what a box would. */
function addCellIcon(cell, context) {
  if (!cell.firstElementChild || context.shut || context.faded || line?.text.trim()) return;
  const drawn = (node) => (isPicture(node) || isLigature(node) || hasGenerated(node)) && isShown(node) && !isSpeck(rectOf(node));
  const icon = Array.from(cell.querySelectorAll("*")).slice(0, 8).find(drawn);
  if (!icon) return;
  const shows = pictureName(cell) || iconName(cell) || depictionOf(cell) || "icon";
  const name = Object.keys(MARKS).find((mark) => MARKS[mark].test(shows)) ?? shows;
  items.push(place(newItem(refOf(icon), "image", name, icon, context), rectOf(icon), context));
}

/** True if the element has no content to walk. */
function visitEmbedded(element, rect, context) {
  const add = (role, name) => {
    const item = place(newItem(refOf(element), role, tidy(name), element, context), rect, context);
    items.push(item);
    return item;
  };
  const seen = !context.shut && !context.faded && !isSpeck(rect);
  const label = () => ariaName(element) || attribute(element, "title");
  if (
    element.localName === "progress" ||
    element.localName === "meter" ||
    element.getAttribute("role") === "progressbar"
  ) {
    const value =
      element.localName === "progress" && element.position < 0
        ? null
        : (element.value ?? element.getAttribute("aria-valuenow"));
    if (seen) add("progressbar", label() || textOf(element)).value = value === null ? null : String(value);
    scene.spinning ||= seen && context.near && value === null;
    return true;
  }
  switch (element.localName) {
    case "iframe":
    case "frame":
      endLine();
      if (seen) add("frame", label());
      return true;
    case "video":
    case "audio":
      addMedia(element, context);
      return true;
    case "img":
      if (seen && !context.control && (element.alt || label())) add("image", element.alt || label());
      if (seen && element.useMap) addAreas(element, context);
      return true;
    case "canvas":
    case "embed":
      if (seen && !context.control) add("canvas", label());
      return true;
    case "svg":
      if (seen && addLettering(element, context)) return true;
      if (liveDrawings.has(element) || rect.width > 100 || element.querySelector("text, a, [onclick]"))
        return false;
      if (seen && !context.control && element.getAttribute("role") === "img" && label())
        add("image", label());
      return true;
  }
  return false;
}

/**
 * Slide players draw a paragraph row by row, with ligatures as private glyphs that spell nothing.
 * Where the shape's label spells the same words, it is read in their place, as one line.
 */
function addLettering(svg, context) {
  const shape = svg.closest("[aria-label], [data-acc-text]");
  const label = shape && tidy(attribute(shape, "aria-label") || attribute(shape, "data-acc-text"));
  const rows = label ? Array.from(svg.querySelectorAll("text")) : [];
  if (!rows.length || !rows.every(isShown)) return false;
  const letters = (text) => text.replace(/[^\p{L}\p{N}\p{Co}]/gu, "");
  const drawn = letters(rows.map((row) => row.textContent).join(""));
  const spelling = drawn.replace(/\p{Co}+/gu, (glyphs) => `.{${glyphs.length},${3 * glyphs.length}}`);
  if (!hasWords(drawn) || drawn.length > 600 || !new RegExp(`^${spelling}$`, "u").test(letters(label))) return false;
  endLine();
  addText(rows[0], { ...context, block: svg }, label);
  line.last = rows.at(-1);
  endLine();
  return true;
}

function areaRect(area, image) {
  const { left, top, width, height } = rectOf(image);
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  if (numbers.length < 3) return new DOMRect(left, top, width, height);
  const [x, y, radius] = numbers;
  const points = numbers.length === 3 ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  return new DOMRect(
    left + Math.min(...xs),
    top + Math.min(...ys),
    Math.max(...xs) - Math.min(...xs),
    Math.max(...ys) - Math.min(...ys),
  );
}

function addAreas(image, context) {
  for (const area of image
    .getRootNode()
    .querySelectorAll(`map[name="${CSS.escape(image.useMap.slice(1))}"] area`)) {
    const item = newItem(refOf(area), "link", tidy(area.alt || area.title || ariaName(area)), area, context);
    items.push(
      place(
        Object.assign(item, { control: true, face: image, href: area.href }),
        areaRect(area, image),
        context,
      ),
    );
  }
}

// Closed roots that were made before we came, or by the parser, can be found only through DevTools.
const suspects = [];
const cleared = new WeakSet();
const suspectsByTag = new Map();
const MOST_SUSPECTS = 40;

/** Empty, and yet given a height by something inside. */
function isPropped(element, rect) {
  if (element.firstElementChild || element.textContent.trim() || !rect.height) return false;
  const style = styleOf(element);
  if (style.position !== "static" || /flex|grid/.test(styleOf(parentOf(element)).display)) return false;
  const unsized =
    String(element.computedStyleMap?.().get("height")) === "auto" && !parseFloat(style.minHeight);
  return unsized && !parseFloat(style.paddingTop) && styleOf(element, "::before").content === "none";
}

function noteSuspect(element, rect) {
  const tag = element.localName;
  const custom = tag.includes("-");
  if (
    !custom &&
    (element.firstElementChild || !/^(div|span|section|p)$/.test(tag) || rect.height < 12 || rect.width < 12)
  )
    return;
  if (cleared.has(element) || suspects.length >= MOST_SUSPECTS) return;
  cleared.add(element);
  if (LATE ? !custom && element.textContent.trim() : !isPropped(element, rect)) return;
  // A kind of element that has been innocent several times is not asked about again.
  const kind = custom ? tag : `${tag}.${attribute(element, "class")}`;
  const count = suspectsByTag.get(kind) ?? 0;
  suspectsByTag.set(kind, count + 1);
  if (count < (custom || element.classList.length ? 3 : 20)) suspects.push(element);
}

function adoptClosedRoot(root) {
  suspectsByTag.set(root.host.localName, -Infinity);
  for (const other of document.querySelectorAll(CSS.escape(root.host.localName))) {
    if (!root.host.localName.includes("-") || shadowOf(other) || !cleared.delete(other)) continue;
    touch(other);
  }
  adoptShadowRoot(root);
}

/** `listenersOf` is the DevTools console's getEventListeners. */
function adoptListeners(listenersOf, root = document) {
  for (const element of root.querySelectorAll("*")) {
    for (const type in listenersOf(element)) noteListener(element, type);
    if (shadowOf(element)) adoptListeners(listenersOf, shadowOf(element));
  }
}
