// The piece of text that names a control made of several: a card's heading, or a tab's words without its count.
//
// A step may name a control by its title alone, so a part of a phrase must never pass for a piece.

const MOST_TITLE_TEXTS = 60;
const EMPHASIS = /^(b|strong|i|em|u|mark)$/;
const BADGE_CLASS = /badge|pill|chip|count(er)?\b|shortcut|avatar/i;
const AMOUNT = /^[^\p{L}]*\d[^\p{L}]*\p{L}{0,3}$/u;

const isWording = (text) => /\p{L}/u.test(text) && !AMOUNT.test(text);
const isWritten = (node) => node?.nodeType === Node.TEXT_NODE && /\S/.test(node.data);

/** The text nodes with words in an element, found without asking for a style. */
function writingsIn(element, found = []) {
  for (const node of childrenOf(element)) {
    if (found.length > MOST_TITLE_TEXTS) break;
    if (isWritten(node)) found.push(node);
    else if (node.nodeType === Node.ELEMENT_NODE) writingsIn(node, found);
  }
  return found;
}

/** A small box of its own, as a count or a key is drawn. A search's highlight keeps the size of its line. */
function isBadge(element, style) {
  if (element.localName === "mark" || element.localName === "br") return false;
  if (element.localName === "kbd" || BADGE_CLASS.test(attribute(element, "class"))) return true;
  if (parseFloat(style.fontSize) >= parseFloat(styleOf(parentOf(element)).fontSize)) return false;
  const boxed = alphaOf(style.backgroundColor) > 0 || parseFloat(style.borderTopWidth) > 0;
  return boxed && parseFloat(style.paddingLeft) >= 2;
}

function isBlock(element, style) {
  if (element.localName === "br" || /^(inline|contents|ruby|math)/.test(style.display)) return false;
  // A flex row makes a block of each child, even of a word that is only stressed within a phrase.
  const besideWords = isWritten(element.previousSibling) || isWritten(element.nextSibling);
  const highlighted = [element.previousElementSibling, element, element.nextElementSibling].some(
    (node) => node?.localName === "mark",
  );
  if (!highlighted && !(besideWords && EMPHASIS.test(element.localName))) return true;
  const around = styleOf(parentOf(element));
  return !(around.display.endsWith("flex") && around.flexDirection === "row");
}

const fontOf = (style) => `${style.fontSize} ${style.fontWeight} ${style.color}`;

/** Each piece has its text, the style of its first words, and whether it is a `heading` or an `aside`. */
function piecesOf(control) {
  const pieces = [];
  const drawn = control.checkVisibility({ visibilityProperty: true });
  let piece = null;
  let brokenAfter = null; // the style before a line break; the same font after it goes on with the phrase
  let lastStyle = null;
  const gather = (parent, style, kind) => {
    for (const node of childrenOf(parent)) {
      if (isWritten(node)) {
        if (brokenAfter && fontOf(brokenAfter) !== fontOf(style)) piece = null;
        [brokenAfter, lastStyle] = [null, style];
        if (!piece) pieces.push((piece = { text: "", style, first: node, ...kind }));
        piece.last = node;
      }
      if (node.nodeType === Node.TEXT_NODE && piece) piece.text += node.data;
      if (node.nodeType !== Node.ELEMENT_NODE || isUnspoken(node)) continue;
      // An icon parts no pieces. Its style is read only for the space that it puts between two words.
      if (node.localName !== "br" && !writingsIn(node).length) {
        if (piece && (node.textContent || styleOf(node).display !== "inline")) piece.text += " ";
        continue;
      }
      const inner = styleOf(node);
      if (inner.display === "none" || (drawn && inner.visibility === "hidden")) continue;
      if (node.localName === "br") brokenAfter = lastStyle;
      const heading = node.matches(HEADINGS);
      const aside = isBadge(node, inner) || (inner.position === "absolute" && parseFloat(inner.width) <= 2);
      const apart = heading || aside || isBlock(node, inner);
      const space = () => piece && (inner.display !== "inline" || node.localName === "br") && (piece.text += " ");
      if (apart) piece = null;
      space();
      gather(node, inner, { heading: kind.heading || heading, aside: kind.aside || aside });
      space();
      if (apart) piece = null;
    }
  };
  gather(control, styleOf(control), { heading: false, aside: false });
  return pieces.map((each) => ({ ...each, text: tidy(each.text) })).filter((each) => each.text);
}

/** Words in one font, side by side and no farther apart than a letter is high, read as one phrase. */
function goesOn(before, piece) {
  const look = ({ style, heading }) => `${fontOf(style)} ${style.fontFamily} ${heading}`;
  if (look(before) !== look(piece) || [before, piece].some(({ aside, text }) => aside || !isWording(text)))
    return false;
  if (before.last.parentElement?.closest("td, th") !== piece.first.parentElement?.closest("td, th")) return false;
  const [one, two] = [before.last, piece.first].map((node) => textRange({ range: [node, node] }).getBoundingClientRect());
  const gap = Math.max(two.left - one.right, one.left - two.right);
  return one.top < two.bottom - 2 && two.top < one.bottom - 2 && gap >= -1 && gap <= parseFloat(piece.style.fontSize);
}

function phrasesOf(control) {
  const phrases = [];
  for (const piece of piecesOf(control)) {
    const before = phrases.at(-1);
    if (before && goesOn(before, piece)) Object.assign(before, { text: `${before.text} ${piece.text}`, last: piece.last });
    else phrases.push(piece);
  }
  return phrases;
}

function titleOf(element, role, name, words) {
  if (element.hasAttribute("aria-label")) return "";
  const source = isToggle(role)
    ? [element, ...labelsOf(element)].find((node) => node.firstElementChild && asLabel(textOf(node)) === name)
    : words && name === words.slice(0, LONGEST_NAME) && element;
  if (!source || !(source.firstElementChild || shadowOf(source)) || writingsIn(source).length < 2) return "";
  const pieces = phrasesOf(source);
  if (pieces.length < 2) return "";
  const wordy = pieces.filter(({ text, aside }) => !aside && isWording(text));
  const size = (piece) => parseFloat(piece.style.fontSize);
  wordy.sort((a, b) => b.heading - a.heading || size(b) - size(a) || b.style.fontWeight - a.style.fontWeight);
  const title = wordy[0]?.text.slice(0, LONGEST_NAME) ?? "";
  return title === name ? "" : title;
}

/** The words of a row's line that a badge follows: "Dune" in "Dune Overdue". */
function beforeBadge(row, name) {
  if (!Array.prototype.some.call(row.children, (child) => child.matches("span, small"))) return "";
  const [first, second] = piecesOf(row);
  return second?.aside && !first.aside && name.startsWith(first.text) ? first.text : "";
}
