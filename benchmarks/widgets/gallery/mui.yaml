packages: [react@19.3.1, react-dom@19.3.1, "@mui/material@9.6.0", "@emotion/react@11.14.0", "@emotion/styled@11.14.1",
  "@mui/x-data-grid@9.19.0", "@mui/x-date-pickers@9.19.0", "@mui/x-tree-view@9.19.0", dayjs@1.11.23]
cases:
  a select: {steps: [select "Large" from "Size"], state: {size: Large}}
  an autocomplete: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  two choices: {steps: [select "Oslo" from "Stops", select "Lima" from "Stops"], state: {stops: [Oslo, Lima]}}
  a slider: {steps: [type "42" into "Volume"], state: {volume: 42}}
  a slider with steps: {steps: [type "70" into "Heat"], state: {heat: 70}}
  a rating: {steps: [click "4 Stars"], state: {stars: 4}}
  a switch: {steps: [tick "Alerts"], state: {alerts: true}}
  an upload button: {steps: ['upload {file} to "Attach file"'], state: {file: report.txt}}
  one part of a date: {scene: date, steps: [type "03" into "Month"], state: {due: "2027-03-15"}}
  a date over another: {scene: date, steps: [type "12/24/2028" into "Due"], state: {due: "2028-12-24"}}
  a whole date: {scene: dates, steps: [type "03/09/2027" into "Due"], state: {due: "2027-03-09"}}
  a date in another order: {scene: dates, steps: [type "2027-03-09" into "Due"], state: {due: "2027-03-09"}}
  a time: {scene: dates, steps: ['type "02:30 PM" into "Start"'], state: {start: "14:30"}}
  a date is read back: {scene: date, steps: [expect "Due" is "08/15/2027"]}
  a day from the calendar:
    {scene: date, steps: ['click "Choose date, selected date is Aug 15, 2027"', click "17"], state: {due: "2027-08-17"}}
  a far row: {scene: grid, steps: [click "Order" in "Valve 77"], state: {ordered: Valve 77}}
  the last row: {scene: grid, steps: [click "Order" in the last row], state: {ordered: Valve 90}}
  the first row after sorting: {scene: grid, steps: [click "Size", click "Order" in the first row], state: {ordered: Valve 90}}
  typing into a cell: {scene: grid, steps: [type "12" into "Size" in "Valve 3", press Enter], state: {Valve 3: 12}}
  ticking a far row: {scene: grid, steps: [tick "Valve 60"], state: {selected: [59]}}
  an undrawn row is not absent: {scene: grid, steps: [expect there is no "Valve 88" in the table], passes: false}
  a leaf of a tree: {scene: tree, steps: [click "Documents", click "Taxes", click "Return 2026"], state: {item: "2026"}}
