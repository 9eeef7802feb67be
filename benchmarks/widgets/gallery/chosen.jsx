import "chosen-js/chosen.css";
import $ from "jquery";

// The plugin finds jQuery as a global.
window.jQuery = $;
require("chosen-js");
const options = ["Ohio", "Iowa", "Utah"].map((name) => `<option>${name}`).join("");
root.innerHTML = `<p><label for="home">Home</label> <select id="home"><option></option>${options}</select>
  <p><label for="seen">Seen</label> <select id="seen" multiple>${options}</select>`;
$("select").chosen({ width: "300px" });
// The widget does not follow its select, so the state is what it shows as well as what the form would send.
$(document).on("change", ({ target }) => {
  if (target.localName !== "select") return;
  const shown = $(target).next().find(".chosen-single span, .search-choice span");
  keep(target.id, [$(target).val(), shown.text()]);
});
