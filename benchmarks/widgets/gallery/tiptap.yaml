packages: ["@tiptap/core@3.35.3", "@tiptap/pm@3.35.3", "@tiptap/starter-kit@3.35.3"]
cases:
  typing: {steps: [type "Call Ann" into "Notes"], state: {html: <p>Call Ann</p>}}
  appending keeps the paragraphs: {steps: [append " half" to "Notes"], state: {html: <p>First</p><p>Second half</p>}}
  clearing: {steps: [clear "Notes"], state: {html: <p></p>}}
