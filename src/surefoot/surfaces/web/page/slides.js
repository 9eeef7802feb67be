// The slides of a carousel that are out of sight, and the arrow that turns to them.

const ARROWS = 'button, a, [role="button"], [class*="next" i], [class*="prev" i]';

/** One of several alike that are called slides, or that lie in a track too wide for its window. */
function isSlide(node) {
  const track = node?.parentElement;
  const isAlike = (other) => other?.localName === node.localName && other.classList[0] === node.classList[0];
  if (!track?.parentElement || ![node.previousElementSibling, node.nextElementSibling].some(isAlike))
    return false;
  const isCalledSo = /carousel|slide/i.test(
    `${attribute(node, "class")} ${attribute(node, "aria-roledescription")}`,
  );
  const isInTrack = () => track.style.transform && track.scrollWidth > 1.5 * track.parentElement.clientWidth;
  // A wizard may slide too, and its pages are not there to be leafed through.
  return Boolean(isCalledSo || isInTrack()) && !node.closest("form") && !track.querySelector(FIELDS);
}

function slideAround(element) {
  for (let node = element, levels = 5; node && levels--; node = parentOf(node))
    if (isSlide(node)) return node;
  return null;
}

/** The carousel whose slide or track this is. */
function carouselOf(element) {
  const carousel = [element, element.firstElementChild].find(isSlide)?.parentElement.parentElement;
  return carousel === document.body ? null : carousel;
}

function arrowTo(slide) {
  const track = parentOf(slide);
  const hasPassed = slide.checkVisibility() && rectOf(slide).right <= rectOf(parentOf(track)).left + 1;
  const way = hasPassed ? /prev|left/i : /next|right/i;
  const turns = (arrow) =>
    !(holds(track, arrow) && slideAround(arrow)) &&
    !holds(arrow, track) &&
    arrow.checkVisibility() &&
    !arrow.matches('a[href]:not([href^="#"])') &&
    (!hasWords(arrow.textContent) || holds(parentOf(track), arrow)) &&
    way.test(`${attribute(arrow, "class")} ${ariaName(arrow)} ${iconName(arrow)} ${arrow.textContent}`);
  for (
    let node = parentOf(track), levels = 3;
    node && node !== document.body && levels--;
    node = parentOf(node)
  ) {
    const arrow = Array.from(node.querySelectorAll(ARROWS)).find(turns);
    if (arrow) return arrow;
  }
  return null;
}

/** Whether it is the arrow of a carousel that fills a slide only when that is shown. */
function turnsToEmptySlide(button) {
  if (!/next|right/i.test(`${button.ariaLabel} ${button.classList[button.classList.length - 1]}`)) return false;
  const isEmptySlide = (node) => !node.firstElementChild && !node.textContent && isSlide(node);
  for (let node = button.parentElement, levels = 3; node && levels--; node = node.parentElement) {
    const beside = node.childElementCount < 30 ? Array.from(node.children) : [];
    const slide = beside.flatMap((child) => [child, child.firstElementChild, child.lastElementChild]).filter(Boolean).find(isEmptySlide);
    if (slide) return !slide.checkVisibility() && arrowTo(slide) === button;
  }
  return false;
}

/** What `revealOf` gives for something in a slide, or null. */
function revealOfSlide(element) {
  const slide = slideAround(element);
  return slide && { slide: true, opener: memo("arrows", slide, () => arrowTo(slide)) };
}

/** Resolves when the name comes into view, or when nothing is left that could bring it. */
async function untilShown(name, ms) {
  const giveUp = now() + ms;
  const mayTurn = () =>
    document.getAnimations().length || Array.from(pending).some(({ kind }) => kind === "timer");
  while (now() < giveUp && !sightingsOf(name).length && mayTurn()) await sleep(50);
}
