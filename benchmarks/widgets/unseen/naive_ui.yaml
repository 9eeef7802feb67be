packages: [vue@3.5.49, naive-ui@2.45.3]
cases:
  a text and a number: {steps: [type "Ada" into "Name", type "4" into "Seats", press Tab], state: {name: Ada, seats: 4}}
  a select: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  an option that is not there: {steps: [select "Rome" from "City"], passes: false}
  a long select with a filter: {steps: [select "Bolt 222" from "Part"], state: {part: Bolt 222}}
  a date: {steps: [type "2027-03-09" into "Due", press Enter], state: {due: "2027-03-09"}}
  a switch: {steps: [tick "Alerts"], state: {alerts: true}}
  a checkbox and a radio button: {steps: [tick "Insured", click "Large"], state: {insured: true, size: L}}
  a slider: {steps: [type "12" into "Level"], state: {level: 12}}
  a cascader: {steps: [click "Region", click "Peru", click "Cusco"], state: {region: Cusco}}
  an upload button: {steps: ['upload {file} to "Upload File"'], state: {file: report.txt}}
  a menu that opens on hover: {scene: panels, steps: [hover over "Account", click "Billing"], state: {command: Billing}}
  a confirmation: {scene: panels, steps: [click "Archive", click "Confirm"], state: {archived: true}}
  a tab: {scene: panels, steps: [click "Advanced", tick "Verbose logs"], state: {logs: true}}
  a far row: {scene: panels, steps: [click "Pick" in "Bolt 260"], state: {picked: Bolt 260}}
  an undrawn row is not absent: {scene: panels, steps: [expect "Bolt 150" is not shown], passes: false}
