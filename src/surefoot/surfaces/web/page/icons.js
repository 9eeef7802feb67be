// What a control with no words is called: by its tooltip, its picture, or the names in its markup.

const ICON_CLASS =
  /(?:^|\s)(?:fa|bi|mdi|ti|ri|pi|lucide|feather|glyphicon|anticon|(?:\w+-)?icon|ico)[-_]+([a-z][\w-]*)/g;
const ICON_STYLE =
  /^(solid|regular|light|brands|fw|lg|sm|xs|xl|only|button|btn|wrapper|placeholder|outlined?|\dx)$/;
const CLASS_FILLER =
  /^(btn|button|icon|ico|js|ui|el|ant|mui|is|has|primary|secondary|default|link|sm|lg|small|large|root|wrapper|inner|active|disabled)$/;

const splitWords = (name) =>
  tidy(name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_@[\]]+/g, " ")).toLowerCase();

/** The name that the author gave to a picture inside the control. */
function pictureName(element) {
  const picture = element.matches("img, input")
    ? element
    : element.querySelector('img[alt]:not([alt=""]), [aria-label], [title], svg title');
  if (!picture) return "";
  if (picture.localName === "title") return tidy(picture.textContent);
  return tidy(attribute(picture, "alt") || attribute(picture, "aria-label") || attribute(picture, "title"));
}

const LARGEST_ICON = 64; // px

/** A photo, or a link that is stretched over a card, may bear a record's name. An icon is too small for that. */
function pictureKind(control) {
  const photo = control.querySelector("img");
  const isLarge = rectOf(control).height > LARGEST_ICON || (photo && rectOf(photo).width > LARGEST_ICON);
  return isLarge ? "picture" : "icon";
}

function iconName(element) {
  for (const node of [element, ...Array.from(element.querySelectorAll("*")).slice(0, 8)]) {
    if (isLigature(node)) return splitWords(node.textContent);
    const named = attribute(node, "data-icon") || /^(\w+)Icon$/.exec(attribute(node, "data-testid"))?.[1];
    if (named) return splitWords(named);
    const classes = Array.from(attribute(node, "class").matchAll(ICON_CLASS), (match) => match[1]);
    const icon = classes.find((name) => !ICON_STYLE.test(name));
    if (icon) return splitWords(icon);
    const file =
      node.localName === "use"
        ? attribute(node, "href") || attribute(node, "xlink:href")
        : attribute(node, "src");
    const stem =
      !file.startsWith("data:") &&
      /(?:^|[#/])(?:icon[-_])?([a-z][\w-]{1,30})(?:\.\w+)?(?:\?.*)?$/i.exec(file);
    if (stem) return splitWords(stem[1]);
  }
  return "";
}

/** The last resort: "destroy" from class="destroy". Generated and utility classes are not names. */
function developerName(element) {
  const names = [...element.classList, attribute(element, "id"), attribute(element, "data-action")];
  const words = names
    .filter((name) => /^[a-z_-]{3,}$/i.test(name))
    .slice(0, 3)
    .flatMap((name) => splitWords(name).split(" "));
  return [...new Set(words.filter((word) => word.length > 1 && !CLASS_FILLER.test(word)))]
    .slice(0, 4)
    .join(" ");
}

const hasGenerated = (element) =>
  ["::before", "::after"].some((part) => styleOf(element, part).content !== "none");

function generatedText(element) {
  const contents = ["::before", "::after"].map(
    (part) => /^"(.*)"$/.exec(styleOf(element, part).content)?.[1] ?? "",
  );
  return tidy(contents.join(""));
}

const tooltipAttribute = (element) =>
  tidy(
    attribute(element, "data-tooltip") ||
      attribute(element, "data-original-title") ||
      attribute(element, "data-title"),
  );

const TOOLTIP_ATTRIBUTE =
  /^(data-)?([a-z]+-)*(tooltip|tip|tippy|hint|balloon|original-title)(-(content|text|title|html))?$|^(content|label)$/;

/** The words of a tooltip that a script or a style sheet would draw, from the control or its own wrapper. */
function tooltipOf(element) {
  for (let node = element, levels = 3; levels--; node = parentOf(node)) {
    const names = node.getAttributeNames().filter((name) => TOOLTIP_ATTRIBUTE.test(name));
    if (node !== element) names.push("aria-label", "title");
    const tips = [
      ...names.map((name) => attribute(node, name)),
      ...elementsById(node, "aria-describedby").map((tip) => (tip.role === "tooltip" ? tip.textContent : "")),
    ];
    const tip = tips
      .map(tidy)
      .find((text) => hasWords(text) && !/^(true|false|top|bottom|left|right)$|</.test(text));
    if (tip) return tip;
    const holder = parentOf(node);
    if (holder?.childElementCount !== 1 || holder.matches("body, nav, [role]") || holder.textContent.trim())
      break;
  }
  return "";
}

const ICON_SET =
  /(?:^|\s)[a-z]*(?:icons?|Icon)[-_]+([a-z][\w-]*)|(?:^|\s)(?:ph|bx[sl]?|la[bsr]?|i-[a-z]+)[-:]([a-z][\w-]*)/g;
const ICON_LOOK =
  /^(ui|icon|\d.*|small|large|mini|tiny|big|huge|inverted|outline|fitted|left|right|inline|wrapper|container|button|size.*|color.*)$/;

/** What an icon shows, by a class of any icon set, by the file of its mask or background, or by its figure. */
function depictionOf(element) {
  const parts = [element, ...Array.from(element.querySelectorAll("*")).slice(0, 8)];
  for (const node of parts) {
    const classes = Array.from(attribute(node, "class").matchAll(ICON_SET), (match) => match[1] ?? match[2]);
    const icon = classes.find((name) => !ICON_STYLE.test(name) && !ICON_LOOK.test(name) && !/\d/.test(name));
    if (icon) return splitWords(icon);
    // Some kits write an icon as a phrase: <i class="trash alternate icon">.
    const phrase =
      node.matches("i.icon") &&
      [...node.classList].filter((name) => !ICON_LOOK.test(name) && name !== "link");
    if (phrase?.length) return splitWords(phrase.join(" "));
  }
  for (const node of parts.slice(0, 3)) {
    const { maskImage, backgroundImage } = styleOf(node);
    const file = /url\("(?!data:)[^"]*\/(?:icons?[-_])?([a-z][a-z_-]{1,30})\.\w+(\?[^"]*)?"\)/i.exec(
      maskImage + backgroundImage,
    );
    if (file && !/sprite|^icons?$/i.test(file[1])) return splitWords(file[1]);
  }
  const drawings = parts.filter((node) => node.localName === "svg");
  return drawings.length === 1 ? figureOf(drawings[0]) : "";
}

/** The icon that is drawn for a field, on its label or in its own small wrapper. */
function iconBeside(field) {
  const isBare = (node) => node && node.querySelectorAll(CONTROLS).length <= 1 && !hasWords(textOf(node));
  const holder = [...labelsOf(field), field.parentElement].find(isBare);
  const icon = holder?.querySelector("svg, i, img");
  return icon && isShown(icon) ? pictureName(holder) || iconName(icon) || depictionOf(icon) : "";
}

/** A link with nothing to read, such as a bar of a chart, is known by the page that it leads to. */
function destinationOf(link) {
  const path = attribute(link, "href").replace(/^(javascript|data):.*|[?#].*/is, "");
  const last =
    path
      .split("/")
      .findLast(Boolean)
      ?.replace(/\.\w?html?$/, "") ?? "";
  try {
    const words = tidy(decodeURIComponent(last));
    // One with a digit may be a record's id, or a token.
    return /\p{L}{2}/u.test(words) && !/\d/.test(words) ? words : "";
  } catch {
    return "";
  }
}

/** A handle shows what it is for by the pointer's shape. */
function handleName(element) {
  const { cursor } = styleOf(element);
  return cursor.endsWith("resize") ? "resize handle" : /^(move|grab)$/.test(cursor) ? "drag handle" : "";
}
