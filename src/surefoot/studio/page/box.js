// The instruction box: its completions, its reading, and running it.

const [box, completions] = [byId("box"), byId("completions")];
const BEGINNINGS = [
  ...["click ", "type ", "select ", "tick ", "untick ", "expect ", "press ", "go to ", "go back", "reload"],
  ...["remember ", "wait until ", "hover over ", "double-click ", "right-click ", "drag ", "clear ", "sign in"],
  ...["scroll to ", "upload ", "append ", "replace ", "accept the dialog", "dismiss the dialog"],
];
const MOST_COMPLETIONS = 8;
let editing = null; // The row whose words are in the box.
let shownGuess = null; // The words for which Enter has shown a guess, so that the next Enter runs them.
let readingTimer = 0;

// Where the words that would be replaced begin, and what could stand there.
function completionsFor(typed) {
  const within = (names, part) => {
    const place = (each) => each.toLowerCase().indexOf(part.toLowerCase());
    return names.filter((each) => place(each) >= 0).sort((one, other) => place(one) - place(other) || one.length - other.length);
  };
  const closed = typed.replace(/"[^"]*"|“[^”]*”/g, (each) => "_".repeat(each.length));
  const [value, quoted, word] = [/\{(\w*)$/.exec(closed), /["“](.*)$/.exec(closed), /(?<=\s)[^\s_]{2,}$/.exec(closed)];
  if (value) return [value.index, within(state.values, value[1]).map((each) => `{${each}}`)];
  if (quoted) return [quoted.index, within(state.view.names, quoted[1])];
  const whole = [...BEGINNINGS, ...state.flows].filter((each) => each.startsWith(typed) && each !== typed);
  if (typed && whole.length) return [0, whole];
  const begun = (each) => each.slice(1).toLowerCase().startsWith(word[0].toLowerCase());
  return [word?.index, word ? state.view.names.filter(begun) : []];
}

function showCompletions([start, found] = [0, []]) {
  const items = found.slice(0, MOST_COMPLETIONS).map((text, at) => {
    const item = make("li.words", { id: `completion-${at}`, role: "option" }, text);
    item.onmousedown = (event) => event.preventDefault();
    item.onclick = () => {
      const hasClosingMark = /["”}]$/.test(text) && /["”}]/.test(box.value[box.selectionStart] ?? "");
      box.setRangeText(text, start, box.selectionStart + hasClosingMark, "end");
      showCompletions();
      read();
    };
    return item;
  });
  completions.replaceChildren(...items);
  completions.hidden = !items.length;
  box.setAttribute("aria-expanded", !completions.hidden);
  box.removeAttribute("aria-activedescendant");
}

function showReading({ reading = [], message = "" } = {}) {
  const hint = editing ? "Enter changes the step, and Escape leaves it." : "Press / to come here. A quotation mark brings up the names on the screen, and a brace the inputs.";
  const steps = reading.map((each) => make("code", {}, each));
  byId("reading").replaceChildren(steps.length ? "Reads as " : "", ...steps, message || (steps.length ? "" : hint));
}

async function read(inFull = false) {
  const text = box.value;
  clearTimeout(readingTimer);
  const reply = text.trim() ? await post("read", { text, in_full: inFull }) : { value: {} };
  if (text !== box.value) return null;
  showReading(reply.value ?? { message: reply.error });
  return reply.value;
}

function fillBox(text, row = null) {
  [box.value, editing, shownGuess] = [text, row, null];
  byId("go").textContent = row ? "Change" : "Run and add";
  byId("add").hidden = Boolean(row);
  showCompletions();
  paintRows();
  read();
  box.focus();
}

async function submit(name) {
  const [text, row] = [box.value, editing];
  showCompletions();
  if (!text.trim() || isBusy()) return;
  if (name === "do" && shownGuess !== text) {
    byId("reading").textContent = "Reading…";
    const found = await read(true);
    if (found && !found.isSure) {
      shownGuess = text;
      byId("reading").append(make("b", {}, " Enter again runs it."));
    }
    if (!found?.isSure) return;
  }
  if ((await command(name, row ? { row: slotOf(row), text } : { text })) && box.value === text) fillBox("");
}

byId("say").onsubmit = (event) => {
  event.preventDefault();
  submit(editing ? "edit" : "do");
};
byId("add").onclick = () => submit("add");
box.onblur = () => showCompletions();
box.oninput = () => {
  showCompletions(completionsFor(box.value.slice(0, box.selectionStart)));
  clearTimeout(readingTimer);
  readingTimer = setTimeout(read, 120);
};

box.onkeydown = (event) => {
  const items = [...completions.children];
  const at = items.findIndex((each) => each.ariaSelected === "true");
  const next = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1 }[event.key];
  if (event.isComposing) return;
  if (items.length && next !== undefined) {
    for (const each of items) each.ariaSelected = each === items.at(next % items.length);
    box.setAttribute("aria-activedescendant", items.at(next % items.length).id);
  } else if (items.length && ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && at >= 0))) {
    items[Math.max(at, 0)].click();
  } else if (event.key === "Escape") {
    if (items.length) showCompletions();
    else fillBox("");
  } else if (event.key === "Enter" && event.shiftKey && !editing) submit("add");
  else return;
  event.preventDefault();
};
