// What lies under something else. Hit tests are slow, so only what shares space with a floating box gets one.

function inLayer(item, node) {
  for (let layer = item.layer; layer; layer = layer.parent) if (layer.node === node) return true;
  return false;
}

/** A line of text is only its own words, not all else that its parent holds. */
function isPartOf(item, element) {
  if (!item.range) return holds(item.face, element) || holds(item.node, element);
  return element === item.node || (textRange(item).intersectsNode(element) && !holds(element, item.node));
}

/** Whether a click on `hit` is a click on the item. */
function reaches(item, hit) {
  if (!hit) return false;
  if (isPartOf(item, hit)) return true;
  // The label of a diagram's shape lets clicks through to that shape.
  if (!item.control) return holds(hit, item.node) || (hit instanceof SVGGeometryElement && shapeLabel(hit).includes(item.name));
  const label = hit.closest("label");
  if (label && controlOf(label) === item.node) return true;
  if (item.transparent || styleOf(item.node).pointerEvents === "none") {
    // Slide players keep the name on a transparent element, and take the click on the picture.
    const picture = hit.closest("svg") ?? hit;
    if (isPicture(picture) && !floatsAbove(picture, item)) return true;
  }
  // Decoration inside the field's own small wrapper: a floating label, a drawn tick.
  const wrapper = parentOf(item.face);
  return (
    isNativeField(item.node) &&
    holds(wrapper, hit) &&
    !hit.closest(CONTROLS) &&
    wrapper.querySelectorAll(CONTROLS).length === 1 &&
    areaOf(rectOf(wrapper)) < 2 * areaOf(rectOf(item.face)) &&
    hit !== wrapper
  );
}

function floatsAbove(element, item) {
  for (let node = element; node && !holds(node, item.node); node = parentOf(node)) {
    const hints = hintsOf(node);
    if (
      hints.dialog ||
      hints.overlay ||
      node.matches('dialog, [role="dialog"]') ||
      styleOf(node).position === "fixed"
    )
      return true;
  }
  return false;
}

const PROBES = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
];

/** A point of the item that takes a click, or else what is in the way. */
function probe(item, rects) {
  let obstacle = null;
  for (const whole of rects) {
    const rect = intersect(whole, viewportRect());
    if (!areaOf(rect)) continue;
    let fallback = null;
    for (const [across, down] of PROBES) {
      const point = [
        rect.left + across * (rect.right - rect.left),
        rect.top + down * (rect.bottom - rect.top),
      ];
      const hit = elementAt(...point);
      if (!reaches(item, hit)) obstacle ??= hit;
      else if (!isOtherControl(item, hit)) return { point };
      else fallback = hit.closest(CONTROLS);
    }
    obstacle ??= fallback;
  }
  return { obstacle };
}

/** A card's own Delete button is no place to click the card. */
function isOtherControl(item, hit) {
  const control = hit.closest(CONTROLS);
  if (!control || control === item.node || !holds(item.face, control) || control === item.face) return false;
  if (item.node.localName === "select") return false;
  if (item.range) return !item.silent && textOf(control) !== item.name;
  return !NAMED_BY_LABEL.test(item.role) ? textOf(control) !== item.name : control.matches("a, button");
}

function paints(element, item) {
  for (let node = element; node && !holds(node, item.node); node = parentOf(node)) {
    const style = styleOf(node);
    if (
      alphaOf(style.backgroundColor) > 0 ||
      style.backgroundImage !== "none" ||
      style.backdropFilter !== "none"
    )
      return true;
    if (/^(img|iframe|video|canvas)$/.test(node.localName)) return true;
  }
  return false;
}

/** A bar that stays put hides nothing that can be scrolled out from under it. */
function scrollsClear(item, obstacle) {
  const bar = scene.layers.find(
    (layer) =>
      (layer.kind === "fixed" || layer.kind === "sticky") &&
      holds(layer.node, obstacle) &&
      !inLayer(item, layer.node),
  );
  if (!bar || bar.rect.height > 0.6 * innerHeight) return false;
  for (let node = item.face; node; node = parentOf(node)) {
    const scroller = node === document.documentElement ? document.scrollingElement : node;
    const style = styleOf(node);
    if (node === document.documentElement || /auto|scroll/.test(style.overflowY)) {
      const below = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
      const middle = centerOf(item.rect)[1];
      if (middle - below < bar.rect.top && bar.rect.top > 0) return true;
      if (middle + scroller.scrollTop > bar.rect.bottom && bar.rect.bottom < innerHeight) return true;
    }
    if (style.position === "fixed") break;
  }
  return false;
}

/** The focused field, if the obstacle is its calendar or list of suggestions, which leaving the field shuts. */
function ownerOfPopup(obstacle, item) {
  const field = focusedElement();
  if (!obstacle || !item.control || field === item.node || !field?.matches("input")) return null;
  const popup = scene.layers.find(({ node }) => holds(node, obstacle) && !holds(node, field));
  if (!popup || fillsViewport(popup.rect)) return null;
  // What is behind the field's own modal stays covered when the popup has shut.
  const isModal = ({ node, kind, rect }) =>
    node.matches(":modal") || (kind === "fixed" && fillsViewport(rect));
  const around = [field.closest('[aria-modal="true"]'), ...scene.layers.filter(isModal).map(({ node }) => node)];
  if (around.some((node) => node && holds(node, field) && !holds(node, item.node))) return null;
  const { left, right, top, bottom } = rectOf(field);
  return overlaps(popup.rect, { left, right, top: top - 24, bottom: bottom + 24 }) ? field : null;
}

function outermostLayer(item) {
  let layer = item.layer;
  for (let outer = layer; outer; outer = outer.parent) if (outer.kind === "fixed") return outer.node;
  while (layer?.parent) layer = layer.parent;
  return layer?.node;
}

function findCovered(all) {
  const covered = new Set();
  const modal = scene.layers.findLast((layer) => layer.node.matches(":modal"))?.node;
  const veils = scene.layers.filter((layer) => fillsViewport(layer.rect));
  const free = new Set();
  let veiled = Boolean(modal);
  // Some menus are modal by making the rest of the page deaf to the pointer.
  const deaf = document.body && styleOf(document.body).pointerEvents === "none";
  for (const item of all) {
    if (item.inert || (deaf && item.control && styleOf(item.face).pointerEvents === "none")) covered.add(item);
    if (!item.rect || item.silent || item.role === "media") continue;
    const over =
      modal ||
      scene.layers.some(
        (layer) =>
          overlaps(layer.rect, item.rect) && !inLayer(item, layer.node) && !isPartOf(item, layer.node),
      );
    const subject = item.hover ? { ...item, node: item.hover, face: item.hover } : item;
    const { point, obstacle } = over ? probe({ ...subject, silent: true }, [item.rect]) : {};
    const veil =
      obstacle && !point && veils.find((layer) => holds(layer.node, obstacle) && !inLayer(item, layer.node));
    const blocked =
      obstacle &&
      !point &&
      !isPartOf(subject, obstacle) &&
      (modal
        ? !inLayer(item, modal)
        : !holds(obstacle, item.node) &&
          (veil || item.control || paints(obstacle, item)) &&
          !scrollsClear(item, obstacle));
    if (blocked && !ownerOfPopup(obstacle, item)) covered.add(item);
    else free.add(outermostLayer(item));
    if (blocked && veil && veil.kind === "fixed") veiled = true;
  }
  if (veiled) {
    for (const item of all) {
      const layer = outermostLayer(item);
      if (!item.rect && !(layer && free.has(layer))) covered.add(item);
    }
  }
  return covered;
}

/** Whether it is on the unseen back of a card that can be flipped. */
function facesAway(element) {
  for (let node = element; node; node = parentOf(node)) {
    if (styleOf(node).backfaceVisibility !== "hidden") continue;
    let turn = new DOMMatrix(styleOf(node).transform);
    for (let up = parentOf(node); up && styleOf(up).transformStyle === "preserve-3d"; up = parentOf(up))
      turn = new DOMMatrix(styleOf(up).transform).multiply(turn);
    if (turn.m33 < 0) return true;
  }
  return false;
}

/** An opaque box that lets clicks through escapes hit tests, so it takes them for the time of one. */
function liesUnderPaint(item) {
  return scene.layers.some(({ node, rect }) => {
    if (!overlaps(rect, item.rect) || holds(node, item.node) || isPartOf(item, node)) return false;
    const { pointerEvents, backgroundColor } = styleOf(node);
    if (pointerEvents !== "none" || alphaOf(backgroundColor) < 1) return false;
    for (let up = node; up; up = parentOf(up)) if (styleOf(up).opacity !== "1") return false;
    const solid = node.animate({ pointerEvents: ["auto", "auto"] }, { duration: 1, fill: "both" });
    const { point, obstacle } = probe({ ...item, silent: true }, [item.rect]);
    solid.cancel();
    return !point && Boolean(obstacle) && holds(node, obstacle) && !scrollsClear(item, obstacle);
  });
}
