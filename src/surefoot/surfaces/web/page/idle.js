// Timers that an action begins and that come to nothing, such as the one that clears a ripple. A step that is
// in a hurry goes on without those that its recording lists, and those that this page has shown to be idle.

const SHORTEST_IDLE = 40; // ms
const IDLE_RUNS_TO_TRUST = 2;
const MOST_NOTED = 100;

const timersRun = new Set(); // since the last lull
const idleRuns = new Map(); // by a timer's origin; minus infinity once it has done something
let longestRun = { since: 0, ms: 0 }; // of the timers that one action began

const isLongTimer = (work) => work.kind === "timer" && work.ms >= SHORTEST_IDLE;

/**
 * Tells one of a click's timers from another by the code that set it. The same code may have nothing to do on
 * a clean form and save an edited one, so those count apart.
 */
function originOf(work) {
  if (!isLongTimer(work) || !work.cause.clicking || work.cause.repeats) return null;
  const code = new Error("origin").stack + work.cause.chain.join();
  return `${work.ms} ${latest.edit > lastWritten} ${hashOf(code)}`;
}

function noteTimerRun(work) {
  if (!isLongTimer(work) || work.cause.at < actedAt) return;
  if (timersRun.size < MOST_NOTED) timersRun.add(work);
  if (work.cause.repeats) return;
  longestRun = { since: actedAt, ms: Math.max(work.ms, longestTimerRun()) };
}

const longestTimerRun = () => (longestRun.since === actedAt ? longestRun.ms : 0);

/**
 * A lull is a time when only timers are out. Those that run between two alike lulls did nothing, unless
 * something happens later: one timer may only set the next.
 */
function watchLulls(since) {
  const [idle, needed] = [[], []];
  let last = null;
  return {
    note() {
      const lull = { view: currentView(), url: location.href, requests: latest.requests };
      const same =
        last?.url === lull.url && last.requests === lull.requests && !differing(last.view, lull.view).size;
      if (same) idle.push(...timersRun);
      else needed.push(...idle.splice(0), ...Array.from(timersRun).filter((work) => last || !work.cause.repeats));
      timersRun.clear();
      last = lull;
    },
    /** Learns from what was seen, and gives the lengths of the idle timers. */
    finish() {
      if (last) this.note();
      const origins = (works) => new Set(works.map((work) => work.origin).filter(Boolean));
      for (const origin of origins([...needed, ...timersRun])) idleRuns.set(origin, -Infinity);
      // A click that changed nothing at all says little of what its timers do after one that does.
      if (lastCausedChange >= since)
        for (const origin of origins(idle)) idleRuns.set(origin, (idleRuns.get(origin) ?? 0) + 1);
      const lengths = idle.map(({ ms }) => ms).filter((ms) => !needed.some((work) => work.ms === ms));
      return Array.from(new Set(lengths)).filter(Number.isInteger);
    },
  };
}

/** Whether to go on without this timer. What it leads to is then marked too, through its cause. */
function spare(work, lengths, since) {
  const isIdle = lengths && (lengths.includes(work.ms) || idleRuns.get(work.origin) >= IDLE_RUNS_TO_TRUST);
  if (!isIdle || lastCausedChange < since || showsBusy()) return false;
  if (!work.cause.repeats) work.cause = { ...work.cause, spared: { origin: work.origin } };
  return true;
}

/** A timer that sends a request after all is never spared again. */
const distrustTimer = ({ spared }) => spared && idleRuns.set(spared.origin, -Infinity);

const sparedWork = () => Array.from(pending).filter(({ cause: { spared, repeats } }) => spared && !repeats);

/** A step that spares nothing also waits for what earlier ones spared, so that no verdict comes before it. */
function adoptSpared(since) {
  for (const work of sparedWork()) work.cause = { ...work.cause, at: since, spared: null };
}
