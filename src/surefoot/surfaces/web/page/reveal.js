// Reads what is shut, and how it gets opened: which control reveals it, or what must be hovered.

const POINTING_ATTRIBUTES = [
  "aria-controls",
  "aria-owns",
  "popovertarget",
  "commandfor",
  "data-target",
  "data-bs-target",
  "href",
];
const POINTERS = `${POINTING_ATTRIBUTES.slice(0, -1)
  .map((name) => `[${name}]`)
  .join(", ")},
  a[href^="#"]:is([role], [data-toggle], [data-bs-toggle], [aria-expanded])`;

function controllerOf(element) {
  const id = attribute(element, "id");
  if (!id) return null;
  const root = element.getRootNode();
  const byTarget = memo("controllers", root, () => {
    const found = new Map();
    for (const control of root.querySelectorAll(POINTERS)) {
      const targets = POINTING_ATTRIBUTES.flatMap((name) => attribute(control, name).split(/\s+/));
      for (const target of targets)
        found.set(target.replace("#", ""), [...(found.get(target.replace("#", "")) ?? []), control]);
    }
    return found;
  });
  return byTarget.get(id)?.find((control) => !element.contains(control)) ?? null;
}

const rulesBySheet = new WeakMap();

/** The style rules by which hovering one element shows another. */
function hoverRulesOf(sheet) {
  let rules;
  try {
    rules = sheet.cssRules;
  } catch {
    return []; // A sheet from another origin cannot be read.
  }
  const known = rulesBySheet.get(sheet);
  if (known?.length === rules.length) return known.found;
  const found = [];
  for (const rule of rules) {
    if (rule.styleSheet) found.push(...hoverRulesOf(rule.styleSheet));
    else if (!rule.selectorText && rule.cssRules) found.push(...hoverRulesOf(rule));
    if (!rule.selectorText?.includes(":hover")) continue;
    const { display, visibility, opacity } = rule.style;
    if (!((display && display !== "none") || visibility === "visible" || Number(opacity) > 0)) continue;
    for (const selector of rule.selectorText.split(/,(?![^(]*\))/)) {
      const [, trigger, rest] = /^(.+?)(?<!\\):hover(\S*[\s>+~].*)$/.exec(selector.trim()) ?? [];
      const target = trigger && trigger + rest.replaceAll(":hover", "");
      if (target && CSS.supports(`selector(${trigger})`) && CSS.supports(`selector(${target})`))
        found.push({ trigger, target });
    }
  }
  rulesBySheet.set(sheet, { length: rules.length, found });
  return found;
}

function hoverTriggerOf(element) {
  const root = element.getRootNode();
  const rules = memo("hover", root, () =>
    [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(hoverRulesOf),
  );
  const rule = rules.find(({ target }) => element.matches(target));
  if (!rule) return null;
  const before = element.previousElementSibling;
  return before?.matches(rule.trigger) ? before : element.parentElement?.closest(rule.trigger);
}

/** The control just before a menu or a section, or failing that the words there. */
function toggleBefore(element) {
  for (let node = element, levels = 2; node && levels--; node = node.parentElement) {
    let before = node.previousElementSibling;
    while (
      before &&
      !before.matches(CONTROLS) &&
      !before.textContent.trim() &&
      !before.querySelector(CONTROLS)
    ) {
      before = before.previousElementSibling;
    }
    if (!before) continue;
    if (before.matches(CONTROLS)) return before;
    const inner = before.querySelectorAll(CONTROLS);
    return inner.length > 2 || before.querySelector('ul, [role="menu"]')
      ? null
      : (before.querySelector("[aria-expanded]") ?? inner[0] ?? before);
  }
  return null;
}

function openerOf(element, trigger) {
  const parent = element.parentElement;
  if (parent?.localName === "details" && !parent.open) return parent.querySelector("summary");
  if (parent && ownPopupOf(parent) === element && (declaredRole(parent) ?? "combobox") === "combobox") return parent;
  const declared =
    controllerOf(element) ??
    elementsById(element, "aria-labelledby").find(
      (label) => label.matches(CONTROLS) && !element.contains(label),
    );
  if (declared) return declared;
  const owner = parent?.closest('[role="menuitem"], [role="treeitem"]');
  if (owner) return owner;
  const toggle = toggleBefore(element);
  if (trigger) return toggle && trigger.contains(toggle) ? toggle : trigger;
  if (!toggle || isNativeField(toggle)) return null;
  if (toggle.matches('[aria-expanded="false"], [aria-haspopup]:not([aria-expanded="true"])')) return toggle;
  // Structure alone is believed only of a lone toggle that goes nowhere itself.
  const hints = hintsOf(element);
  const folds = hints.menu || hints.fold || element.matches('ul, nav, [role="menu"]');
  const leaves =
    toggle.matches('a[href]:not([href^="#"], [href^="javascript:"])') ||
    (toggle.form && toggle.type === "submit");
  const clickable =
    toggle.matches(CONTROLS) ||
    clickListeners.has(toggle) ||
    toggle.onclick ||
    styleOf(toggle).cursor === "pointer";
  const before = element.previousElementSibling;
  const adjacent =
    before && (before === toggle || (before.contains(toggle) && textOf(before) === textOf(toggle)));
  return (folds || parent?.childElementCount === 2) && clickable && !leaves && (adjacent || hints.menu)
    ? toggle
    : null;
}

/** { opener } for a shut menu or section; { hover } for a row's own controls, which act() uncovers itself. */
function revealOf(element, context) {
  if (
    !element.firstElementChild &&
    !element.matches(CONTROLS) &&
    !clickListeners.has(element) &&
    !element.onclick
  )
    return {};
  const trigger = hoverTriggerOf(element);
  const menu = hintsOf(element).menu || element.matches('ul, nav, [role="menu"]');
  let row = context.group;
  while (row && row.kind !== "row") row = row.parent;
  if (!menu && !context.shut && !element.querySelector("ul")) {
    if (trigger && (row || element.matches(CONTROLS))) return { hover: trigger };
    const scripted = row && (hoverListeners.has(row.node) || row.node.onmouseenter || row.node.onmouseover);
    if (scripted && !element.matches(FIELDS) && !element.querySelector(FIELDS)) return { hover: row.node };
  }
  const opener = openerOf(element, trigger);
  return (!opener && !context.shut && revealOfSlide(element)) || { opener };
}

function inShutDetails(element) {
  const parent = element.parentElement;
  return (
    (parent?.localName === "details" && !parent.open && element.localName !== "summary") ||
    element.getAttribute("hidden") === "until-found"
  );
}

function visitUndrawn(element, style, context) {
  if (style.position === "fixed") scene.live++;
  const role = isNativeField(element) && declaredRole(element);
  const face = role && faceOf(element, role);
  if (face && face !== element) {
    scene.live++;
    addControl(element, role, face, context);
  } else visitShut(element, shutBy(element, context));
}

function shutBy(element, context) {
  const { opener, hover, slide } = revealOf(element, context);
  return {
    ...context,
    shut: true,
    shutRoot: context.shutRoot ?? element,
    opener: opener ?? context.opener,
    hover: hover ?? null,
    slide: slide ?? (context.slide && !opener),
  };
}

/** Inside what is not drawn only controls count, and styles are too slow to ask for. */
function visitShut(element, context) {
  if (UNREAD_TAGS.has(element.localName)) return;
  if (element instanceof HTMLMediaElement) return addMedia(element, context);
  const hints = hintsOf(element);
  const listens = (context.opener || context.hover) && (clickListeners.has(element) || element.onclick);
  const role =
    declaredRole(element) ??
    (listens && !element.querySelector(`${CONTROLS}, ul, tr, div`) ? "button" : null);
  if (role) addControl(element, role, element, context);
  if (
    isNativeField(element) ||
    (!element.firstElementChild && !shadowOf(element) && element.localName !== "slot")
  )
    return;
  const inner = enterGroup(element, null, null, hints, context);
  for (const child of childrenOf(element)) {
    if (child.nodeType !== Node.ELEMENT_NODE) continue;
    const nested =
      inShutDetails(child) ||
      controllerOf(child) ||
      (child.matches('ul, [role="menu"], [role="tabpanel"], [class*="menu"], [hidden]') &&
        styleOf(child).display === "none");
    visitShut(child, nested ? shutBy(child, inner) : inner);
  }
}
