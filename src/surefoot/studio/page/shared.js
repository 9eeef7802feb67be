// The state that the server sends, the commands that go back, and the dialogs. Text is never parsed as HTML.

const byId = (id) => document.getElementById(id);
const painters = [];
let state = { revision: -1, isBusy: true };
let awaited = 0; // The revision that shows what came of the last command.

function make(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), { className: classes.join(" ") }, properties);
  element.append(...children.filter(Boolean));
  return element;
}

const isBusy = () => state.isBusy || state.revision < awaited;
function showBusy() {
  document.body.setAttribute("aria-busy", isBusy());
  document.getElementById("stop").setAttribute("aria-disabled", !isBusy());
}

async function post(name, given = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(name, { method: "POST", headers, body: JSON.stringify(given) })).json();
}

async function whileBusy(request) {
  awaited = Infinity;
  showBusy();
  const reply = await request.catch(() => ({ error: true }));
  awaited = reply.revision ?? 0;
  showBusy();
  return reply;
}

// Resolves to whether it was carried out. One that comes during another is dropped if it rests on the screen or
// on the steps, which are about to change, and otherwise waits for its turn.
async function command(name, given) {
  const canWait = ["save", "rename", "add_test", "open", "pick"].includes(name);
  while (canWait && isBusy()) await new Promise((resolve) => setTimeout(resolve, 50));
  if (isBusy()) return false;
  const reply = await whileBusy(post(name, given));
  return !reply.error && reply.value !== false;
}

// `paint` is called whenever the part of the state that `pick` gives has changed.
function whenChanged(pick, paint) {
  let last;
  painters.push(() => {
    const now = JSON.stringify(pick());
    if (now !== last) paint();
    last = now;
  });
}

async function follow() {
  try {
    for (;;) {
      state = await post("state", { since: state.revision });
      showBusy();
      for (const paint of painters) paint();
    }
  } catch (error) {
    byId("trouble").textContent = "Studio does not answer. If it has ended, start it again and open its new address.";
    if (!(error instanceof TypeError)) throw error;
  }
}

function placeBeside(popup, anchor) {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const below = bottom + 6 + popup.offsetHeight < innerHeight;
  popup.style.left = `${Math.max(8, Math.min(left, innerWidth - popup.offsetWidth - 8))}px`;
  popup.style.top = `${Math.max(8, below ? bottom + 6 : top - popup.offsetHeight - 6)}px`;
}

function opened(dialog, anchor) {
  dialog.returnValue = "";
  dialog.style.cssText = "";
  dialog.classList.toggle("beside", Boolean(anchor));
  dialog.setAttribute("closedby", "any");
  dialog.showModal();
  anchor?.classList.add("held");
  if (anchor) placeBeside(dialog, anchor);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      anchor?.classList.remove("held");
      resolve(dialog.returnValue);
    };
  });
}

// Each item is a label and what it does.
async function offerMenu(anchor, items, kind = "button") {
  const menu = byId("menu");
  menu.replaceChildren(...items.map(([label], at) => make(kind, { onclick: () => menu.close(`${at}`) }, label)));
  const chosen = await opened(menu, anchor);
  if (chosen) items[chosen][1]();
}

// Resolves to the text and the button that was pressed, or to nothing if it was cancelled.
async function ask(title, buttons, { value = "", hint = "", type = "text", choices = [], anchor, isBegun } = {}) {
  const [dialog, field] = [byId("asking"), byId("answer")];
  byId("asking-title").textContent = title;
  byId("asking-hint").textContent = hint;
  byId("answers").replaceChildren(...choices.map((each) => make("option", { value: each })));
  byId("asking-buttons").replaceChildren(
    ...buttons.map((label, at) => make(at ? "button" : "button.primary", { value: label }, label)),
    make("button", { value: "" }, "Cancel"),
  );
  Object.assign(field, { type, value });
  const closing = opened(dialog, anchor);
  if (isBegun) field.setSelectionRange(value.length, value.length);
  else field.select();
  const button = await closing;
  const text = field.value;
  field.value = "";
  return button ? { text, button } : null;
}

// Moves the focus through `items` for an arrow key, Home or End.
function rove(event, items) {
  const at = items.indexOf(document.activeElement);
  const to = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || !items.length) return;
  event.preventDefault();
  items.at(to % items.length).focus();
}

byId("menu").onkeydown = (event) => rove(event, [...byId("menu").children]);
byId("allow").onclick = () => post("answer", { yes: true });
byId("deny").onclick = byId("consent").oncancel = () => post("answer", { yes: false });

whenChanged(
  () => state.question,
  () => {
    byId("question").textContent = state.question;
    byId("consent")[state.question ? "showModal" : "close"]();
  },
);
