import "tom-select/dist/css/tom-select.default.css";
import TomSelect from "tom-select";

const options = (names) => `<option value="">Choose...</option>${names.map((name) => `<option>${name}</option>`).join("")}`;
const cities = options(["Lima", "Oslo", "Paris"]);
root.innerHTML = `<form style="display: grid; gap: 8px; width: 420px">
  <label for="city">City</label><select id="city">${cities}<option disabled>Rome</option></select>
  <label for="stops">Stops</label><select id="stops" multiple>${cities}</select>
  <label for="part">Part</label><select id="part">${options(Array.from({ length: 300 }, (_, at) => `Bolt ${at + 1}`))}</select>
  <label for="tags">Tags</label><input id="tags" value="red,green">
  <label for="owner">Owner</label><select id="owner" placeholder="Search people"></select>
</form>`;

const people = ["Ada Byron", "Alan Turing", "Grace Hopper"].map((name) => ({ value: name, text: name }));
const settings = {
  city: {},
  stops: { plugins: ["remove_button"] },
  part: { plugins: ["dropdown_input"] },
  tags: { create: true, persist: false, plugins: ["remove_button"] },
  owner: { load: (query, done) => setTimeout(() => done(people.filter((one) => one.text.toLowerCase().includes(query.toLowerCase()))), 200) },
};
for (const [id, more] of Object.entries(settings)) {
  new TomSelect(`#${id}`, { ...more, onChange: (value) => keep(id, Array.isArray(value) ? [...value] : value) });
}
