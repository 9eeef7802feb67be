// Putting values into fields, where the keyboard is no way to do it or needs preparing.

const nodeOf = (ref) => {
  const node = findItem(ref)?.node;
  if (!node?.isConnected) throw new Obstacle("it is no longer on the page");
  return node;
};

function announce(field) {
  latest.input = now();
  enter(freshCause());
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

const LONGEST_BY_KEYS = 32; // characters

const takesKeys = (element) =>
  Boolean(element) &&
  Boolean(
    element.isContentEditable ||
      element.editContext ||
      element.matches("input, textarea") ||
      isSegment(element),
  );

let keysGoTo = null; // the field that is being typed into

/** Keys that come after their field has gone, or lost the focus, could be the page's shortcuts. */
function checkKey(event) {
  const field = focusedElement();
  if (!keysGoTo || !event.isTrusted || holds(keysGoTo, field)) return;
  // A field that was drawn anew, or is full, may hand the rest on.
  const mayHandOn = !keysGoTo.isConnected || keysGoTo.value?.length === keysGoTo.maxLength;
  if (mayHandOn && takesKeys(field)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether the page may build the value from key events, which an insertion does not send. */
function wantsKeys(field, text) {
  if (field.maxLength === 1) return true;
  if (field.localName !== "input" || text.length > LONGEST_BY_KEYS || declaredRole(field) === "combobox")
    return false;
  const hearsKeys = (node) => hears(node, "keydown") || hears(node, "keypress");
  if (hearsKeys(field)) return true;
  return (
    /^[\d\s.,/+-]+$/.test(text) &&
    (hears(field, "keyup") || [parentOf(field), field.form, document].some(hearsKeys))
  );
}

/** Focuses the field and selects what the text is to replace. Text must never go to some other field. */
async function selectContent({ ref, text }) {
  requireLanding();
  const node = nodeOf(ref);
  if (!holds(node, focusedElement())) node.focus();
  const field = focusedElement();
  if (!holds(node, field) || !takesKeys(field)) throw new Obstacle("it does not take the keyboard");
  // Selecting all from one part of a date would select the others too.
  if (isSegment(field)) return { text, plain: false, selected: true, perKey: true };
  if (field === node && isNativeField(field)) {
    field.select();
    const perKey = wantsKeys(field, text);
    if (perKey) keysGoTo = field;
    return {
      text,
      plain: true,
      selected: true,
      perKey,
      clears: field.maxLength !== 1 && Boolean(field.value),
    };
  }
  const difference = field === node && field.isContentEditable ? selectDifference(field, text) : null;
  if (difference !== null) await nextFrame(); // An editor hears of a new selection in a task of its own.
  const pastes = hintsOf(node).code || Boolean(field.editContext);
  return { text: difference ?? text, plain: false, selected: difference !== null, perKey: false, pastes };
}

/** A code editor closes the brackets and indents the lines of what is typed, but not of what is pasted. */
function paste({ text }) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  latest.input = now();
  enter(freshCause());
  const event = new ClipboardEvent("paste", {
    clipboardData,
    bubbles: true,
    cancelable: true,
    composed: true,
  });
  return !focusedElement().dispatchEvent(event);
}

function fieldValue({ ref }) {
  const node = findItem(ref)?.node;
  return node && holds(node, focusedElement()) ? (node.value ?? null) : null;
}

function focus({ target }) {
  const item = recheck(target);
  if (item.states.includes("disabled")) throw new Obstacle("it is disabled");
  if (view.covered.has(item)) throw new Obstacle("it is covered");
  if (!holds(item.node, focusedElement()))
    (item.parts?.at(-1) ?? item.node.querySelector('[role="textbox"], textarea') ?? item.node).focus();
  if (!holds(item.node, focusedElement())) throw new Obstacle("it does not take the keyboard");
  return { since: arm(item) };
}

/** A date or time in the form that its input wants. Day-first and month-first numbers are not guessed at. */
function normalised(type, text) {
  const two = (number) => String(number).padStart(2, "0");
  const clock = /(\d{1,2}):(\d\d)(:\d\d)?\s*(?:([ap])\.?m)?/i.exec(text);
  const hour = clock && (clock[4] ? (clock[1] % 12) + (/p/i.test(clock[4]) ? 12 : 0) : clock[1]);
  const time = clock ? `${two(hour)}:${clock[2]}${clock[3] ?? ""}` : "";
  let [, year, month, day] = /^(\d{4})\D+(\d{1,2})(?:\D+(\d{1,2}))?/.exec(text) ?? [];
  const [, first, second, last] = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})/.exec(text) ?? [];
  if (last && (first > 12 || second > 12 || first === second))
    [year, month, day] = [last, Math.min(first, second), Math.max(first, second)];
  const spelled = /[a-z]{3}.*\d{4}/i.test(text) && new Date(text.replace(/(\d)(st|nd|rd|th)\b/, "$1"));
  if (!year && spelled)
    [year, month, day] = [spelled.getFullYear(), spelled.getMonth() + 1, spelled.getDate()];
  const date = `${year}-${two(month)}-${two(day)}`;
  return (
    {
      date,
      time,
      month: `${year}-${two(month)}`,
      "datetime-local": `${date}T${time || "00:00"}`,
      range: String(parseFloat(text)),
    }[type] ?? text
  );
}

function setValue({ ref, text }) {
  const field = nodeOf(ref);
  const value = text && normalised(field.type, text.trim());
  const trial = Object.assign(document.createElement("input"), { type: field.type, value });
  if (field.type === "range" ? Number.isNaN(parseFloat(value)) : text && !trial.value) {
    throw new Obstacle(`the text is not a valid ${field.type === "range" ? "number" : field.type}`);
  }
  field.focus();
  // React watches the instance's own setter, and ignores a change that went through it.
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(field, value);
  announce(field);
}

function choose({ ref, text }) {
  const select = nodeOf(ref);
  const options = Array.from(select.options ?? []).filter((option) => !option.matches(":disabled"));
  const wanted = tidy(text);
  const option =
    options.find((one) => optionText(one) === wanted) ??
    options.find((one) => optionText(one).toLowerCase() === wanted.toLowerCase() || one.value === text);
  if (!option) throw new Obstacle("it has no such option");
  select.focus();
  option.selected = true;
  announce(select);
}

const sliderValue = ({ ref }) => Number(sliderNumber(nodeOf(ref)));
