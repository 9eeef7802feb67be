// Installs the hooks, and offers the commands that Python calls.

const COMMANDS = {
  report: (options) => (options.thorough ? reportAll(options) : report(options)),
  settle,
  changed,
  changedUnseen,
  sightings,
  stay,
  mayWriteLater,
  untilStale,
  aim,
  throughFrame,
  confirmVisible,
  scroll,
  hold,
  wayOfUpload,
  takesDrop,
  focus,
  selectContent,
  divideText,
  enterPart,
  paste,
  fieldValue,
  setValue,
  choose,
  sliderValue,
  play,
  courseReport,
  drawMarks,
  aimBySight,
  maestroView,
  select,
  unpick,
  arm: () => ({
    since: arm(null),
    canGoBack: Boolean(window.navigation?.canGoBack || (history.length > 1 && document.referrer)),
  }),
  focusedFrame: () => currentView().frames.find((item) => item.node === focusedElement())?.ref,
  drawn: async () => void (await nextFrame(), await nextFrame()),
};

function listenToDocument() {
  guardInput();
  followInput();
  followErrors();
  followGiving();
  watchChanges();
  listenForPerson();
}

takeOver();
followCauses();
followWorkerWrites();
followSocketWrites();
followDrawnTexts();
hookChanges();
followScrollWatchers();
followMedia();
listenToDocument();

// document.open() drops every listener, and a frame's first page takes over its blank one's window.
let listening = false;
let knownDocument = document;
const checkListening = () => (listening = true);

function keepListening() {
  listening = false;
  window.dispatchEvent(new Event(DOCUMENT_ID));
  if (listening && document === knownDocument) return;
  knownDocument = document;
  listen(window, DOCUMENT_ID, checkListening);
  listenToDocument();
  markStale();
}

listen(window, DOCUMENT_ID, checkListening);

Object.defineProperty(window, Symbol.for("surefoot"), {
  value: {
    /** Takes and returns one JSON string, which crosses to Python several times faster than objects do. */
    async call(request) {
      const [command, options] = JSON.parse(request);
      keepListening();
      try {
        return stringify({ value: (await COMMANDS[command](options)) ?? null });
      } catch (error) {
        if (error instanceof Obstacle) return stringify({ obstacle: error.message });
        throw error;
      }
    },
    node: (ref) => findItem(ref)?.node,
    fileInputFor,
    takeSuspects: () => suspects.splice(0),
    adoptClosedRoot,
    adoptListeners,
  },
});
