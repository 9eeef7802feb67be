import "@material/web/all.js";

const option = (city, more = "") => `<md-select-option value="${city}" ${more}><div slot="headline">${city}</div></md-select-option>`;
const item = (name, more = "") => `<md-menu-item ${more}><div slot="headline">${name}</div></md-menu-item>`;
const form = `
  <md-outlined-text-field name="name" label="Name" required supporting-text="As on your passport"></md-outlined-text-field>
  <md-filled-text-field name="seats" label="Seats" type="number" value="1"></md-filled-text-field>
  <md-outlined-select name="city" label="City">${option("Lima")}${option("Oslo")}${option("Rome", "disabled")}</md-outlined-select>
  <label><md-checkbox name="insured" touch-target="wrapper"></md-checkbox> Insured</label>
  <label>Alerts <md-switch name="alerts" selected></md-switch></label>
  <div role="radiogroup" aria-labelledby="size"><h4 id="size">Size</h4>
    <md-radio id="small" name="size" value="S" checked></md-radio> <label for="small">Small</label>
    <md-radio id="large" name="size" value="L"></md-radio> <label for="large">Large</label>
  </div>
  <label>Volume <md-slider name="volume" value="10" labeled></md-slider></label>
  <md-chip-set>
    <md-filter-chip label="Vegan"></md-filter-chip><md-input-chip label="Alan"></md-input-chip><md-input-chip label="Grace"></md-input-chip>
  </md-chip-set>`;
const panels = `
  <span style="position: relative"><md-filled-button id="edit">Edit</md-filled-button>
    <md-menu id="menu" anchor="edit" has-overflow>
      ${item("Undo")}<md-sub-menu>${item("Find", 'slot="item"')}<md-menu slot="menu">${item("Find next")}${item("Find all")}</md-menu></md-sub-menu>
    </md-menu>
  </span>
  <md-tabs><md-primary-tab>General</md-primary-tab><md-primary-tab>Advanced</md-primary-tab></md-tabs>
  <div role="tabpanel">Nothing to set here.</div>
  <div role="tabpanel" hidden><label>Verbose logs <md-switch name="logs"></md-switch></label></div>
  <md-outlined-button id="rename">Rename</md-outlined-button>
  <md-dialog>
    <div slot="headline">Rename the project</div>
    <form slot="content" id="form" method="dialog"><md-filled-text-field id="title" label="Title"></md-filled-text-field></form>
    <div slot="actions"><md-text-button form="form" value="cancel">Cancel</md-text-button><md-text-button form="form" value="save">Save</md-text-button></div>
  </md-dialog>
  <p id="said"></p>`;

root.innerHTML = `<div style="display: grid; gap: 12px; width: 420px">${scene === "panels" ? panels : form}</div>`;
const one = (selector) => root.querySelector(selector);
const on = (selector, type, listener) => root.querySelectorAll(selector).forEach((node) => node.addEventListener(type, () => listener(node)));
on("[name]:not(md-checkbox, md-switch)", "input", (field) => keep(field.name, field.value));
on("md-checkbox, md-switch", "change", (box) => keep(box.name, box.checked ?? box.selected));
on("md-filter-chip", "click", (chip) => keep("vegan", chip.selected));
on("md-input-chip", "remove", (chip) => keep("removed", chip.label));
on("#edit", "click", () => (one("#menu").open = !one("#menu").open));
on("md-menu-item:not([slot])", "click", (chosen) => (keep("command", chosen.textContent), (one("#said").textContent = "Done")));
on("md-tabs", "change", (tabs) => root.querySelectorAll("[role=tabpanel]").forEach((panel, at) => (panel.hidden = at !== tabs.activeTabIndex)));
on("#rename", "click", () => one("md-dialog").show());
on("md-dialog", "close", (dialog) => dialog.returnValue === "save" && keep("title", one("#title").value));
