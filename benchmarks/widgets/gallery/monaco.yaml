packages: [monaco-editor@0.58.0]
cases:
  typing: {steps: [type "select name from pumps" into "Query"], state: {text: select name from pumps}}
  by the label above it: {scene: bare, steps: [type "select 2" into "Query"], state: {text: select 2}}
  brackets and lines: {steps: ["type \"count(\n  id\n) -- 'a'\" into \"Query\""], state: {text: "count(\n  id\n) -- 'a'"}}
  appending: {steps: ['append " + 1" to "Query"'], state: {text: select 1 + 1}}
  clearing: {steps: [clear "Query"], state: {text: ""}}
  lines that are not drawn are not lost: {scene: long, steps: [replace "line 3" with "x" in "Query"], passes: false}
