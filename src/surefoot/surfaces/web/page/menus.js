// Ticks in menus whose items do not state them with ARIA.

const TICK_GLYPH = /^[✓✔☑]\ufe0f? ?| ?[✓✔☑]\ufe0f?$/;
const TICK_CLASS = /(?<!not)[-_\s](toggled|ticked)(\s|$)/i;
const TICK_ICON = /^(?:.*:)?(check ?(mark)?|check ?(2|lg)|tick|done)$/;
const ICONS = 'svg, i, img, [class*="icon" i]';
const MOST_COMPARED_ITEMS = 30;

/** Kits keep the tick in every item, and make it invisible in those that are off. */
function isDrawnIn(icon, item) {
  for (let node = icon; node !== item; node = node.parentElement) {
    const { display, opacity } = styleOf(node);
    if (display === "none" || Number(opacity) < 0.05) return false;
  }
  return styleOf(icon).visibility === styleOf(item).visibility && alphaOf(styleOf(icon).color) > 0;
}

/** The icons of a menu's item, each with its name and whether it comes before the item's words. */
function iconsOf(item) {
  return memo("icons", item, () => {
    const words = writingsIn(item).find((node) => !isLigature(parentOf(node)));
    const leads = (icon) => !words || Boolean(icon.compareDocumentPosition(words) & Node.DOCUMENT_POSITION_FOLLOWING);
    return Array.from(item.querySelectorAll(ICONS))
      .filter((icon) => !icon.querySelector(ICONS))
      .map((icon) => ({ icon, name: iconName(icon), leads: leads(icon) }));
  });
}

const itemsBeside = (item, menu) =>
  Array.from(menu.querySelectorAll(CSS.escape(item.localName)))
    .filter((other) => !other.contains(item) && !item.contains(other))
    .filter((other) => other.getAttribute("role") === item.getAttribute("role"))
    .slice(0, MOST_COMPARED_ITEMS);

function hasTickGlyph(item, menu) {
  const hasOtherSymbol = (other) => /^\s*(?![✓✔☑☐])\p{So}/u.test(other.textContent);
  return TICK_GLYPH.test(textOf(item)) && !itemsBeside(item, menu).some(hasOtherSymbol);
}

/** In a menu where other items have other icons, a tick only illustrates its command, such as "Approve". */
function hasTickIcon(item, menu) {
  if (!/check|tick|done/i.test(item.innerHTML)) return false;
  const tick = iconsOf(item).find(({ name }) => TICK_ICON.test(name));
  if (!tick) return false;
  const others = itemsBeside(item, menu);
  const illustrates = ({ icon, name, leads }) =>
    leads && !TICK_ICON.test(name) && (name || icon.matches("svg, img"));
  if (!others.length || (tick.leads && others.some((other) => iconsOf(other).some(illustrates)))) return false;
  return isDrawnIn(tick.icon, item);
}

function isTickedItem(element, role, context) {
  const inMenu = role === "menuitem" || (context.group?.kind === "menu" && !NAMED_BY_LABEL.test(role));
  if (!inMenu || element.hasAttribute("aria-checked") || element.hasAttribute("aria-pressed")) return false;
  if (TICK_CLASS.test(` ${attribute(element, "class")}`)) return true;
  const menu = context.group?.node ?? parentOf(element);
  if (/[✓✔☑]/.test(element.textContent)) return hasTickGlyph(element, menu);
  // Styles are too slow to ask for in every item of every shut menu.
  if (!context.shut && TICK_GLYPH.test(generatedText(element))) return true;
  return Boolean(element.firstElementChild) && hasTickIcon(element, menu);
}
