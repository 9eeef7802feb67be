// Builds a saved page again. Its listeners do nothing, but are there to be seen.
async (saved) => {
  const loads = [];
  const finishing = [];

  function build(node, parent) {
    if (typeof node === "string") return parent.append(node);
    const element = (parent.ownerDocument ?? parent).createElementNS(node.space, node.tag);
    for (const [space, name, value] of node.attributes) {
      try {
        if (space) element.setAttributeNS(space, name, value);
        else element.setAttribute(name, value);
      } catch {} // The parser takes names that a script may not set, such as "@click".
    }
    for (const type of node.heard) element.addEventListener(type, () => {});
    if (element.matches('link[rel="stylesheet"][href]:not([disabled]), img[src]:not([loading])'))
      loads.push(new Promise((resolve) => (element.onload = element.onerror = resolve)));
    parent.append(element);
    if (node.shadow) fill(node.shadow, element.attachShadow({ mode: "open" }));
    if (node.document) fill(node.document, element.contentDocument);
    for (const child of node.children) build(child, element);
    finishing.push(() => Object.assign(element, node.state));
    if (node.isModal) finishing.push(() => (element.close(), element.showModal()));
  }

  function fill({ children, sheets }, root) {
    root.documentElement?.remove();
    for (const child of children) build(child, root);
    root.adoptedStyleSheets = sheets.map((rules) => {
      const sheet = new (root.ownerDocument ?? root).defaultView.CSSStyleSheet();
      sheet.replaceSync(rules);
      return sheet;
    });
  }

  fill(JSON.parse(saved), document);
  await Promise.race([Promise.all(loads), new Promise((resolve) => setTimeout(resolve, 5000))]);
  for (const finish of finishing) finish();
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations < Infinity) animation.finish();
};
