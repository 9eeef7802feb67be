import IMask from "imask";

const masks = { Phone: { mask: "+{1} (000) 000-0000" }, Card: { mask: "0000 0000 0000 0000", lazy: false }, Sum: { mask: Number, thousandsSeparator: ",", radix: "." } };
for (const [name, options] of Object.entries(masks)) {
  root.insertAdjacentHTML("beforeend", `<p><label>${name} <input id="${name}"></label></p>`);
  const mask = IMask(document.getElementById(name), options).on("accept", () => keep(name, mask.unmaskedValue));
}
