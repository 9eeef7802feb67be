packages: [codemirror@6.0.2]
cases:
  typing: {steps: ['type "print(a[0])" into "Script"'], state: {text: "print(a[0])"}}
  lines: {steps: ["type \"if a:\n  b()\" into \"Script\""], state: {text: "if a:\n  b()"}}
  replacing keeps an empty line: {steps: [replace "2" with "3" in "Script"], state: {text: "a = 1\n\nb = 3"}}
  lines that are not drawn are not lost: {scene: long, steps: [append "x" to "Script"], passes: false}
