// A list that loads more rows as it is scrolled is brought to its end before anything is called absent.

const MOST_LOADS = 20;
const LONGEST_LOADING = 5000; // ms

const probed = new WeakMap(); // for each scroller, its content when it was last tried and whether that was all
let watchesScrolling = LATE; // only a page that hears of scrolling can load anything for it

function followScrollWatchers() {
  hook(window.IntersectionObserver?.prototype, "observe", (original, self, args) => {
    watchesScrolling = true;
    return Reflect.apply(original, self, args);
  });
}

const isWatched = (scroller) => watchesScrolling || scroller.onscroll || window.onscroll || document.onscroll;

const extentOf = (scroller) => `${scroller.scrollHeight} ${scroller.textContent.length}`;

function scrollers() {
  currentView();
  return openPanes()
    .filter(({ states }) => states.some((state) => /^more_(above|below)/.test(state)) && !states.includes("virtual"))
    .map(({ node }) => node)
    .filter((node) => isWatched(node) && node.textContent.trim()); // A grid's own scrollbar is an empty pane.
}

const rowTexts = () =>
  currentView()
    .shown.filter((item) => item.group?.kind === "row" && !item.control && !item.states.includes("ticking"))
    .map((item) => item.name);

const answersScrolling = (since) =>
  isAtWork(since) ||
  Array.from(pending).some(({ cause, ms }) => cause.at >= since && !cause.repeats && ms <= SHORT_TIMER) ||
  currentView().spinning;

/** False if what the scrolling began was not over in time. */
async function scrollAndWait(scroller, top, giveUp) {
  const since = now();
  scroller.scrollTo({ top, behavior: "instant" });
  await nextFrame();
  // On a busy machine a frame may come late. Our own observer is told in the same turn as the page's are.
  let probe;
  const told = new Promise((resolve) => (probe = new IntersectionObserver(resolve)).observe(scroller));
  await Promise.race([told, sleep(document.hidden ? 0 : giveUp - now())]);
  probe.disconnect();
  await nextFrame();
  while (now() < giveUp && answersScrolling(since)) await sleep(25);
  return now() < giveUp;
}

/** Whether the list came to an end and keeps its rows. The scroller is left on the rows that it showed. */
async function loadToEnd(scroller, giveUp, { upward }) {
  const [top, first] = [scroller.scrollTop, scroller.scrollHeight];
  // A reversed column is scrolled from its foot, so its position is negative and holds as rows come above.
  const isReversed = styleOf(scroller).flexDirection === "column-reverse";
  if (upward ? top <= 1 && !isReversed : !hasMoreBelow(scroller)) return true;
  let hasEnded = false;
  for (let loads = 0; loads < MOST_LOADS && !hasEnded; loads++) {
    const height = scroller.scrollHeight;
    if (!(await scrollAndWait(scroller, upward ? -height : height, giveUp))) break;
    hasEnded = scroller.scrollHeight <= height;
    // An observer of the list's end must see it leave the view, or it is not told when it comes back.
    if (!hasEnded) await scrollAndWait(scroller, scroller.scrollTop, giveUp);
  }
  const atEnd = rowTexts();
  await scrollAndWait(scroller, top + (upward && !isReversed ? scroller.scrollHeight - first : 0), now() + TOAST_TIMER);
  const kept = new Set(rowTexts());
  return hasEnded && atEnd.every((text) => kept.has(text));
}

/** A thorough reading. `cap` is how long lists may take to be loaded and read, in milliseconds. */
async function reportAll({ cap = 0, ...reading }) {
  const [giveUp, lastLoad] = [now() + cap, now() + Math.min(cap, LONGEST_LOADING)];
  let isWhole = true;
  // A page that is loading already is reported as such.
  for (const scroller of currentView().spinning ? [] : scrollers()) {
    if (probed.get(scroller)?.extent !== extentOf(scroller)) {
      // A chat or a log opens at its end, and loads what came earlier.
      const hasEnded =
        (await loadToEnd(scroller, lastLoad, { upward: true })) && (await loadToEnd(scroller, lastLoad, {}));
      probed.set(scroller, { extent: extentOf(scroller), hasEnded });
    }
    isWhole &&= probed.get(scroller).hasEnded;
  }
  const swept = !currentView().spinning && openPanes().some(isVirtual);
  if (swept) await sweepLists(giveUp);
  const reply = report({ ...reading, swept });
  if (swept) markStale();
  if (!isWhole) reply.gaps.push("virtual_rows");
  return reply;
}
