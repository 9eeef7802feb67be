import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

root.innerHTML = '<h3>Notes</h3><div id="box" style="border: 1px solid"></div>';
new Editor({
  element: box,
  extensions: [StarterKit],
  content: "<p>First</p><p>Second</p>",
  onUpdate: ({ editor }) => keep("html", editor.getHTML()),
});
