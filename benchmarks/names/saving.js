// The page as data, with what its markup leaves out: listeners, values, shadow roots and rules added by script.
// `listenersOf` is the DevTools console's getEventListeners.
(listenersOf) => {
  const kinds = new Set();
  const rulesOf = (sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n");
  const content = (parent) => Array.from(parent.childNodes, save).filter((each) => each !== null);
  const root = (node) => ({ children: content(node), sheets: node.adoptedStyleSheets.map(rulesOf) });

  function save(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches("script, noscript, meta[http-equiv]"))
      return null;
    const heard = Object.keys(listenersOf(node));
    if (
      (heard.length || node.matches("a, button, input, select, textarea, [role]")) &&
      node.checkVisibility()
    )
      kinds.add(`${node.localName} ${node.classList[0]} ${node.getAttribute("name")}`.replace(/\d+/g, ""));
    const isScripted = node.localName === "style" && node.sheet && !node.textContent.trim();
    const inner = node.localName === "iframe" && node.contentDocument;
    return {
      space: node.namespaceURI,
      tag: node.localName,
      attributes: Array.from(node.attributes, ({ namespaceURI, name, value }) => [
        namespaceURI,
        name,
        value,
      ]).filter(
        ([, name]) => !name.startsWith("on") && !(node.localName === "iframe" && name.startsWith("src")),
      ),
      children: isScripted ? [rulesOf(node.sheet)] : content(node),
      shadow: node.shadowRoot && root(node.shadowRoot),
      document: inner ? root(inner) : null,
      heard,
      state: {
        ...(node.matches("input:not([type=file], [type=checkbox], [type=radio]), textarea") && {
          value: node.value,
        }),
        ...(node.checked && { checked: true }),
        ...(node.selected && { selected: true }),
        ...(node.scrollTop && { scrollTop: node.scrollTop }),
      },
      isModal: node.matches("dialog:modal"),
    };
  }

  return JSON.stringify({ tree: root(document), kinds: [...kinds] });
};
