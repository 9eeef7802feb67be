packages: [tabulator-tables@6.7.1]
cases:
  a named row: {steps: [click "Ship" in "Crate 4"], state: {shipped: Crate 4}}
  the first row after sorting: {steps: [click "Weight", click "Ship" in the first row], state: {shipped: Crate 8}}
  a filter in the header:
    scene: long
    steps: [type "Crate 277" into "Filter by name", click "Ship" in the first row]
    state: {shipped: Crate 277}
  typing into a cell: {steps: [type "77" into "Weight" in "Crate 2", press Enter], state: {Crate 2: 77}}
  a list in a cell: {steps: [select "Paris" from "Port" in "Crate 3"], state: {Crate 3: Paris}}
  a cell that has no editor: {steps: [type "Box" into "Name" in "Crate 2"], passes: false}
  a menu of a row: {steps: [right-click "Crate 5", click "Duplicate"], state: {duplicated: Crate 5}}
  ticking a row: {scene: boxes, steps: [tick the checkbox in the row of "Crate 6"], state: {selected: Crate 6}}
  a far row: {scene: long, steps: [click "Ship" in "Crate 250"], state: {shipped: Crate 250}}
  the last row: {scene: long, steps: [click "Ship" in the last row], state: {shipped: Crate 300}}
  an undrawn row is not absent: {scene: long, steps: [expect there is no "Quarantine" in the table], passes: false}
  the next page: {scene: pages, steps: [click "Next", click "Ship" in the first row], state: {shipped: Crate 11}}
  a page by its number: {scene: pages, steps: [click "3", click "Ship" in "Crate 25"], state: {shipped: Crate 25}}
  a row of another page is not absent: {scene: pages, steps: [expect there is no "Quarantine" in the table], passes: false}
