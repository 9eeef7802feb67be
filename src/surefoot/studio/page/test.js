// The test beside the screen, and the file that holds it.

const rows = byId("rows");
const slotOf = (row) => (row.kind === "step" ? Number(row.key) : row.key);
const badge = (verdict) => verdict && make(`span.badge.${verdict.toLowerCase()}`, {}, verdict);
const readingOf = ({ mark, text }) => (!mark?.reading || mark.reading.join(", then ") === text ? [] : mark.reading);
let focusedRow = null; // Its key, to be focused once the rows are painted anew.
let dragged = null;

function helpFor({ problems = [], nearest = [], report }, row) {
  return [
    ...problems.map((each) => make("code.problem", {}, each)),
    ...nearest.map((each) => make("button.words", { title: "Put this in the box", onclick: () => fillBox(each, row) }, each)),
    report && make("a", { href: report, target: "_blank", rel: "noreferrer" }, "Open the report"),
  ].filter(Boolean);
}

function moveStep(step, to) {
  if (to < 0 || to >= state.rows.filter((each) => each.kind === "step").length) return;
  focusedRow = `${to}`;
  command("move", { step, to });
}

async function makeFlow(last) {
  const answer = await ask("The flow's name", ["Make the flow"], { hint: "Any test can then say  use: that name" });
  if (answer?.text.trim()) command("share", { last, flow: answer.text });
}

function rowMenu(row) {
  const step = slotOf(row);
  const ofAny = [["Edit", () => fillBox(row.text, row)], ["Delete", () => command("delete", { row: step })]];
  if (row.kind !== "step") return ofAny;
  return [
    ["Run only this step", () => command("run_one", { step })],
    ...ofAny,
    ...(readingOf(row).length ? [["Edit its reading, to keep that instead", () => fillBox(readingOf(row).join(", then "), row)]] : []),
    ["Move up", () => moveStep(step, step - 1)],
    ["Move down", () => moveStep(step, step + 1)],
    ["Make a flow of the steps up to here…", () => makeFlow(step)],
    ["Run the steps up to here before every test", () => command("share", { last: step })],
  ];
}

function makeRow(row) {
  const { kind, key, text, mark } = row;
  const [step, isFixed] = [slotOf(row), kind === "before" || kind === "after"];
  const label = kind === "step" ? `step ${step + 1}` : key;
  const words = make(isFixed ? "span.words" : "button.words", {}, text);
  const item = make(`li.row.${kind}`, {}, make("span.number", {}, kind === "step" ? `${step + 1}` : key), words);
  item.dataset.key = key;
  item.classList.toggle("running", state.running === key);
  item.classList.toggle("editing", editing?.key === key);
  item.append(badge(mark?.verdict) || make("span"));
  if (!isFixed) {
    const runTo = () => command("run", { last: kind === "step" ? step : null });
    const more = make("button.icon", { ariaLabel: `More for ${label}`, title: "More" }, "⋯");
    more.onclick = () => offerMenu(more, rowMenu(row));
    item.append(make("button.icon", { ariaLabel: `Run to ${label}`, title: "Run to here", onclick: runTo }, "▶"), more);
    Object.assign(words, { title: "Edit", onclick: () => fillBox(text, row) });
    words.onkeydown = (event) => {
      const by = event.altKey && kind === "step" && { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (by) moveStep(step, step + by);
      else if (event.key === "Delete") command("delete", { row: step });
      else rove(event, [...rows.querySelectorAll(".row > button.words")]);
    };
  }
  if (kind === "step") {
    item.draggable = true;
    item.ondragstart = () => (dragged = step);
    item.ondragend = () => (dragged = null);
    item.ondragover = (event) => dragged === null || event.preventDefault();
    item.ondrop = () => moveStep(dragged, step);
  }
  if (mark) {
    const reading = isFixed ? [] : readingOf(row);
    const why = mark.verdict === "PASS" ? [] : [make("p.message", {}, mark.message), ...helpFor(mark, isFixed ? null : row)];
    const details = [reading.length && make("code.message", {}, reading.join("\n")), ...why];
    item.classList.add(mark.verdict.toLowerCase());
    item.append(make("div.details", {}, ...details));
  }
  return item;
}

function paintRows() {
  const held = document.activeElement.closest(".row");
  const [key, column] = [focusedRow ?? held?.dataset.key, held ? [...held.children].indexOf(document.activeElement) : 1];
  const items = state.rows.map(makeRow);
  const start = state.rows.filter((each) => each.kind === "before").length;
  const isEmpty = !state.rows.some((each) => each.kind === "step" || each.kind === "goal");
  const here = isEmpty
    ? make("li.empty", {}, "Click on the screen, or write a step under it. What you do is added here.")
    : make("li.here", {}, "The app is here, and new steps go here");
  items.splice(start + state.at, 0, here);
  rows.replaceChildren(...items);
  const again = items.find((each) => key && each.dataset.key === key) ?? (held && items.findLast((each) => each.draggable));
  again?.children[Math.max(column, 1)].focus();
  if (!state.isBusy) focusedRow = null;
  (again || rows.querySelector(".running, .fail, .uncertain") || here).scrollIntoView({ block: "nearest", container: "nearest" });
}

whenChanged(() => [state.rows, state.at, state.running], paintRows);

// An edit would go to whichever step has taken the place of its own.
whenChanged(
  () => [state.file, state.picked, state.rows.map((each) => each.text)],
  () => editing && fillBox(""),
);

whenChanged(
  () => [state.file, state.isDirty, state.canUndo, state.tests, state.picked, state.outdated, state.isBusy],
  () => {
    document.title = `${state.file} · Surefoot Studio`;
    byId("file").textContent = state.file;
    byId("dirty").hidden = !state.isDirty;
    byId("undo").ariaDisabled = !state.canUndo;
    byId("trouble").textContent = state.outdated;
    byId("tests").replaceChildren(...state.tests.map((each) => make("option", {}, each)));
    byId("tests").selectedIndex = state.picked;
  },
);

whenChanged(
  () => state.notice,
  () => {
    const hint = "A click on the screen takes the step that is shown, and a right click offers the others.";
    const { verdict, message = hint, step, ...help } = state.notice ?? {};
    const anyway = step && make("button", { onclick: () => command("add", { text: step }) }, "Add it anyway");
    const said = [badge(verdict), step && make("b", {}, "Not added. "), `${message} `, anyway, ...helpFor(help, null)];
    byId("notice").replaceChildren(...said.filter(Boolean));
  },
);

whenChanged(
  () => !state.isBusy && state.needs[0],
  async () => {
    const [variable] = state.isBusy ? [] : state.needs;
    const hint = "The suite takes an input from this variable, which is not set. Studio keeps it in memory only.";
    const answer = variable && (await ask(`The value of ${variable}`, ["Go on"], { hint, type: "password" }));
    if (answer) command("give", { variable, value: answer.text });
  },
);

async function named(name, title, button, options) {
  const answer = await ask(title, [button], options);
  if (answer?.text.trim()) command(name, { name: answer.text });
}

byId("tests").onchange = async ({ target }) => {
  if (!(await command("pick", { case: target.selectedIndex }))) target.selectedIndex = state.picked;
};
byId("new-test").onclick = () => named("add_test", "The new test's name", "Add");
byId("test-menu").onclick = ({ target }) =>
  offerMenu(target, [
    ["Rename…", () => named("rename", "The test's name", "Rename", { value: state.name })],
    ["Delete this test", () => command("delete_test")],
  ]);
byId("open").onclick = async () => {
  const hint = state.isDirty ? "The changes that are not saved will be lost." : "A new name begins a new suite.";
  named("open", "Open a suite in this folder", "Open", { choices: (await post("files")).value, hint });
};
byId("save-as").onclick = () => named("save", "Save in this folder as", "Save", { value: state.file });
byId("stop").onclick = () => post("stop");
for (const name of ["run", "restart", "save", "undo"]) byId(name).onclick = () => command(name);

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=radio]), select");
  const withControl = { s: "#save", Enter: "#run", z: !isTyping && "#undo" }[event.key];
  const withAlt = { KeyA: "[value=act]", KeyE: "[value=expect]" }[event.code];
  const pressed = event.ctrlKey || event.metaKey ? withControl : event.altKey && withAlt;
  const isSlash = event.key === "/" && !isTyping;
  if (event.defaultPrevented || event.target.closest("dialog") || !(pressed || isSlash)) return;
  event.preventDefault();
  if (pressed) document.querySelector(pressed).click();
  else box.focus();
});

showReading();
follow();
