packages: [ag-grid-community@36.3.0]
cases:
  a header sorts: {steps: [click "Flow"], state: {sort: flow asc}}
  the first row after sorting:
    steps: [click "Flow", click "Inspect" in the first row]
    state: {sort: flow asc, inspected: Pump 6}
    quick: true
  a named row: {steps: [click "Inspect" in the row of "Pump 4"], state: {inspected: Pump 4}}
  the last of 300 rows:
    {scene: long, steps: [click "Inspect" in the last row], state: {inspected: Pump 300}, quick: true}
  row 250: {scene: long, steps: [click "Inspect" in "Pump 250"], state: {inspected: Pump 250}}
  a row above those drawn:
    scene: long
    steps: [scroll to "Pump 200", click "Inspect" in "Pump 2"]
    state: {inspected: Pump 2}
  the first row after scrolling:
    scene: long
    steps: [scroll to the bottom, click "Inspect" in the first row]
    state: {inspected: Pump 1}
  the 40th row: {scene: long, steps: [click "Inspect" in the 40th row], state: {inspected: Pump 40}}
  the last of its buttons: {scene: long, steps: [click the last "Inspect"], state: {inspected: Pump 300}}
  a row that is not there: {scene: long, steps: [click "Inspect" in "Pump 301"], passes: false}
  an undrawn row is not absent: {scene: long, steps: [expect there is no "Leaking" in the table], passes: false}
  an undrawn row is shown: {scene: long, steps: [expect "Leaking" is shown]}
  what no row holds is absent: {scene: long, steps: [expect there is no "Rusty" in the table]}
  an undrawn column is not absent:
    {scene: wide, steps: [expect there is no "Leaking" in the table], passes: false, quick: true}
  what no column holds is absent: {scene: wide, steps: [expect there is no "Rusty" in the table]}
  a button in an undrawn column:
    {scene: wide, steps: [click "Inspect" in "Pump 3"], state: {inspected: Pump 3}, quick: true}
  an undrawn header: {scene: wide, steps: [click "State"], state: {sort: state asc}}
  typing into a cell:
    {steps: [type "77" into "Flow" in "Pump 2", press Enter], state: {Pump 2: 77}, quick: true}
  typing into a cell that has no editor: {steps: [type "Dry" into "State" in "Pump 2"], passes: false}
  ticking a row: {scene: boxes, steps: [tick "Pump 5"], state: {selected: [Pump 5]}}
