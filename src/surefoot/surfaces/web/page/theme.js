// Whether the page is light or dark, by the background that most of it lies on.

const DEEPEST_APP_ROOT = 8;
const MOST_ROOT_SIBLINGS = 12;
const pixelsByColour = new Map();

/** Red, green, blue and alpha. A canvas reads every notation of a colour, such as oklch(). */
function pixelOf(colour) {
  if (/^rgba?\(/.test(colour)) return [...colour.match(/[\d.]+/g).slice(0, 3).map(Number), alphaOf(colour)];
  if (!pixelsByColour.has(colour)) {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
    pixelsByColour.set(colour, [red, green, blue, alpha / 255]);
  }
  return pixelsByColour.get(colour);
}

const isDark = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue < 128;

/** Settling does not wait for a colour to fade, so this is the colour that the fade will end on. */
function finalBackground(element) {
  const fade = element.getAnimations().find((each) => each.transitionProperty === "background-color");
  return pixelOf(fade?.effect.getKeyframes().at(-1).backgroundColor ?? styleOf(element).backgroundColor);
}

/** The child that holds the whole app. Sizes decide and not places, so that scrolling changes nothing. */
function appRootIn(parent) {
  const height = Math.max(innerHeight, parent.offsetHeight);
  let child = parent.firstElementChild;
  for (let left = MOST_ROOT_SIBLINGS; child && left--; child = child.nextElementSibling) {
    if (!(child.offsetWidth >= 0.9 * innerWidth && child.offsetHeight >= 0.9 * height)) continue;
    const { dialog, overlay } = hintsOf(child);
    if (!dialog && !overlay && !child.matches('dialog, [role="dialog"]') && isShown(child)) return child;
  }
  return null;
}

function pageTheme() {
  if (window !== window.top || !document.body) return "";
  const layers = [document.documentElement, document.body];
  for (let root; layers.length < DEEPEST_APP_ROOT && (root = appRootIn(layers.at(-1))); ) layers.push(root);
  const background = layers.map(finalBackground).findLast((pixel) => pixel[3] > 0.95);
  // Where the browser or a picture draws the background, the text is taken to stand out from it.
  const dark = background ? isDark(background) : !isDark(pixelOf(styleOf(document.body).color));
  return dark ? "dark" : "light";
}
