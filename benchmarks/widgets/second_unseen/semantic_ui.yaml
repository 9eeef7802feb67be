packages: [react@18.3.1, react-dom@18.3.1, semantic-ui-react@2.1.5, semantic-ui-css@2.5.0]
cases:
  a select: {steps: [select "Oslo" from "City", expect "City" is "Oslo"], state: {city: Oslo}}
  a select with a search: {steps: [select "Bolt 42" from "Part"], state: {part: Bolt 42}}
  an option that is not there: {steps: [select "Rome" from "City"], passes: false}
  two choices: {steps: [select "Lima" from "Stops", select "Paris" from "Stops"], state: {stops: [Lima, Paris]}}
  a new tag: {steps: [type "urgent" into "Labels", press Enter], state: {labels: [urgent]}}
  a checkbox and a toggle: {steps: [tick "Insured", tick "Alerts"], state: {insured: true, alerts: true}}
  a radio button: {steps: [select "Large" from "Size"], state: {size: Large}}
  a menu: {scene: panels, steps: [click "File", click "Save as"], state: {command: Save as}}
  a tab: {scene: panels, steps: [click "Advanced", tick "Verbose logs"], state: {logs: true}}
  a shut section: {scene: panels, steps: [click "Shipping", type "1 Elm Road" into "Street"], state: {street: 1 Elm Road}}
  an icon in a row, confirmed: {scene: panels, steps: [click "trash" in "Bob", click "OK", expect "Bob" is not shown], state: {people: [Ada, Cy]}}
  a page of results: {scene: panels, steps: [click "3", expect "Page 3 of 9" is shown], state: {page: 3}}
