packages: [react@19.3.1, react-dom@19.3.1, "@tanstack/react-table@8.21.3", "@tanstack/react-virtual@3.15.7"]
cases:
  a far row: {steps: [click "Ship" in "Crate 420"], state: {shipped: Crate 420}}
  the last row: {steps: [click "Ship" in the last row], state: {shipped: Crate 500}}
  the first row after sorting: {steps: [click "Weight", click "Ship" in the first row], state: {shipped: Crate 500}}
  an undrawn row is not absent: {steps: [expect "Crate 333" is not shown], passes: false}
  what no row holds is absent: {steps: [expect "Crate 501" is not shown]}
  the rows drawn are not all: {steps: [expect the table has fewer than 100 rows], passes: false}
  all rows are counted: {steps: [expect the table has 500 rows]}
  a far row of the window: {scene: window, steps: [click "Ship" in "Crate 377"], state: {shipped: Crate 377}}
  the last row of the window: {scene: window, steps: [click "Ship" in the last row], state: {shipped: Crate 500}}
  an undrawn row of the window is not absent: {scene: window, steps: [expect "Crate 333" is not shown], passes: false}
