// Whether a person can see an element: what clips it, hides it or puts it out of view.

/** Works out what clips the element, and whether it is in view. */
function position(element, style, rect, context) {
  const kind = style.position;
  const escapes =
    kind === "fixed" ||
    (kind === "absolute" &&
      context.clipper &&
      element.offsetParent &&
      !holds(context.clipper, element.offsetParent));
  if (escapes) {
    context.view = viewportRect();
    context.bounds = kind === "fixed" && !element.offsetParent ? context.view : context.page;
    context.clipper = null;
  }
  if (rect.width || rect.height) context.near = overlaps(rect, context.view);
  const spills =
    rect.height > 0 && (rect.top < context.around.top - 40 || rect.bottom > context.around.bottom + 40);
  if ((context.near && rect.height) || kind === "fixed" || (spills && rect.bottom > context.page.top))
    scene.live++;
  if (
    kind === "fixed" ||
    kind === "sticky" ||
    kind === "absolute" ||
    (kind === "relative" && style.zIndex !== "auto")
  ) {
    context.layer = { node: element, rect, kind, parent: context.layer };
    if (context.near) scene.layers.push(context.layer);
  }
}

/** Marks the context shut or faded if the element is unseen. False for a field that only carries data. */
function conceal(element, style, rect, role, face, context) {
  if (face !== element) {
    if (context.shut && holds(face, context.shutRoot) && face !== context.shutRoot)
      Object.assign(context, OPEN);
    return true;
  }
  const invisible = style.visibility !== "visible";
  if (context.invisible && !invisible) Object.assign(context, OPEN);
  const sized = rect.width > 0 && rect.height > 0;
  const cropped =
    (isSpeck(rect) &&
      style.overflow !== "visible" &&
      style.display !== "inline" &&
      style.display !== "contents") ||
    (context.layer?.node === element ? isClippedAway(style) : isEmptyPath(style.clipPath));
  const shrunk =
    !areaOf(rect) &&
    (style.transform !== "none" || style.scale !== "none") &&
    element.offsetHeight > 2 &&
    element.offsetWidth > 2;
  const clipped = cropped || shrunk || style.contentVisibility === "hidden";
  const away = sized && !overlaps(rect, context.bounds) && !spillsInto(element, style, rect, context.bounds);
  const faded = Number(style.opacity) < 0.05;
  if (
    role &&
    isNativeField(element) &&
    element.tabIndex < 0 &&
    element.getAttribute("aria-hidden") === "true"
  )
    return false;
  if (context.shut || !(invisible || clipped || away || faded)) return true;
  if (element === document.body && !invisible && !faded) return true;
  const shut = shutBy(element, context);
  // A transparent control that takes up room is drawn by something else: a styled box, or a picture.
  const stands = faded && !invisible && !clipped && !away && !shut.hover;
  if (stands && (role || isEmptyField(element, rect) || (!shut.opener && liesOnPicture(element)))) context.faded = true;
  else Object.assign(context, shut, { invisible: invisible && !clipped && !away && !faded });
  return true;
}

/** An empty field may show its label in place of its input, or of the parts of its date. */
function isEmptyField(element, rect) {
  if (rect.height >= 80 || element.querySelector("button")) return false;
  if (element.querySelector('[role="spinbutton"]')) return true;
  const label = element.previousElementSibling;
  const isUnderLabel = label && hasWords(label.textContent) && isShown(label) && overlaps(rectOf(label), rect);
  const drawsField = (node) => node instanceof Element && (isNativeField(node) || childrenOf(node).some(drawsField));
  return Boolean(isUnderLabel) && drawsField(element);
}

/** A carousel's track is moved out of its window, and the slide that overflows it comes in. */
function spillsInto(element, style, { left, top }, bounds) {
  const content = { left, top, right: left + element.scrollWidth, bottom: top + element.scrollHeight };
  return style.transform !== "none" && style.overflow === "visible" && overlaps(content, bounds);
}

const EMPTY_PATH = /^inset\((50%\)|[^)r]*\b100%)|^(circle|ellipse)\(0(px|%)|^polygon\(([^,]+)(, \4)*\)/;
const isEmptyPath = (path) => path !== "none" && EMPTY_PATH.test(path);

const isClippedAway = (style) =>
  /^rect\([01]px, [01]px, [01]px, [01]px\)$/.test(style.clip) || isEmptyPath(style.clipPath);

function liesOnPicture(holder) {
  const hints = hintsOf(holder);
  if (hints.dialog || hints.menu || hints.overlay || holder.matches('dialog, [role="dialog"], [role="menu"]'))
    return false;
  const control = holder.querySelector(CONTROLS) ?? (holder.hasAttribute("aria-label") ? holder : null);
  if (!control || !(ariaName(control) || labelsOf(control).length)) return false;
  const under = document
    .elementsFromPoint(...centerOf(rectOf(control)))
    .find((node) => !holder.contains(node));
  return Boolean(under) && isPicture(under);
}

/** Narrows the context to a box that clips or scrolls its content. */
function clip(element, style, rect, context) {
  context.around = style.display === "contents" || style.display === "inline" ? context.around : rect;
  if (style.overflow === "visible" || style.display === "inline" || style.display === "contents")
    return false;
  if (element === document.body && styleOf(document.documentElement).overflow === "visible") return false;
  const scrollsY =
    /auto|scroll/.test(style.overflowY) || context.menu || element === document.body || scrollsByWheel(element);
  const scrollsX = /auto|scroll/.test(style.overflowX);
  const bounds = { ...intersect(context.bounds, rect) };
  if (scrollsY) Object.assign(bounds, { top: -Infinity, bottom: Infinity });
  if (scrollsX) Object.assign(bounds, { left: -Infinity, right: Infinity });
  Object.assign(context, {
    bounds,
    view: intersect(context.view, rect),
    clipper: element,
    around: EVERYWHERE,
  });
  if (areaOf(context.view) === 0) context.view = { left: 0, top: 0, right: -Infinity, bottom: -Infinity };
  return (
    (scrollsY && element.scrollHeight > element.clientHeight + 4) ||
    (scrollsX && context.near && element.scrollWidth > element.clientWidth + 4)
  );
}

function isLegible(style) {
  if (style.fontSize === "0px" || parseFloat(style.textIndent) < -900) return false;
  return alphaOf(style.color) > 0 || style.backgroundClip === "text";
}
