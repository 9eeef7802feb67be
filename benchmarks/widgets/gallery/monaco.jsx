import { editor } from "monaco-editor";

root.innerHTML = '<label>Query</label><div id="box" style="height: 200px; border: 1px solid"></div>';
const value = scene === "long" ? Array.from({ length: 80 }, (_, at) => `line ${at}`).join("\n") : "select 1";
const code = editor.create(box, { value, language: "sql", ariaLabel: scene === "bare" ? undefined : "Query" });
code.onDidChangeModelContent(() => keep("text", code.getValue()));
