// What an SVG icon depicts when its markup does not say: its ink is compared with a few common figures.

const SAMPLES = 32; // along each side of the icon
const MOST_STROKES = 8;

const turned = (lines) => lines.map((points) => points.map(([x, y]) => [1 - y, x]));
const ring = (x, y, radii, count) =>
  Array.from({ length: count + 1 }, (_, at) => {
    const [angle, radius] = [(2 * Math.PI * at) / count, radii[at % radii.length]];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });

/** Lines are written as "x,y x,y; x,y x,y" in a unit square. `widths` bound the width over the height. */
function figure(name, drawing, widths, solid = false) {
  const points = (line) =>
    line
      .trim()
      .split(" ")
      .map((point) => point.split(",").map(Number));
  const lines = drawing.map ? drawing : drawing.split(";").map(points);
  // Three lines stand apart, as bars or dots do. Fewer touch.
  return { name, lines, widths, solid, pieces: lines.length === 3 ? 3 : 1 };
}

/** A figure that points up, in each of the four directions. */
function pointing(name, drawing, [least, most], solid) {
  let { lines } = figure(name, drawing);
  return ["up", "right", "down", "left"].map((way, at) => {
    if (at) lines = turned(lines);
    return figure(`${name} ${way}`, lines, at % 2 ? [1 / most, 1 / least] : [least, most], solid);
  });
}

const SQUARE = [0.85, 1.18];
const FIGURES = [
  figure("×", "0,0 1,1; 1,0 0,1", SQUARE),
  figure("+", ".5,0 .5,1; 0,.5 1,.5", SQUARE),
  figure("−", "0,.5 1,.5", [4, 40]),
  figure("✓", "0,.55 .34,1 1,0", [1.1, 1.7]),
  figure("menu", "0,0 1,0; 0,.5 1,.5; 0,1 1,1", [0.95, 2]),
  figure("more", "0,.5 0,.5; .5,.5 .5,.5; 1,.5 1,.5", [3, 12]),
  figure("more", ".5,0 .5,0; .5,.5 .5,.5; .5,1 .5,1", [1 / 12, 1 / 3]),
  figure(
    "search",
    [
      ring(0.41, 0.41, [0.41], 16),
      [
        [0.7, 0.7],
        [1, 1],
      ],
    ],
    SQUARE,
  ),
  figure("star", [ring(0.5, 0.55, [0.54, 0.25], 10)], [0.95, 1.15], true),
  ...pointing("chevron", "0,1 .5,0 1,1", [1.35, 2.4]),
  ...pointing("caret", "0,1 .5,0 1,1 0,1", [1.4, 2.2], true),
  ...pointing("arrow", "0,.46 .5,0 1,.46; .5,0 .5,1", [0.65, 1.15]),
];

/** The points of a grid that the icon paints. A turn by CSS is ignored, so that a name outlasts an animation. */
function inkOf(svg, strokes) {
  const step = Math.max(svg.clientWidth, svg.clientHeight) / SAMPLES;
  const pens = strokes.map((stroke) => {
    const { fill, stroke: line } = styleOf(stroke);
    const paints = (color) => color !== "none" && alphaOf(color) > 0;
    const { a, b, c, d, e, f } = stroke.getCTM().inverse();
    return { stroke, fills: paints(fill), draws: paints(line), a, b, c, d, e, f };
  });
  const ink = [];
  for (let x = 0.5; x < SAMPLES; x++) {
    for (let y = 0.5; y < SAMPLES; y++) {
      const isInked = ({ stroke, fills, draws, a, b, c, d, e, f }) => {
        const point = { x: (a * x + c * y) * step + e, y: (b * x + d * y) * step + f };
        return (fills && stroke.isPointInFill(point)) || (draws && stroke.isPointInStroke(point));
      };
      if (pens.some(isInked)) ink.push([x, y]);
    }
  }
  return ink;
}

/** How many patches of ink do not touch one another. */
function piecesIn(ink) {
  const keyOf = (x, y) => x * 2 * SAMPLES + y;
  const left = new Set(ink.map(([x, y]) => keyOf(x, y)));
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => keyOf(x, y)));
  let pieces = 0;
  for (const first of left) {
    pieces++;
    for (const patch = [first]; patch.length; ) {
      const key = patch.pop();
      patch.push(...around.map((step) => key + step).filter((other) => left.delete(other)));
    }
  }
  return pieces;
}

function distanceToSegment([x, y], [[x1, y1], [x2, y2]]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
}

const isEnclosed = ([x, y], segments) =>
  segments.filter(([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1))
    .length % 2;

/** How far the ink strays from the figure, or the figure from the ink, as a share of what is allowed. */
function misfit(ink, { left, top, width, height, pieces }, { lines, widths, solid, pieces: wanted }) {
  if (width / height < widths[0] || width / height > widths[1] || pieces !== wanted) return Infinity;
  const size = Math.max(width, height);
  const inset = Math.min(0.06 * size, width / 2, height / 2); // half of a stroke
  const placed = ([x, y]) => [left + inset + x * (width - 2 * inset), top + inset + y * (height - 2 * inset)];
  const segments = lines.flatMap((line) => line.slice(1).map((end, at) => [placed(line[at]), placed(end)]));
  const stray = (point) =>
    solid && isEnclosed(point, segments)
      ? 0
      : Math.min(...segments.map((each) => distanceToSegment(point, each)));
  const along = segments.flatMap(([[x1, y1], [x2, y2]]) =>
    [0, 0.25, 0.5, 0.75, 1].map((share) => [x1 + share * (x2 - x1), y1 + share * (y2 - y1)]),
  );
  const gap = ([x, y]) => Math.min(...ink.map((point) => Math.hypot(point[0] - x, point[1] - y)));
  const [mostStray, mostGap] = [(pieces > 1 ? 0.12 : 0.15) * size, 0.09 * size];
  if (ink.some((point) => stray(point) > mostStray)) return Infinity;
  return Math.max(Math.max(...ink.map(stray)) / mostStray, Math.max(...along.map(gap)) / mostGap);
}

/** A wheel with a hole, whose rim rises and falls six or eight times. */
function isCog(ink, { left, top, width, height }) {
  const polar = ink.map(([x, y]) => [x - left - width / 2, y - top - height / 2]);
  const rim = Array(48).fill(0);
  for (const [x, y] of polar) {
    const at = Math.round((Math.atan2(y, x) / (2 * Math.PI) + 1) * rim.length) % rim.length;
    rim[at] = Math.max(rim[at], (2 * Math.hypot(x, y)) / Math.max(width, height));
  }
  const wave = (teeth) => {
    const sum = (part) =>
      rim.reduce((all, radius, at) => all + radius * part((2 * Math.PI * teeth * at) / rim.length), 0);
    return (2 * Math.hypot(sum(Math.cos), sum(Math.sin))) / rim.length;
  };
  const isRound =
    Math.min(...rim) > 0.55 && Math.max(...rim) < 1.1 && [1, 3, 4].every((teeth) => wave(teeth) < 0.03);
  const hasHub = polar.some((point) => Math.hypot(...point) < 0.27 * width);
  const hasHole = polar.every((point) => Math.hypot(...point) > 0.04 * width);
  return isRound && hasHub && hasHole && Math.max(wave(6), wave(8)) > 0.05;
}

const figuresByMarkup = new Map();

function figureOf(svg) {
  const markup = svg.innerHTML;
  if (figuresByMarkup.has(markup)) return figuresByMarkup.get(markup);
  const strokes = Array.from(svg.querySelectorAll("*")).filter(
    (node) =>
      node instanceof SVGGeometryElement &&
      !node.closest("defs, clipPath, mask") &&
      node.checkVisibility() &&
      node.getCTM(),
  );
  if (!svg.clientWidth || strokes.length > MOST_STROKES) return "";
  const ink = inkOf(svg, strokes);
  const [xs, ys] = [0, 1].map((axis) => ink.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
  const box = {
    left,
    top,
    width: Math.max(...xs) + 0.5 - left,
    height: Math.max(...ys) + 0.5 - top,
    pieces: piecesIn(ink),
  };
  const fits = ink.length ? FIGURES.map((each) => [misfit(ink, box, each), each.name]) : [];
  const name =
    fits.filter(([share]) => share <= 1).sort((a, b) => a[0] - b[0])[0]?.[1] ??
    (ink.length && isCog(ink, box) ? "settings" : "");
  if (figuresByMarkup.size > 2000) figuresByMarkup.clear();
  figuresByMarkup.set(markup, name);
  return name;
}
