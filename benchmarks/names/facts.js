// For each listed control: what a person could read of it, what only its developer wrote, and what holds it.
(refs) => {
  const nodes = refs.map((ref) => window[Symbol.for("surefoot")]?.node(ref));
  const refOf = new Map(nodes.map((node, at) => [node, refs[at]]));
  const ICON = /(?:icon|ico|\bfa|\bbi|\bmdi|\bti|\bri|\bpi|lucide|feather)s?[-_]/i;
  const values = (node, names) =>
    Array.from(node.attributes)
      .filter(({ name }) => names.test(name))
      .map(({ value }) => value);
  const pathOf = (node) =>
    node?.parentElement
      ? `${pathOf(node.parentElement)}/${Array.from(node.parentElement.children).indexOf(node)}`
      : "";
  const facts = {};
  for (const [node, ref] of refOf) {
    if (!node) continue;
    const parts = [node, ...Array.from(node.querySelectorAll("*")).slice(0, 30)];
    const coded = parts.flatMap((part) => values(part, /^(class|id|data-action|data-testid)$/));
    const pictures = parts.flatMap((part) =>
      values(part, /^(data-icon|src|(xlink:)?href)$/).filter(() => part.localName !== "a"),
    );
    const written = parts.flatMap((part) => values(part, /label|title|tooltip|tippy|placeholder|^alt$/));
    const holders = [];
    for (let up = node.parentElement; up; up = up.parentElement)
      if (refOf.has(up)) holders.push(refOf.get(up));
    facts[ref] = {
      coded: coded.join(" "),
      formName: values(node, /^(name|type)$/).join(" "),
      depicted: [
        ...coded
          .join(" ")
          .split(/\s+/)
          .filter((name) => ICON.test(name) || /Icon$/.test(name)),
        ...pictures,
      ].join(" "),
      written: [...written, node.textContent, node.matches("input") ? node.value : ""].join(" "),
      labels: Array.from(node.labels ?? [], (label) => label.textContent).join(" "),
      around:
        (node.matches("input, select, textarea, [contenteditable]") && node.getRootNode().body?.innerText) ||
        "",
      holders,
      path: pathOf(node),
      html: node.outerHTML.slice(0, 400),
    };
    const citing = (node.getAttribute("aria-labelledby") ?? "").split(" ");
    facts[ref].labels += citing.map((id) => node.ownerDocument.getElementById(id)?.textContent).join(" ");
  }
  return facts;
};
