// Numbered marks for a person, and watching for their click.

const tell = console.debug.bind(console);

let marksHost = null;
let watchword = "";
let ownInput = false;

function watchPerson(word) {
  watchword = word;
  if (word) guard = null; // or a press at the point that we had aimed at would be taken for ours
  ownInput = false;
}

function drawMarks({ marks }) {
  marksHost?.remove();
  const targets = marks.map(([number, ref]) => [number, findItem(ref)]).filter(([, item]) => item);
  marksHost = null;
  if (!targets.length) return;
  const [[firstNumber, first]] = targets;
  if (firstNumber === 1) first.face.scrollIntoView({ block: "nearest", behavior: "instant" });
  // Outside <body>, so that no reading finds it; a popover, so that it lies above a modal.
  const host = (marksHost = Object.assign(document.createElement("surefoot-marks"), { popover: "manual" }));
  host.style.cssText = "all: initial; position: fixed; left: 0; top: 0; pointer-events: none";
  const root = host.attachShadow({ mode: "closed" });
  const outlines = targets.map(([number]) => {
    const outline = root.appendChild(document.createElement("div"));
    outline.style.cssText = "position: fixed; outline: 3px solid #d6006e; border-radius: 3px";
    const badge = outline.appendChild(Object.assign(document.createElement("div"), { textContent: number }));
    badge.style.cssText =
      "position: absolute; left: -3px; top: -3px; padding: 0 5px; background: #d6006e; color: white; font: bold 14px/20px sans-serif";
    return outline;
  });
  document.documentElement.append(host);
  host.showPopover();
  const follow = () => {
    targets.forEach(([, item], index) => {
      const [left, top, width, height] = boxOf(rectOf(item.face)).map((length) => `${length}px`);
      Object.assign(outlines[index].style, {
        left,
        top,
        width,
        height,
        display: item.face.checkVisibility() ? "" : "none",
      });
    });
    if (host.isConnected) requestFrame(follow);
  };
  follow();
}

function itemClicked(event) {
  const hit = elementAt(event.clientX, event.clientY);
  const point = {
    left: event.clientX,
    right: event.clientX + 1,
    top: event.clientY,
    bottom: event.clientY + 1,
  };
  const candidates = currentView().shown.filter(
    (item) => item.rect && !view.covered.has(item) && item.role !== "frame",
  );
  const smallest = (found) => found.sort((one, other) => areaOf(one.rect) - areaOf(other.rect))[0];
  const label = hit?.closest("label");
  const under = candidates.filter(
    (item) => item.node === label?.control || (overlaps(item.rect, point) && reaches(item, hit)),
  );
  return smallest(under.filter((item) => item.control)) ?? smallest(under);
}

/** Told through the console at the press, because the click may end this document. */
function listenForPerson() {
  listen(window, "pointerdown", (event) => {
    if (!watchword || ownInput || !event.isTrusted || event.button !== 0) return;
    const item = itemClicked(event);
    if (!item) return;
    const groups = groupTable();
    tell(watchword + stringify({ element: wire(item, [], groups.indexOf(item.group)), groups: groups.rows }));
  });
}
