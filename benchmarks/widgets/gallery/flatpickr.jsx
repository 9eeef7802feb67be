import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";

const fields = { Arrival: {}, Typed: { allowInput: true }, Worded: { altInput: true, altFormat: "F j, Y" } };
for (const [name, options] of Object.entries(fields)) {
  root.insertAdjacentHTML("beforeend", `<p><label>${name} <input id="${name}"></label></p>`);
  flatpickr(`#${name}`, { ...options, defaultDate: "2027-01-15", onChange: (_, text) => keep(name, text) });
}
