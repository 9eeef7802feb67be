// The slides, one function each. The server marks the answers.

const stage = document.getElementById("stage");
const PAUSE_AT = 1.2;

function add(parent, tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return parent.appendChild(element);
}

async function tell(what, answer) {
  const reply = await fetch(`/event${location.search}`, { method: "POST", body: JSON.stringify({ what, answer }) });
  return reply.json();
}

function pictureButton(name, left, top, onPress, drawn = name) {
  const holder = add(stage, "div", { className: "picture", style: `left: ${left}px; top: ${top}px` });
  const button = add(holder, "button", { ariaLabel: name });
  const canvas = add(holder, "canvas", { width: 140, height: 44, ariaHidden: "true" });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#0b6e99", font: "16px sans-serif", textAlign: "center" });
  pen.fillRect(0, 0, 140, 44);
  pen.fillStyle = "white";
  pen.fillText(drawn, 70, 28);
  canvas.onclick = (event) => event.isTrusted && !button.disabled && onPress();
  return button;
}

const lockedNext = () => Object.assign(pictureButton(WORDS.next, 630, 420, turn), { disabled: true });

function popup(...children) {
  const dialog = add(stage, "dialog", { onclose: () => dialog.remove() }, ...children);
  dialog.showModal();
  return dialog;
}

function notice(text, label, then) {
  const dialog = popup();
  add(dialog, "p", {}, text);
  add(dialog, "button", { onclick: () => (dialog.close(), then?.()) }, label);
}

const shuffled = (options) => options.map((text, at) => ({ text, at, order: Math.random() })).sort((one, other) => one.order - other.order);
const ticked = (parent) => Array.from(parent.querySelectorAll(":checked"), (input) => Number(input.value));

function addOptions(parent, type, options) {
  shuffled(options).forEach(({ text, at }, place) => {
    add(add(parent, "label"), "input", { type, name: "option", value: at }).after(` ${"ABCD"[place]}. ${text}`);
  });
  return () => ticked(parent).sort();
}

const FIELDS = {
  single: (parent, { options }) => addOptions(parent, "radio", options),
  multiple: (parent, { options }) => addOptions(parent, "checkbox", options),
  dropdown(parent, { options }) {
    const select = add(parent, "select", {}, new Option(WORDS.choose, -1), ...shuffled(options).map(({ text, at }) => new Option(text, at)));
    return () => [Number(select.value)];
  },
  matrix(parent, { rows, options }) {
    const table = add(parent, "table");
    const head = add(table, "tr");
    for (const text of ["", ...options]) add(head, "th", {}, text);
    for (const { text, at } of shuffled(rows)) {
      const row = add(table, "tr");
      add(row, "td", {}, text);
      options.forEach((_, value) => add(add(row, "td"), "input", { type: "radio", name: `row-${at}`, value }));
    }
    return () => rows.map((_, at) => Number(table.querySelector(`[name="row-${at}"]:checked`)?.value));
  },
  text(parent) {
    const input = add(parent, "input");
    return () => [input.value.trim()];
  },
};

function welcome() {
  add(stage, "h1", {}, WORDS.title);
  add(stage, "p", {}, WORDS.welcome);
  pictureButton(WORDS.start, 320, 240, turn);
}

function video() {
  add(stage, "h1", {}, WORDS.video);
  const player = add(stage, "video", { src: "/lesson.webm" });
  const next = lockedNext();
  pictureButton(WORDS.play, 0, 420, () => player.play());
  let asked = false;
  player.ontimeupdate = () => {
    if (asked || player.currentTime < PAUSE_AT) return;
    asked = true;
    player.pause();
    const dialog = popup();
    add(dialog, "p", {}, WORDS.pause.text);
    const answer = addOptions(dialog, "radio", WORDS.pause.options);
    const verdict = add(dialog, "p", { role: "status" });
    const send = async () => ((await tell("pause", answer())) ? (dialog.close(), player.play()) : (verdict.textContent = WORDS.incorrect));
    add(dialog, "button", { onclick: send }, WORDS.submit);
  };
  player.onended = async () => {
    const whole = player.played.length === 1 && player.played.end(0) - player.played.start(0) > player.duration - 0.2;
    next.disabled = !(whole && (await tell("video")));
  };
}

function points() {
  add(stage, "h1", {}, WORDS.points_title);
  const next = lockedNext();
  const seen = new Set();
  WORDS.points.forEach((text, at) => {
    const open = async () => {
      await tell(`point-${at + 1}`);
      next.disabled = seen.add(at).size < WORDS.points.length;
      notice(text, WORDS.close);
    };
    pictureButton(`${WORDS.point} ${at + 1}`, 60 + 240 * at, 160 + 50 * at, open, "i");
  });
}

const question = (kind, at) => () => {
  add(stage, "h1", {}, WORDS.quiz);
  add(stage, "p", {}, `${at + 1}. ${WORDS[kind].text}`);
  const answer = FIELDS[kind](add(stage, "div"), WORDS[kind]);
  pictureButton(WORDS.submit, 630, 420, async () => {
    if (await tell(kind, answer())) notice(WORDS.correct, WORDS.continue, turn);
    else notice(WORDS.incorrect, WORDS.try_again);
  });
};

function handIn() {
  add(stage, "h1", {}, WORDS.last_title);
  add(stage, "p", {}, WORDS.last);
  pictureButton(WORDS.hand_in, 320, 240, async () => {
    const complete = await tell("submit");
    stage.replaceChildren();
    add(stage, "h1", {}, complete ? WORDS.complete : WORDS.incomplete);
  });
}

const slides = [welcome, video, points, ...Object.keys(FIELDS).map(question), handIn];

function turn() {
  stage.replaceChildren();
  slides.shift()();
}

turn();
