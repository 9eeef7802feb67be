// Timers that an action begins and that come to nothing, such as the one that clears a ripple. A recording
// keeps their lengths, so that its replay can go on to the next step without waiting for them.

const SHORTEST_IDLE = 40; // ms

const timersRun = new Map(); // by length, whether it repeats; since the last lull
const spared = new Set(); // timers that are still out, and that no step has waited for
let longestRun = { since: 0, ms: 0 }; // of the timers that one action began

const isLongTimer = (work) => work.kind === "timer" && work.ms >= SHORTEST_IDLE;

function noteTimerRun(work) {
  if (!isLongTimer(work) || work.cause.at < actedAt) return;
  if (timersRun.size < 100) timersRun.set(work.ms, work.cause.repeats);
  if (work.cause.repeats) return;
  longestRun = { since: actedAt, ms: Math.max(work.ms, longestTimerRun()) };
}

const longestTimerRun = () => (longestRun.since === actedAt ? longestRun.ms : 0);

/** A lull is a time when only timers are out. Those that run between two alike lulls did nothing. */
function watchLulls() {
  const [idle, needed] = [new Set(), new Set()];
  let last = null;
  return {
    note() {
      const lull = { view: currentView(), url: location.href, requests: latest.requests };
      const same =
        last?.url === lull.url && last.requests === lull.requests && !differing(last.view, lull.view).size;
      for (const [ms, repeats] of timersRun) if (last || !repeats) (same ? idle : needed).add(ms);
      timersRun.clear();
      last = lull;
    },
    idle() {
      if (last) this.note();
      return Array.from(idle).filter((ms) => Number.isInteger(ms) && !needed.has(ms));
    },
  };
}

function spare(work, lengths, since) {
  if (!lengths?.includes(work.ms) || lastCausedChange < since || showsBusy()) return false;
  if (!work.cause.repeats) spared.add(work);
  return true;
}

/** A step that spares nothing also waits for what earlier ones spared, so that no verdict comes before it. */
function adoptSpared(since) {
  for (const work of spared) work.cause = { ...work.cause, at: since };
  spared.clear();
}
