// Text areas that a script draws: what they hold, and selecting only the part that is to change.

const CODE_LINES = ".CodeMirror-line, .view-line, .ace_line";

const codeLines = (editor) =>
  Array.from(editor.querySelectorAll(CODE_LINES)).sort((one, other) => rectOf(one).top - rectOf(other).top);

function editorText(editor) {
  if (hintsOf(editor).code) {
    const lines = codeLines(editor).map((line) => line.textContent.replace(/\u200b/g, ""));
    return lines.join("\n").replace(/\u00a0/g, " ");
  }
  if (!editor.isContentEditable) return editor.editContext?.text ?? shownValue(editor);
  const text = editor.innerText.replace(/\u00a0/g, " ").replace(/\n+$/, "");
  return text.trim() === editor.getAttribute("aria-placeholder") ? "" : text;
}

/** Whether the editor has lines that it does not draw, so that its value is only a part of its text. */
function drawsInPart(editor) {
  const isGap = (node) => !node.firstChild && parseFloat(node.style.height) > SMALLEST_ROOM;
  if (!hintsOf(editor).code) return Array.prototype.some.call(editor.children, isGap);
  const lines = codeLines(editor);
  if (!lines.length) return false;
  const [first, last, frame] = [lines[0], lines.at(-1), editor].map(rectOf);
  let [top, bottom] = [first.top, last.bottom];
  for (let node = parentOf(lines[0]); node !== editor; node = parentOf(node))
    if (isSizedByScript(node))
      [top, bottom] = [Math.min(top, rectOf(node).top), Math.max(bottom, rectOf(node).bottom)];
  return (
    first.top - top > first.height || (last.bottom >= frame.bottom && bottom - last.bottom > 2 * last.height)
  );
}

/** The place before the nth character that is no space, or after it. */
function caretAt(editor, nth, after) {
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  let count = 0;
  while (walker.nextNode())
    for (const { index } of walker.currentNode.data.matchAll(/\S/g))
      if (count++ === nth) return [walker.currentNode, index + after];
  return null;
}

/**
 * Retyping all of a rich text would lose its formatting and its blocks, so only what differs is selected.
 * Gives the text that is to replace the selection, or null if most of the text is new.
 */
function selectDifference(editor, text) {
  const held = editorText(editor);
  const solid = (words) => words.replace(/\s/g, "");
  if (!text || !held || solid(held) !== solid(editor.textContent)) return null;
  let [start, tail] = [0, 0];
  const most = Math.min(held.length, text.length);
  while (start < most && held[start] === text[start]) start++;
  while (start + tail < most && held.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (start + tail < held.length / 2 || text === held) return null;
  // The selection begins and ends at whole characters that are drawn.
  const isInside = (at) => /[\udc00-\udfff]/.test(held[at] ?? "");
  const isSolid = (at) => /\S/.test(held[at] ?? "");
  while (start && (isInside(start) || !(isSolid(start) || isSolid(start - 1)))) start--;
  while (
    tail &&
    (isInside(held.length - tail) || !(isSolid(held.length - tail) || isSolid(held.length - tail - 1)))
  )
    tail--;
  const end = held.length - tail;
  const caret = (at, after) => caretAt(editor, solid(held.slice(0, at)).length - after, after);
  const to = caret(end, Number(isSolid(end - 1)));
  const from = start === end ? to : caret(start, Number(!isSolid(start)));
  if (!from || !to) return null;
  getSelection().setBaseAndExtent(...from, ...to);
  return text.slice(start, text.length - tail);
}
