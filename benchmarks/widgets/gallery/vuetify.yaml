packages: [vue@3.5.49, vuetify@4.4.0]
cases:
  a select: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  a virtual select: {steps: [select "Bolt 222" from "Part"], state: {part: Bolt 222}}
  an autocomplete: {steps: [select "Paris" from "Home"], state: {home: Paris}}
  a slider: {steps: [type "12" into "Level"], state: {level: 12}}
  a checkbox: {steps: [tick "Insured"], state: {insured: true}}
  a file input: {steps: ['upload {file} to "Receipt"'], state: {file: report.txt}}
  a code in six boxes: {steps: [type "904213" into "Code"], state: {code: "904213"}}
  a far row: {scene: table, steps: [click "Pick" in "Bolt 260"], state: {picked: Bolt 260}}
  the last row: {scene: table, steps: [click "Pick" in the last row], state: {picked: Bolt 300}}
  an undrawn row is not absent: {scene: table, steps: [expect "Bolt 150" is not shown], passes: false}
  a later slide: {scene: carousel, steps: [click "Fly to Paris"], state: {claimed: Paris}}
