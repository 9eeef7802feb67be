// Text that a style sheet draws with ::marker, ::before and ::after, which is in no node of the document.
//
// Asking every element for it would slow each step, so the rules are searched for the few that may have it.
// A thorough reading does ask every element, since a sheet from another origin cannot be searched.

const generators = new WeakSet();
const searchedSheets = new WeakMap();
const PSEUDO_ELEMENT = /::(marker|before|after)/g;
let checksEveryStyle = false;

const isWorded = (text) => hasWords(text) || /^[-−$€£¥%]$/.test(text);

/** What a computed `content` spells, without its counters, pictures and alternative text. */
function spelledBy(content) {
  const parts = content.match(/url\("[^"]*"\)|"(?:[^"\\]|\\.)*"|\//g) ?? [];
  const drawn = parts.includes("/") ? parts.slice(0, parts.indexOf("/")) : parts;
  return drawn
    .filter((part) => part[0] === '"')
    .map((part) => part.slice(1, -1).replace(/\\(?:[\da-f]{1,6} ?|(.))/g, (_, plain) => plain ?? " "))
    .join("");
}

function generatingSelectors(rules) {
  return Array.from(rules).flatMap((rule) => {
    const inner = rule.cssRules?.length ? generatingSelectors(rule.cssRules) : [];
    const content = rule.style?.content;
    if (!content || !rule.selectorText?.includes("::")) return inner;
    const mayHaveWords = /(attr|var)\(/.test(content) || isWorded(tidy(spelledBy(content)));
    const selector = rule.selectorText.replace(/(^|[\s>+~,])(?=::)/g, "$1*").replace(PSEUDO_ELEMENT, "");
    return mayHaveWords && CSS.supports(`selector(:is(${selector}))`) ? [selector, ...inner] : inner;
  });
}

function selectorsIn(sheet) {
  try {
    const { length } = sheet.cssRules;
    if (searchedSheets.get(sheet)?.length !== length)
      searchedSheets.set(sheet, { length, selectors: generatingSelectors(sheet.cssRules) });
    return searchedSheets.get(sheet).selectors;
  } catch {
    return []; // It is from another origin.
  }
}

function findGenerators() {
  // Utility frameworks give every element a rule whose content is an empty variable.
  const selectors = Array.from(document.styleSheets)
    .flatMap(selectorsIn)
    .filter((selector) => !/^[*,\s]*$/.test(selector));
  if (selectors.length)
    for (const element of document.querySelectorAll(`:is(${selectors.join()})`)) generators.add(element);
}

function noteGenerator(element) {
  if (["::marker", "::before", "::after"].some((part) => generatedBy(element, part))) generators.add(element);
}

/** The words that a person sees there. A sign counts beside a figure, and elsewhere it is a bullet. */
function generatedBy(element, part) {
  if (part === "::marker" && styleOf(element).display !== "list-item") return "";
  const style = styleOf(element, part);
  if (style.content === "none" || style.content === "normal") return "";
  const text = spelledBy(style.content);
  const isSeen =
    style.display !== "none" &&
    style.visibility === "visible" &&
    Number(style.opacity) >= 0.05 &&
    !/^matrix\(0, 0, 0, 0/.test(style.transform) &&
    style.scale !== "0" &&
    !isClippedAway(style) &&
    isLegible(style);
  const isSign = isWorded(text) && /^[$€£¥]?\d[\d.,]*$/.test(element.textContent.trim());
  const isIcon = /icon|symbols/i.test(style.fontFamily);
  return isSeen && !isIcon && (hasWords(text) || isSign) ? text : "";
}

function addGenerated(element, part, context) {
  const text = generatedBy(element, part);
  if (!text) return;
  const style = styleOf(element, part);
  const standsApart = style.display !== "inline" || style.margin !== "0px" || style.padding !== "0px";
  // A control with no words of its own is already named by this text.
  const own = context.control && element.textContent.trim() ? { ...context, control: false } : context;
  addText(element, own, standsApart && hasWords(text) ? ` ${text} ` : text);
}
