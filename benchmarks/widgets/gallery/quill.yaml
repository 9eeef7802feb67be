packages: [quill@2.0.3]
cases:
  by the label above its toolbar: {steps: [type "A new pump" into "Description"], state: {html: <p>A new pump</p>}}
  two lines: {steps: ["type \"One\nTwo\" into \"Description\""], state: {html: <p>One</p><p>Two</p>}}
  making it bold:
    steps: [type "Loud" into "Description", press Ctrl+A, click "bold"]
    state: {html: <p><strong>Loud</strong></p>}
