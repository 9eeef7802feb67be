// Describes one control: its name, value, states and the place where a person would click it.

const NAMED_BY_LABEL = /^(textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|file)$/;
const ARIA_STATES = [
  ["aria-checked", "checked"],
  ["aria-pressed", "checked"],
  ["aria-selected", "selected"],
  ["aria-expanded", "expanded"],
  ["aria-disabled", "disabled"],
  ["aria-readonly", "readonly"],
  ["aria-required", "required"],
  ["aria-invalid", "invalid"],
  ["aria-busy", "busy"],
  ["aria-multiline", "multiline"],
  ["draggable", "draggable"],
];

// A "show password" button changes the type, and the value is no less secret for it.
const passwordFields = new WeakSet();

// A field that only carries a widget's value to its form is not one that a person sees.
const SEEN_FIELDS = `:is(${FIELDS}):not([aria-hidden="true"])`;

/** The box that a dropdown draws around its small or invisible input. */
function widgetAround(input) {
  let widget = input;
  if (!input.hasAttribute("role") && isInDrawnDropdown(input)) return input.parentElement;
  for (let node = parentOf(input), levels = 4; node && levels--; node = parentOf(node)) {
    if (
      node.querySelectorAll(SEEN_FIELDS).length > 1 ||
      node.querySelector(node.role === "combobox" ? "label" : 'label, [role="listbox"]') ||
      rectOf(node).height > 120
    )
      break;
    const style = styleOf(node);
    if (parseFloat(style.borderBottomWidth) > 0 || style.boxShadow.includes("inset")) {
      widget = node;
      break;
    }
  }
  const isUnseen = input.checkVisibility() && (isSpeck(rectOf(input)) || isClippedAway(styleOf(input)));
  if (widget === input && (isUnseen || styleOf(input).pointerEvents === "none")) return parentOf(input);
  const hasOwnBox = widget !== input && parseFloat(styleOf(input).borderBottomWidth) > 0;
  return hasOwnBox && !isSpeck(rectOf(parentOf(input))) ? input : widget;
}

const isConcealed = (element) => !element.checkVisibility() || isSpeck(rectOf(element));

/**
 * The widget drawn beside a hidden select. It is worked itself if it fetches its options as they are typed, or if it
 * says that it is a dropdown and would not hear of a choice that was made in the select.
 */
function standInFor(select) {
  if (select.options.length < 2 || !isConcealed(select)) return null;
  const beside = [select.nextElementSibling, select.previousElementSibling];
  const widget = beside.find((other) => other && hintsOf(other).standIn && !isNativeField(other) && isShown(other));
  return widget && (hears(select, "change") || !widget.querySelector('[role="combobox"]')) ? widget : null;
}

function standsInForSelect(element) {
  const beside = [element.previousElementSibling, element.nextElementSibling];
  return beside.some((other) => other?.localName === "select" && standInFor(other) === element);
}

/** A kit may crop the real slider away inside the thumb that it draws. */
function thumbAround(input) {
  const crop = parentOf(input);
  const isCropped = isClippedAway(styleOf(input)) || isSpeck(rectOf(input));
  const thumb = crop && (isSpeck(rectOf(crop)) ? parentOf(crop) : isCropped && crop);
  return thumb && isShown(thumb) && !isSpeck(rectOf(thumb)) ? thumb : input;
}

/** A code may be typed into one unseen input, while the page draws a box for each character. */
const isBehindBoxes = (input) =>
  input.autocomplete === "one-time-code" &&
  input.checkVisibility() &&
  isSpeck(rectOf(input)) &&
  isShown(parentOf(input)) &&
  !isSpeck(rectOf(parentOf(input)));

/** What is drawn for the control: itself, or the label or widget that stands in for it. */
function faceOf(element, role) {
  if (element.localName === "select") return standInFor(element) ?? element;
  if (element.localName !== "input") return element;
  if (role === "combobox") return widgetAround(element);
  if (role === "slider") return thumbAround(element);
  if (isBehindBoxes(element)) return parentOf(element);
  if (!isToggle(role) && !isToggle(element.type) && role !== "file") return element;
  const rect = rectOf(element);
  const isCropped = isSpeck(rect) || (isSpeck(rectOf(parentOf(element))) && element.closest("label"));
  if (!isCropped && rect.right > 0 && element.checkVisibility({ visibilityProperty: true })) return element;
  const label = labelsOf(element).find((candidate) => isShown(candidate) && !isSpeck(rectOf(candidate)));
  if (label) return label;
  const parent = parentOf(element);
  const drawn =
    role === "file" || (element.checkVisibility() && parent.querySelectorAll(FIELDS).length === 1);
  return drawn && isShown(parent) && !isSpeck(rectOf(parent)) ? parent : element;
}

const optionText = (option) => tidy(option.label || option.text);

/** Changes whenever a field's state does: setting it from a script is no mutation. */
function fieldStamp(field) {
  if (field.localName === "select")
    return field.multiple
      ? Array.from(field.selectedOptions, (option) => option.index).join()
      : field.selectedIndex;
  return field.type === "checkbox" || field.type === "radio" ? field.checked : field.value;
}

/** Some kits draw the chosen value in the placeholder's element too. */
function isPlaceholder(element) {
  const classes = attribute(element, "class");
  return !/selected|value/i.test(classes) || /transparent|empty/.test(classes);
}

/** Several choices are given one to a line, as those of a native list are. */
function shownValue(face) {
  const chips = Array.from(face.querySelectorAll("*"), leadOfChip).filter(Boolean);
  if (chips.length > 1) return chips.join("\n");
  const placeholder = Array.from(face.querySelectorAll('[class*="placeholder" i]')).find(isPlaceholder);
  const prompt = face.querySelector(":scope > .default");
  return textOf(face, placeholder, prompt, ownPopupOf(face), ...floatingLabels(face));
}

/** A dropdown may draw its own label inside its box. */
const floatingLabels = (face) =>
  Array.from(shadowOf(face)?.querySelectorAll('[class*="label" i]') ?? []).filter(
    (label) => asLabel(tidy(label.textContent)) === face.ariaLabel,
  );

/** A slider that does not state its value shows it beside its track. */
function sliderNumber(handle) {
  if (isNativeField(handle)) return handle.value;
  if (handle.hasAttribute("aria-valuenow")) return handle.getAttribute("aria-valuenow");
  const track = handle.parentElement;
  const beside = [handle, track.nextElementSibling, track.previousElementSibling];
  const shown = beside.map((node) => node && ((node.querySelector("input") ?? node).value ?? node.textContent));
  return shown.map((text) => /^\D*?(-?\d+(?:\.\d+)?)\D*$/.exec(text ?? "")?.[1]).find(Boolean) ?? null;
}

function valueOf(element, role, face) {
  if (element.localName === "select") return Array.from(element.selectedOptions, optionText).join("\n");
  if (role === "file") return acceptedFiles(element).map((file) => file.name).join("\n");
  if (isToggle(role) || !NAMED_BY_LABEL.test(role)) return null;
  if (isNativeField(element) && face === element) return element.value;
  // The unseen input of a dropdown may hold a summary for screen readers.
  if (role === "combobox" && element.readOnly && !isShown(element)) return shownValue(face);
  if (isNativeField(element)) return element.value || shownValue(face);
  if (role === "slider") return sliderNumber(element);
  return editorText(element);
}

function defaultButtonOf(form) {
  const root = form.getRootNode();
  const byForm = memo("default", root, () => {
    const buttons = Array.from(root.querySelectorAll('button, input[type="submit"], input[type="image"]'));
    const submits = buttons.filter((button) => button.type === "submit" || button.type === "image");
    return new Map(submits.reverse().map((button) => [button.form, button]));
  });
  return byForm.get(form);
}

function addFieldStates(states, field, role) {
  if (field.checked && isToggle(role)) states.add("checked");
  if (
    field.required ||
    labelsOf(field).some(
      (label) =>
        hintsOf(label).required ||
        (label.parentElement && hintsOf(label.parentElement).required) ||
        /^\s*\*|\*[\s:：]*$/.test(label.textContent),
    )
  )
    states.add("required");
  if (field.readOnly && role !== "combobox") states.add("readonly");
  if (field.multiple) states.add("multiple");
  if (field.localName === "textarea") states.add("multiline");
  // An input that asks for no keyboard is the face of a list, but one that opens a calendar still takes keys.
  const isTyped = field.inputMode !== "none" || field.ariaHasPopup === "dialog";
  if (field.localName === "input" && role === "combobox" && !field.readOnly && isTyped) states.add("editable");
  if (field.matches(":user-invalid") || (role !== "button" && isStyledWrong(field))) states.add("invalid");
  const masked =
    role === "textbox" &&
    (/-password/.test(attribute(field, "autocomplete")) ||
      /disc|circle|square/.test(styleOf(field).webkitTextSecurity));
  if (field.type === "password" || masked) passwordFields.add(field);
  if (passwordFields.has(field)) states.add("password");
  if (isToggle(role) && labelsOf(field).some((label) => [label, ...label.children].some(isStruck)))
    states.add("struck");
}

/** An id, or a class that repeats the field's name, says what the field is about, as in "retries-on-failure". */
const isStyledWrong = (field) =>
  hintsOf(field).error &&
  Array.from(field.classList).some((name) => !attribute(field, "name").includes(name) && hintsIn(name).error);

const isStruck = (element) => styleOf(element).textDecorationLine.includes("line-through");

function statesOf(element, role, context) {
  const states = new Set();
  const hints = hintsOf(element);
  for (const name of element.getAttributeNames()) {
    const state = name.length > 8 && ARIA_STATES.find(([aria]) => aria === name)?.[1];
    if (state && element.getAttribute(name) === "true") states.add(state);
  }
  const internals = internalsByHost.get(element);
  if (internals?.ariaChecked === "true") states.add("checked");
  if (internals?.ariaSelected === "true") states.add("selected");
  const owner = popupOwnerOf(element);
  if (element.localName === "summary") states.add(element.parentElement.open ? "expanded" : "collapsed");
  else if (owner.ariaExpanded === "true") states.add("expanded");
  else if (owner.ariaExpanded === "false" || !/^(|false)$/.test(attribute(owner, "aria-haspopup")))
    states.add("collapsed");
  else if (role === "combobox" && isInDrawnDropdown(element)) states.add("collapsed");
  // The classes of a list's item tell the state of its link, or of the clickable block that heads it.
  const standsForItem = role === "link" || (element.localName === "div" && !element.previousElementSibling);
  const item = standsForItem && element.parentElement?.localName === "li" ? hintsOf(element.parentElement) : hints;
  if (!/^(|false)$/.test(attribute(element, "aria-current"))) states.add("selected");
  if (isNativeField(element)) addFieldStates(states, element, role);
  else if (
    role === "option"
      ? /selected/.test(attribute(element, "class"))
      : (hints.selected || item.selected) && !element.hasAttribute("aria-selected")
  )
    states.add("selected");
  if (context.disabled || hints.disabled || item.disabled || element.matches(":disabled"))
    states.add("disabled");
  if (element.form && defaultButtonOf(element.form) === element) states.add("default");
  if (role === "textbox" && !isNativeField(element) && !isSegment(element)) {
    states.add("multiline");
    if (drawsInPart(element)) states.add("virtual");
  }
  if (role === "combobox" && element.isContentEditable) states.add("editable");
  if (!isNativeField(element) && (hints.checked || isTickedItem(element, role, context))) states.add("checked");
  if ((role === "checkbox" && element.indeterminate) || element.ariaChecked === "mixed") {
    states.delete("checked");
    states.add("mixed");
  }
  if (hints.spinner) states.add("busy");
  if (hints.highlighted || scene.pulsing.has(element)) states.add("highlighted");
  // A code editor takes the keyboard through a field that it hides inside itself.
  if (element === scene.focused || (hintsOf(element).code && holds(element, scene.focused)))
    states.add("focused");
  if (context.struck) states.add("struck");
  if (role === "button" && turnsToEmptySlide(element)) states.add("more_right");
  return [...states];
}

function descriptionOf(element, name, words, context) {
  if (context.header) return context.header;
  const help = elementsById(element, "aria-describedby")
    .map((source) => textOf(source))
    .join(" ");
  const label =
    isNativeField(element) && element.hasAttribute("aria-label")
      ? asLabel(labelsOf(element).map(labelText).join(" "))
      : "";
  const candidates = [label, words, attribute(element, "placeholder"), attribute(element, "title"), help];
  return (
    candidates
      .map(tidy)
      .find((text) => text && !name.startsWith(text))
      ?.slice(0, LONGEST_NAME) ?? ""
  );
}

/** What a person reads on or beside a control that is given another name for screen readers. */
function drawnName(element, role, face, words) {
  if (words && !hasWords(words)) return words;
  if (!(element instanceof SVGElement || element.ariaLabel || element.hasAttribute("aria-labelledby"))) return "";
  if (isBehindBoxes(element)) return textBeside(face, "previousSibling");
  const drawn = isToggle(role) ? asLabel(labelsOf(element).map(labelText).join(" ")) || textOf(element) : words;
  return drawn.length <= LONGEST_LABEL ? drawn : "";
}

function describeControl(element, role, face, context) {
  const field = NAMED_BY_LABEL.test(role);
  const words = field ? "" : textOf(element, ownPopupOf(element));
  const heading = words.length > LONGEST_LABEL / 2 && element.querySelector(HEADINGS);
  const [name, alias] = namesOf(element, role, face, heading ? textOf(heading) : words, context);
  const item = newItem(refOf(element), role, name, element, context);
  item.face = face;
  item.control = true;
  item.words = words;
  item.alias = alias;
  if (!words && (role === "link" || role === "button") && !isNativeField(element)) item.drawnAs = pictureKind(element);
  item.title = titleOf(element, role, name, words);
  // A button that stands for a field shows its value, and goes by its label as well.
  if (role === "button" && element.id && !item.title) item.title = asLabel(labelsOf(element).map(labelText).join(" "));
  item.title ||= drawnName(element, role, face, words);
  item.value = valueOf(element, role, face);
  // A dropdown that is built as a button or a list is still known by the words on it.
  if (role === "combobox" && !isNativeField(element) && element.role !== role) item.title ||= textOf(element, ownPopupOf(element));
  if (item.title === name) item.title = "";
  item.states.push(...statesOf(element, role, context));
  // A menu's item keeps its name when a tick is written before it.
  if (context.group?.kind === "menu" && item.states.includes("checked"))
    item.name = name.replace(TICK_GLYPH, "") || name;
  item.description = descriptionOf(element, name, heading ? "" : words, context);
  item.identifier =
    attribute(element, "data-testid") ||
    attribute(element, "data-test") ||
    attribute(element, "name") ||
    attribute(element, "id");
  if (element.list && /^(text|search|email|url|tel)$/.test(element.type)) item.inputType = "datalist";
  else if (element.matches("input, textarea") && field && !isToggle(role)) item.inputType = element.type;
  else if (isSegment(element) && /\d/.test(item.value)) item.inputType = "number";
  else if (role === "button" && element.ariaHasPopup === "listbox") item.inputType = "listbox";
  if (typeof element.href === "string") item.href = element.href;
  // With no options, a select is worked through its widget, which would not hear of a choice made by a script.
  if (element.localName === "select" && (face === element || hears(element, "change")))
    item.options = Array.from(element.options)
      .filter((option) => !option.matches(":disabled") && !option.hidden)
      .map(optionText);
  if (isNativeField(element)) item.stamp = fieldStamp(element);
  return item;
}
