packages: ["@material/web@2.5.0"]
cases:
  a text and a number: {steps: [type "Ada" into "Name", type "4" into "Seats"], state: {name: Ada, seats: "4"}}
  a select: {steps: [select "Oslo" from "City", expect "City" is "Oslo"], state: {city: Oslo}}
  a disabled option: {steps: [select "Rome" from "City"], passes: false}
  a checkbox and a switch: {steps: [tick "Insured", untick "Alerts"], state: {insured: true, alerts: false}}
  a radio button: {steps: [select "Large" from "Size"], state: {size: L}}
  a slider: {steps: [type "35" into "Volume"], state: {volume: 35}}
  a filter chip: {steps: [click "Vegan"], state: {vegan: true}}
  a chip is removed: {steps: [click "Remove Grace", expect "Grace" is not shown], state: {removed: Grace}}
  a submenu: {scene: panels, steps: [click "Edit", hover over "Find", click "Find next"], state: {command: Find next}}
  a tab: {scene: panels, steps: [click "Advanced", tick "Verbose logs"], state: {logs: true}}
  a dialog: {scene: panels, steps: [click "Rename", type "Apollo" into "Title", click "Save"], state: {title: Apollo}}
  a box that is not ticked: {steps: [expect "Insured" is checked], passes: false}
