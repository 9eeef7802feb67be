// The ref of the element that a person means by pointing at `target`, or null. Controls come before text.
(target, { controls, texts, textFirst }) => {
  const withNodes = (elements) =>
    elements
      .map((each) => ({ ...each, node: window[Symbol.for("surefoot")].node(each.ref) }))
      .filter((each) => each.node);
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const isUnderPointer = ({ box }) =>
    box && x >= box[0] && x <= box[0] + box[2] && y >= box[1] && y <= box[1] + box[3];
  const innermost = (found) =>
    found.find((each) => !found.some((other) => other.node !== each.node && each.node.contains(other.node)));

  const lines = withNodes(texts);
  const isText = lines.some((each) => each.node === target);

  const meant = (all) => {
    const inside = all.filter((each) => target.contains(each.node) && each.box);
    return (
      all.find((each) => each.node === target) ??
      all.find((each) => each.node === target.closest("label")?.control) ??
      innermost(inside.filter(isUnderPointer)) ??
      (inside.length === 1 && !isText ? inside[0] : undefined) ??
      innermost(all.filter((each) => each.node.contains(target))) ??
      // A widget may be drawn beside the hidden select that it stands for.
      all.find((each) => each.node.localName === "select" && isUnderPointer(each))
    );
  };
  // A row is hovered over to reveal its controls, and not to point at one of them.
  const title = textFirst && !target.matches("a, button") && lines.find((each) => target.contains(each.node));
  return (title || (meant(withNodes(controls)) ?? meant(lines)))?.ref ?? null;
};
