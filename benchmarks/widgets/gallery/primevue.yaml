packages: [vue@3.5.49, primevue@4.5.4, "@primeuix/themes@2.0.2"]
cases:
  a select: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  two choices: {steps: [select "Oslo" from "Stops", select "Lima" from "Stops"], state: {stops: [Oslo, Lima]}}
  a virtual select: {steps: [select "Bolt 222" from "Part"], state: {part: Bolt 222}}
  an amount kept from keys: {steps: [type "1234.50" into "Amount", press Tab], state: {amount: 1234.5}}
  a masked number: {steps: [type "4155550123" into "Phone"], state: {phone: (415) 555-0123}}
  a date: {steps: [type "2027-03-09" into "Due"], state: {due: "2027-03-09"}}
  a code in four boxes: {steps: [type "9042" into "Code"], state: {code: "9042"}}
  a slider: {steps: [type "12" into "Level"], state: {level: 12}}
  an upload button: {steps: ['upload {file} to "Browse"'], state: {file: report.txt}}
  a far row: {scene: table, steps: [click "Pick" in "Bolt 260"], state: {picked: Bolt 260}}
  the last row: {scene: table, steps: [click "Pick" in the last row], state: {picked: Bolt 300}}
  an undrawn row is not absent: {scene: table, steps: [expect "Bolt 150" is not shown], passes: false}
  a node of a tree: {scene: tree, steps: [click "Home"], state: {node: Home}}
