// Ways to find a node again in a later run, by what Maestro reads of a page: a node's own text, one id, or CSS.

const UNREAD_BY_MAESTRO = new Set(["noscript", "script", "br", "img", "svg", "style"]);
const GENERATED_ID = /\d{3}|^:|^«|[0-9a-f]{8}|^(?:mui|radix|react|headlessui|el-id|rc)[-_]/i;

function maestroText(node) {
  if (node.localName === "input" || node.localName === "textarea")
    return node.value || node.placeholder || node.ariaLabel || "";
  if (node.localName === "select") return "";
  const own = [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE);
  return own.map((child) => child.textContent.replace("\n", "").replace("\t", "")).join("");
}

function maestroId(node) {
  const id =
    node.id || node.ariaLabel || node.name || node.title || node.htmlFor || node.getAttribute("data-testid");
  return typeof id === "string" ? id : "";
}

function maestroNodes(root, found = []) {
  if (UNREAD_BY_MAESTRO.has(root.localName)) return found;
  const { width, height } = root.getBoundingClientRect();
  if (width && height) found.push(root);
  for (const child of root.children) maestroNodes(child, found);
  return found;
}

/** In the order that Maestro's index counts. A match within a match stands for both. */
function maestroMatches(nodes, { text, identifier }) {
  const same = (one, other) => one.toLowerCase() === other.toLowerCase();
  const found = nodes.filter(
    (node) => (!text || same(maestroText(node), text)) && (!identifier || same(maestroId(node), identifier)),
  );
  const placed = found
    .filter((node, at) => !node.contains(found[at + 1] ?? null))
    .map((node) => [node, node.getBoundingClientRect()]);
  return placed
    .sort(([, one], [, other]) => one.top - other.top || one.left - other.left)
    .map(([node]) => node);
}

function cssPath(node) {
  const isOnly = (css) => document.querySelectorAll(css).length === 1;
  for (const name of ["data-testid", "id", "name", "aria-label"]) {
    const value = node.getAttribute(name);
    if (!value || !/^[\p{L}\p{N} _.:-]+$/u.test(value) || GENERATED_ID.test(value)) continue;
    const css = `${CSS.escape(node.localName)}[${name}="${value}"]`;
    if (isOnly(css)) return css;
  }
  if (node === document.body) return "body";
  const position = [...node.parentElement.children].indexOf(node) + 1;
  return `${cssPath(node.parentElement)} > ${CSS.escape(node.localName)}:nth-child(${position})`;
}

/** Best first. None for what Maestro cannot see: the inside of a frame or a shadow root. */
function locators({ ref, asWitness }) {
  const item = findItem(ref);
  const drawn = item?.face ?? item?.node;
  const node = drawn?.nodeType === Node.TEXT_NODE ? drawn.parentElement : drawn;
  if (!node || window !== window.top || !document.body.contains(node)) return [];
  if (asWitness && item.node.matches?.("input:is([type=checkbox], [type=radio])")) {
    return item.node === node
      ? [{ css: cssPath(node) + (node.checked ? ":checked" : ":not(:checked)") }]
      : [];
  }
  if (asWitness && item.node.hasAttribute?.("aria-checked")) {
    return [{ css: `${cssPath(item.node)}[aria-checked="${item.node.ariaChecked === "true"}"]` }];
  }
  const nodes = maestroNodes(document.body);
  const idOf = (each) => (GENERATED_ID.test(maestroId(each)) ? "" : maestroId(each));
  const isField = node.matches("input:not([type=submit], [type=button], [type=reset]), textarea");
  const isSaid = (each) =>
    maestroText(each).trim() &&
    (!asWitness ||
      isField ||
      item.name.includes(maestroText(each).trim().replace(/\s+/g, " ")) ||
      each.matches("input"));
  const lines = maestroNodes(node)
    .filter(isSaid)
    .sort((one, other) => maestroText(other).trim().length - maestroText(one).trim().length);
  // What a field holds will be different next time, unless it is the very thing to be shown.
  const worded =
    isField && node.value && (!asWitness || node.type === "password")
      ? []
      : lines.slice(0, asWitness ? 4 : 1);
  const wanted = worded.map((each) => ({ text: maestroText(each), identifier: asWitness ? idOf(each) : "" }));
  if (asWitness && worded.length) return wanted;
  if (asWitness && (node.localName === "select" || !(isField || idOf(node)))) return [];
  if (idOf(node)) wanted[isField ? "unshift" : "push"]({ identifier: idOf(node) });
  const alone = [];
  const counted = [];
  for (const locator of wanted) {
    const found = maestroMatches(nodes, locator);
    const index = found.findIndex((match) => node.contains(match));
    // An index counts only what is in the window, so it holds only near the top of the page.
    const nearTop = !window.scrollY && node.getBoundingClientRect().bottom < window.innerHeight * 0.75;
    if (index >= 0 && found.length === 1) alone.push(locator);
    else if (index >= 0 && nearTop) counted.push({ ...locator, nth: index });
  }
  return [...alone, ...counted, { css: cssPath(node) }];
}
