// A toast is the app's answer even when it expires before we have finished waiting, or judging.

const TOAST_LOOK = 500; // milliseconds between looks, in a long wait
const MOST_TOASTS = 5;

let witnessed = new Map(); // by ref: the messages that the last settling found in plain sight

function plainMessages() {
  const isFresh = (item) => delivered.byRef.get(item.ref)?.item.name !== item.name;
  return currentView()
    .shown.filter((item) => item.role === "status" && isFresh(item) && !LOADING_WORDS.test(item.name))
    .slice(0, MOST_TOASTS)
    .filter(isInPlainSight)
    .map((item) => [item.ref, { item, words: item.node.textContent }]);
}

/** One that is seen only once may have been taken back, so it is kept only if it is seen twice. */
function watchToasts() {
  let lookedAt = now();
  let last = new Map();
  witnessed = new Map();
  return {
    note() {
      if (now() - lookedAt < TOAST_LOOK) return;
      const seen = new Map(plainMessages());
      for (const [ref, message] of seen) if (last.has(ref)) witnessed.set(ref, message);
      [last, lookedAt] = [seen, now()];
    },
    /** Those that have expired. */
    finish() {
      const expired = Array.from(witnessed.values(), ({ item }) => item).filter(wasWitnessed);
      for (const [ref, message] of plainMessages()) witnessed.set(ref, message);
      return expired;
    },
  };
}

/** Not if other words have taken its place. */
function wasWitnessed({ ref, name }) {
  const { item, words } = witnessed.get(ref) ?? {};
  return item?.name === name && (!item.node.isConnected || [words, ""].includes(item.node.textContent));
}
