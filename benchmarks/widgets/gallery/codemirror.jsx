import { EditorView, basicSetup } from "codemirror";

root.innerHTML = '<p id="caption">Script</p>';
new EditorView({
  parent: root,
  doc: scene === "long" ? Array.from({ length: 900 }, (_, at) => `step_${at};`).join("\n") : "a = 1\n\nb = 2",
  extensions: [
    basicSetup,
    EditorView.theme({ "&": { height: "200px" } }),
    EditorView.contentAttributes.of({ "aria-labelledby": "caption" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && keep("text", String(state.doc))),
  ],
});
