packages:
  [react@18.3.1, react-dom@18.3.1, "@blueprintjs/core@6.20.0", "@blueprintjs/select@6.3.6", "@blueprintjs/datetime@6.2.6"]
cases:
  a select with a filter: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  a suggestion: {steps: [select "Paris" from "Hub", expect "Hub" is "Paris"], state: {hub: Paris}}
  two choices: {steps: [select "Lima" from "Stops", select "Paris" from "Stops"], state: {stops: [Lima, Paris]}}
  a tag: {steps: [type "urgent" into "Labels", press Enter], state: {labels: [bug, urgent]}}
  a number: {steps: [type "4" into "Seats"], state: {seats: 4}}
  a date: {steps: [type "2027-03-09" into "Due", press Enter], state: {due: "2027-03-09"}}
  a slider: {steps: [type "7" into "Level"], state: {level: 7}}
  a switch that is disabled: {steps: [tick "Beta features"], passes: false}
  a file: {steps: ['upload {file} to "Receipt"'], state: {file: report.txt}}
  a submenu: {scene: panels, steps: [click "File", hover over "Export", click "As PDF"], state: {command: pdf}}
  a node of a tree: {scene: panels, steps: [double-click "Reports", click "March"], state: {node: March}}
  an alert: {scene: panels, steps: [click "Archive", click "Archive" in the dialog, expect "Archived" is shown], state: {archived: true}}
