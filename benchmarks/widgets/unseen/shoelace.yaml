packages: ["@shoelace-style/shoelace@2.20.1"]
cases:
  two text fields: {steps: [type "Ada" into "Name", type "Ring twice" into "Notes"], state: {name: Ada, notes: Ring twice}}
  a field that is read-only: {steps: [type "AC-18" into "Account"], passes: false}
  a select: {steps: [select "Oslo" from "City", expect "City" is "Oslo"], state: {city: Oslo}}
  a disabled option: {steps: [select "Rome" from "City"], passes: false}
  two choices: {steps: [select "Lima" from "Stops", select "Paris" from "Stops"], state: {stops: [Lima, Paris]}}
  a checkbox and a switch: {steps: [tick "Insured", tick "Alerts"], state: {insured: true, alerts: true}}
  radio buttons: {steps: [select "Large" from "Size"], state: {size: L}}
  a range: {steps: [type "35" into "Volume"], state: {volume: 35}}
  a rating: {steps: [type "4" into "Rating"], state: {stars: 4}}
  a menu: {scene: panels, steps: [click "Edit", click "Copy"], state: {command: copy}}
  a submenu: {scene: panels, steps: [click "Edit", hover over "Find", click "Find next"], state: {command: next}}
  a tab: {scene: panels, steps: [click "Advanced", tick "Verbose logs"], state: {logs: true}}
  a shut section: {scene: panels, steps: [click "Shipping", type "1 Elm Road" into "Street"], state: {street: 1 Elm Road}}
  a node of a tree: {scene: panels, steps: [click "Ferns"], state: {node: Ferns}}
  a dialog: {scene: panels, steps: [click "Rename", type "Apollo" into "Title", click "Save"], state: {title: Apollo}}
  a shut dialog is not shown: {scene: panels, steps: [expect "Rename the project" is shown], passes: false}
