import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/shoelace.js";

const cities = ["Lima", "Oslo", "Paris"].map((city) => `<sl-option value="${city}">${city}</sl-option>`).join("");
const form = `
  <sl-input name="name" label="Name" help-text="What should we call you?" clearable></sl-input>
  <sl-input name="account" label="Account" value="AC-17" readonly></sl-input>
  <sl-textarea name="notes" label="Notes" rows="2"></sl-textarea>
  <sl-select name="city" label="City">${cities}<sl-option value="Rome" disabled>Rome</sl-option></sl-select>
  <sl-select name="stops" label="Stops" multiple clearable>${cities}</sl-select>
  <sl-checkbox name="insured">Insured</sl-checkbox>
  <sl-switch name="alerts">Alerts</sl-switch>
  <sl-radio-group name="size" label="Size" value="S">
    <sl-radio-button value="S">Small</sl-radio-button><sl-radio-button value="L">Large</sl-radio-button>
  </sl-radio-group>
  <sl-range name="volume" label="Volume" min="0" max="100"></sl-range>
  <sl-rating name="stars" label="Rating"></sl-rating>`;
const panels = `
  <sl-dropdown><sl-button slot="trigger" caret>Edit</sl-button><sl-menu>
    <sl-menu-item value="undo">Undo</sl-menu-item><sl-menu-item value="copy">Copy</sl-menu-item>
    <sl-menu-item>Find<sl-menu slot="submenu"><sl-menu-item value="next">Find next</sl-menu-item></sl-menu></sl-menu-item>
  </sl-menu></sl-dropdown>
  <sl-tab-group>
    <sl-tab slot="nav" panel="general">General</sl-tab><sl-tab slot="nav" panel="advanced">Advanced</sl-tab>
    <sl-tab-panel name="general">Nothing to set here.</sl-tab-panel>
    <sl-tab-panel name="advanced"><sl-switch name="logs">Verbose logs</sl-switch></sl-tab-panel>
  </sl-tab-group>
  <sl-details summary="Shipping"><sl-input name="street" label="Street"></sl-input></sl-details>
  <sl-tree>
    <sl-tree-item>Trees<sl-tree-item>Birch</sl-tree-item><sl-tree-item>Maple</sl-tree-item></sl-tree-item>
    <sl-tree-item>Ferns</sl-tree-item>
  </sl-tree>
  <sl-button id="rename">Rename</sl-button>
  <sl-dialog label="Rename the project">
    <sl-input id="title" label="Title" autofocus></sl-input><sl-button id="save" slot="footer" variant="primary">Save</sl-button>
  </sl-dialog>
  <p id="said"></p>`;

root.innerHTML = `<div style="display: grid; gap: 12px; width: 420px">${scene === "panels" ? panels : form}</div>`;
const one = (selector) => root.querySelector(selector);
for (const type of ["sl-input", "sl-change"]) {
  root.addEventListener(type, ({ target }) => {
    const name = target.getAttribute("name");
    if (name) keep(name, target.checked ?? target.value);
  });
}
root.addEventListener("sl-select", ({ detail }) => {
  if (!detail.item.value) return;
  keep("command", detail.item.value);
  one("#said").textContent = "Done";
});
root.addEventListener("sl-selection-change", ({ detail }) => keep("node", detail.selection[0].firstChild.data));
one("#rename")?.addEventListener("click", () => one("sl-dialog").show());
one("#save")?.addEventListener("click", () => (keep("title", one("#title").value), one("sl-dialog").hide()));
