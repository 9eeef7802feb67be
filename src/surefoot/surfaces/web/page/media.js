// Video and sound, whether in the page or played by a script alone.

const played = new Set();

function addMedia(element, context) {
  items.push(newItem(refOf(element), "media", "", element, context));
}

function followMedia() {
  hook(HTMLMediaElement.prototype, "play", (original, media, args) => {
    if (!media.isConnected) played.add(media);
    return Reflect.apply(original, media, args);
  });
}

function allMedia() {
  for (const media of played) if (media.isConnected || media.paused) played.delete(media);
  const inPage = view.apart.filter((item) => item.role === "media").map((item) => item.node);
  return [...inPage, ...played].filter(
    (media) => media.currentSrc || media.srcObject || media.querySelector("source") || media.src,
  );
}

function isDecorative(media) {
  if (media.loop || media.srcObject) return true;
  if (media.localName === "audio") {
    // A sound with no player that nothing has started is an effect kept in store.
    return (
      media.paused &&
      !media.ended &&
      !media.autoplay &&
      !media.currentTime &&
      !(media.controls && isShown(media))
    );
  }
  if (!isShown(media) || isSpeck(rectOf(media))) return true;
  const background =
    media.getAttribute("aria-hidden") === "true" ||
    Number(styleOf(media).zIndex) < 0 ||
    /background|hero|\bbg\b/i.test(`${media.className} ${media.id}`);
  return background && media.muted && !media.controls;
}

function mediaName(media) {
  const source = media.currentSrc || media.src;
  const file = /^(blob|data):|^$/.test(source) ? "" : new URL(source).pathname.split("/").pop();
  return ariaName(media) || tidy(media.title) || file || media.localName;
}

function describeMedia() {
  return allMedia().map((media) => [
    refOf(media),
    mediaName(media),
    media.currentTime,
    Number.isFinite(media.duration) ? media.duration : null,
    !media.paused && !media.ended,
    media.ended,
    isDecorative(media),
  ]);
}

async function play({ ref, rate }) {
  currentView();
  const media = allMedia().find((one) => refOf(one) === ref);
  if (!media) throw new Obstacle("it is no longer on the page");
  if (rate) media.playbackRate = Math.min(16, Math.max(0.0625, rate));
  if (!media.paused) return;
  const started = media.play().catch((error) => {
    // The autoplay policy always lets a muted player start. Any other failure shows as a stall.
    if (error.name !== "NotAllowedError") return;
    media.muted = true;
    return media.play().catch(() => {});
  });
  await Promise.race([started, sleep(1000)]);
}
