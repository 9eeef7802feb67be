// What a Playwright test could know a node by. Evaluated on the node, apart from the page script.
(given) => {
  const GENERATED = /\d|^:|^«|^(?:mui|radix|react|headlessui|el-id|rc)[-_]|^(?:css|sc|jss)-/i;
  const PASSING = /active|selected|focus|hover|open|checked|current|visible|odd|even|first|last|^is-/i;
  const up = (node) => node.parentElement ?? node.getRootNode().host;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && node.offsetWidth !== 0;
  const quoted = (value) => `"${value.replace(/["\\]/g, "\\$&").replace(/\n/g, "\\a ")}"`;

  // A toggle that is drawn by its label takes input there.
  function facing(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.parentElement;
    if (!node.matches("input[type=checkbox], input[type=radio]")) return node;
    const { x, y, width, height } = node.getBoundingClientRect();
    const hit = node.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    const isReached = isShown(node) && width > 1 && (!hit || hit === node);
    return isReached ? node : (node.labels[0] ?? node.parentElement);
  }

  /** How far up a dropdown's box is, if that and not its small input takes the click. */
  function levelsToBox(node) {
    if (!node.matches('input[role="combobox"]')) return 0;
    const { x, y, width, height } = node.getBoundingClientRect();
    const hit = node.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    const isBox = (above) =>
      above.offsetHeight > 0 && (hit ? above.contains(hit) : above.offsetWidth > width + 8);
    for (let above = node, levels = 0; above && levels < 5; above = above.parentElement, levels++)
      if (isBox(above)) return levels;
    return 0;
  }

  function selectors(node) {
    const tag = CSS.escape(node.localName);
    const named = ["id", "name", "title", "aria-label", "href", "src", "value"]
      .map((name) => [name, node.getAttribute(name)])
      .filter(([, value]) => value && value.length < 100 && !GENERATED.test(value) && value !== "#")
      .filter(([name]) => name !== "value" || node.matches("button, [type=radio], [type=submit]"))
      .map(([name, value]) => `${tag}[${name}=${quoted(value)}]`);
    const styled = [...node.classList]
      .filter((name) => !GENERATED.test(name) && !PASSING.test(name))
      .map((name) => `${tag}.${CSS.escape(name)}`);
    return [...named, ...styled.slice(0, 3), tag];
  }

  function path(node) {
    const above = up(node);
    if (!above || node === document.body) return CSS.escape(node.localName);
    const place = [...node.parentNode.children].indexOf(node) + 1;
    return `${path(above)} > ${CSS.escape(node.localName)}:nth-child(${place})`;
  }

  const node = facing(given);
  const holders = [];
  for (let above = up(node); above && above !== document.body && holders.length < 8; above = up(above))
    holders.push(above);
  const ROLES = { tr: "row", li: "listitem", article: "article", dialog: "dialog", nav: "navigation" };
  const facts = {
    labels: [node.ariaLabel, ...[...(node.labels ?? [])].map((label) => label.textContent)]
      .filter(Boolean)
      .map((label) => label.trim().replace(/\s+/g, " ")),
    placeholder: node.getAttribute("placeholder") ?? "",
    testId: node.getAttribute("data-testid") ?? "",
    text: node.textContent.trim().replace(/\s+/g, " ").slice(0, 300),
    selectors: selectors(node),
    path: path(node),
    shown: isShown(node),
    boxed: levelsToBox(node),
    wraps: given.localName === "input" && node !== given && !node.control,
    holds: node.isContentEditable ? "text" : node.matches("input, textarea, select") ? "value" : "drawing",
    holders: holders.map((holder) => ({
      role: holder.getAttribute("role") ?? ROLES[holder.localName] ?? "",
      selector: selectors(holder)[0],
    })),
  };
  return { node, facts };
}
