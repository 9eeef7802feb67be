packages: [handsontable@18.1.1]
cases:
  a text cell: {steps: [type "Spare" into "Note" in "Pump 2", press Enter], state: {Pump 2 note: Spare}}
  a number cell: {steps: [type "75" into "Flow" in "Pump 3", press Enter], state: {Pump 3 flow: 75}}
  typing at the focus: {steps: [click "Flow" in "Pump 2", type "8", press Enter], state: {Pump 2 flow: 8}}
  a dropdown cell: {steps: [select "Oslo" from "Site" in "Pump 2"], state: {Pump 2 site: Oslo}}
  a checkbox cell: {steps: [tick the checkbox in the row of "Pump 4"], state: {Pump 4 active: true}}
  a read-only cell: {steps: [type "X-1" into "Serial" in "Pump 2", press Enter], passes: false}
  a far row: {steps: [type "Worn" into "Note" in "Pump 150", press Enter], state: {Pump 150 note: Worn}}
  a cell is checked: {steps: [expect "Flow" in "Pump 5" is "50"]}
  an undrawn row is not absent: {steps: [expect "Pump 120" is not shown], passes: false}
  sorting: {steps: [click "Flow", click "Flow", expect "Pump 200" is shown], state: {sort: [flow, desc]}}
  a context menu: {steps: [right-click "Pump 3", click "Remove row"], state: {removed: Pump 3}}
  a cell is emptied: {steps: [click "Note" in "Pump 1", press Delete], state: {Pump 1 note: null}}
