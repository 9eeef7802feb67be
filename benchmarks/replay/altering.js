// What the scripts of changes.yaml have to hand.
const all = (css, text) =>
  [...document.querySelectorAll(css)].filter((node) => !text || node.textContent.trim().startsWith(text));
const each = (css, change, text) => all(css, text).forEach(change);
const label = (node, text) => (node.localName === "input" ? (node.value = text) : (node.textContent = text));
const rename = (css, to, text) => each(css, (node) => label(node, to), text);
const remove = (css, text) => each(css, (node) => node.remove(), text);
const set = (css, name, value, text) => each(css, (node) => node.setAttribute(name, value), text);
const add = (css, where, html) => all(css)[0]?.insertAdjacentHTML(where, html);
const move = (css, into) => each(css, (node) => all(into)[0]?.prepend(node));
const style = (css) => add("head", "beforeend", `<style>${css}</style>`);
const deaden = (css, text) =>
  each(css, (node) => node.addEventListener("click", (event) => event.preventDefault()), text);

/** A modal that is shown until any of its buttons has been pressed once. */
function popup(html) {
  if (sessionStorage.dismissed) return;
  add("body", "beforeend", `<dialog id="popup">${html}</dialog>`);
  const dialog = document.getElementById("popup");
  dialog.addEventListener("click", () => ((sessionStorage.dismissed = true), dialog.remove()));
  dialog.showModal();
}
