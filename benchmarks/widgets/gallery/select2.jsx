import $ from "jquery";
import select2 from "select2";
import "select2/dist/css/select2.css";

if (!$.fn.select2) select2(window, $);
const states = ["Ohio", "Iowa", "Utah"];
const options = states.map((name) => `<option>${name}`).join("");
root.innerHTML = `<p><label for="home">Home</label> <select id="home"><option></option>${options}</select>
  <p><label for="seen">Seen</label> <select id="seen" multiple>${options}</select>
  <p><label for="far">Far</label> <select id="far"></select>`;
const transport = ({ data: { term = "" } }, give) =>
  void setTimeout(() => give({ results: states.filter((id) => id.includes(term)).map((id) => ({ id, text: id })) }), 200);
$("#home, #seen").select2({ width: 300 });
$("#far").select2({ width: 300, minimumInputLength: 2, ajax: { transport } });
$("select").on("change", ({ target }) => keep(target.id, $(target).val()));
