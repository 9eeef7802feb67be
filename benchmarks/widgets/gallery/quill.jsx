import Quill from "quill";
import "quill/dist/quill.snow.css";

root.innerHTML = '<label>Description</label><div id="box"><p>Old words</p></div>';
const quill = new Quill("#box", { theme: "snow" });
quill.on("text-change", () => keep("html", quill.root.innerHTML));
