// The app's picture, with a transparent button over each thing on it.

const [spots, tip] = [byId("spots"), byId("tip")];
const spotOf = new WeakMap();
const mode = () => document.querySelector("[name=mode]:checked").value;
let knownOffers = new Map();
let pointedAt = null;

function offersFor(button) {
  const given = { ref: spotOf.get(button).ref, mode: mode() };
  const key = JSON.stringify(given);
  const withSource = (reply) => (reply.value ?? []).map((each) => ({ ...each, given: { ...given, step: each.step } }));
  if (!knownOffers.has(key)) knownOffers.set(key, post("offers", given).then(withSource));
  return knownOffers.get(key);
}

async function showTip(button) {
  pointedAt = button;
  tip.hidden = !button;
  if (!button) return;
  const { role, name } = spotOf.get(button);
  const paint = (step) => {
    tip.replaceChildren(make("span", {}, `${role} `), make("bdi", {}, name), make("code", {}, step));
    placeBeside(tip, button);
  };
  paint(" ");
  const [first] = await offersFor(button);
  if (pointedAt === button) paint(first?.step ?? "There is no step for this.");
}

async function take(button, offer, firstKey) {
  const [{ name }, { given }] = [spotOf.get(button), offer];
  if (offer.asks === "choice") return offerAll(button, 1);
  if (!offer.asks) return command("point", given);
  const typing = ["Type", "Type and press Enter"];
  const [title, buttons, hint] = {
    text: [`Type into ${name || "the field"}`, typing, "This replaces what it holds. {name} stands for an input or a kept value."],
    password: [`Type into ${name || "the field"}`, typing, "It becomes an input. The file holds only its name."],
    file: ["The path of the file to upload", ["Upload"], "It becomes an input of the suite."],
    name: ["Keep this value under the name", ["Keep"], "Later steps can write that name in braces."],
  }[offer.asks];
  const type = offer.asks === "password" ? "password" : "text";
  const answer = await ask(title, buttons, { value: firstKey ?? offer.value, isBegun: firstKey, hint, type, anchor: button });
  if (answer) command("point", { ...given, text: answer.text, enter: answer.button === typing[1] });
}

async function takeFirst(button, firstKey) {
  if (isBusy()) return;
  const [first] = Array.from(await whileBusy(offersFor(button)));
  showTip(null);
  if (first) take(button, first, firstKey);
}

async function offerAll(button, from = 0) {
  const offers = isBusy() ? [] : (await offersFor(button)).slice(from);
  showTip(null);
  if (offers.length) offerMenu(button, offers.map((each) => [each.step, () => take(button, each)]), "button.words");
}

function makeSpot(spot) {
  const button = make(spot.box ? "button.spot" : "button", { tabIndex: -1 }, spot.box ? "" : spot.name || spot.role);
  button.setAttribute("aria-label", `${spot.role} ${spot.name}`);
  button.setAttribute("aria-describedby", "tip");
  button.onclick = () => takeFirst(button);
  button.onpointerenter = () => showTip(button);
  button.onpointerleave = button.onblur = () => pointedAt === button && showTip(null);
  button.onfocus = () => {
    for (const each of spots.children) each.tabIndex = each === button ? 0 : -1;
    if (button.matches(":focus-visible")) showTip(button);
  };
  button.oncontextmenu = (event) => {
    event.preventDefault();
    offerAll(button);
  };
  return button;
}

// A button lasts as long as its control does, so that it keeps the focus and the pointer.
function paintSpots() {
  const hadFocus = spots.contains(document.activeElement);
  const old = new Map([...spots.children].map((each) => [spotOf.get(each).ref, each]));
  const refs = new Set(state.view.spots.map((each) => each.ref));
  for (const [ref, button] of old) if (!refs.has(ref)) button.remove();
  state.view.spots.forEach((spot, at) => {
    const button = old.get(spot.ref) ?? makeSpot(spot);
    spotOf.set(button, spot);
    if (spots.children[at] !== button) spots.insertBefore(button, spots.children[at] ?? null);
    if (!spot.box) return;
    const [left, top, width, height] = spot.box.map((share) => `${100 * share}%`);
    // The smaller of two lies on top, and a control over a text of its own size.
    const zIndex = Math.round(1e6 / (1 + 1e3 * spot.box[2] * spot.box[3] * (spot.isControl ? 0.5 : 1)));
    Object.assign(button.style, { left, top, width, height, zIndex });
  });
  const entry = spots.querySelector("[tabindex='0']") ?? spots.firstChild;
  if (entry) entry.tabIndex = 0;
  if (hadFocus && !spots.contains(document.activeElement)) entry?.focus();
  knownOffers = new Map();
  showTip(pointedAt?.isConnected ? pointedAt : null);
}

whenChanged(
  () => [state.view, state.view.isOpen || state.isBusy],
  () => {
    const { picture, title, url, isOpen } = state.view;
    byId("title").textContent = title;
    byId("url").textContent = url;
    byId("frame").hidden = !(picture && (isOpen || state.isBusy));
    byId("closed").hidden = !byId("frame").hidden;
    byId("closed").textContent = state.isBusy || isOpen ? "Opening the app…" : "The app is not open. Restart opens it.";
    if (picture && !byId("picture").src.endsWith(`?${picture}`)) byId("picture").src = `picture.png?${picture}`;
    paintSpots();
  },
);

function scrollAt(direction, { x, y }) {
  const { left, top, width, height } = spots.getBoundingClientRect();
  command("scroll", { direction, x: (x - left) / width, y: (y - top) / height });
}

byId("picture").onload = ({ target }) => {
  byId("frame").style.setProperty("--ratio", target.naturalWidth / target.naturalHeight);
  byId("frame").style.setProperty("--width", `${target.naturalWidth}px`);
};
byId("modes").onchange = () => showTip(pointedAt);
for (const direction of ["up", "down"]) byId(direction).onclick = () => command("scroll", { direction });
byId("frame").onwheel = ({ deltaY, ctrlKey, x, y }) => {
  if (Math.abs(deltaY) > 2 && !ctrlKey) scrollAt(deltaY > 0 ? "down" : "up", { x, y });
};

spots.onkeydown = (event) => {
  const direction = { PageDown: "down", PageUp: "up" }[event.key];
  const isMenuKey = event.key === "Enter" && event.shiftKey;
  if (direction || isMenuKey) event.preventDefault();
  if (direction) scrollAt(direction, event.target.getBoundingClientRect());
  else if (isMenuKey) offerAll(event.target);
  else rove(event, [...spots.children]);
};

// Typing over a field types into it.
addEventListener("keydown", (event) => {
  const isText = [...event.key].length === 1 && event.key !== " " && !(event.ctrlKey || event.metaKey || event.altKey);
  const isFree = !event.target.closest("input:not([type=radio]), select, dialog") && mode() === "act";
  if (isText && isFree && pointedAt && spotOf.get(pointedAt).takesText) {
    event.preventDefault();
    takeFirst(pointedAt, event.key);
  }
});
