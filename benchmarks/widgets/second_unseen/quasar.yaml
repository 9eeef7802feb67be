packages: [vue@3.5.49, quasar@2.36.0, material-icons@1.13.14]
cases:
  a select: {steps: [select "Oslo" from "City", expect "City" is "Oslo"], state: {city: Oslo}}
  a far option: {steps: [select "Bolt 180" from "Part"], state: {part: Bolt 180}}
  a chip is removed: {steps: [select "Paris" from "Stops", press Escape, click "Remove" in "Lima"], state: {stops: [Paris]}}
  a masked field: {steps: [type "5551234567" into "Phone"], state: {phone: (555) 123-4567}}
  a day of a calendar: {steps: [click "Next month", click "9"], state: {due: 2027/04/09}}
  a slider: {steps: [type "30" into "Volume"], state: {volume: 30}}
  a toggle and a radio button: {steps: [tick "Alerts", click "Large"], state: {alerts: true, size: L}}
  a file: {steps: ['upload {file} to "Receipt"'], state: {file: report.txt}}
  a node of a tree is ticked: {scene: panels, steps: [click "Fruit", tick "Pear"], state: {ticked: [Pear]}}
  a row on the next page: {scene: panels, steps: [click "Next page", tick the checkbox in the row of "Bolt 7"], state: {rows: [Bolt 7]}}
  a prompt: {scene: panels, steps: [click "Rename", type "Apollo" into "Title", click "OK"], state: {title: Apollo}}
  a wrong cell: {scene: panels, steps: [expect "Stock" in "Bolt 2" is "30"], passes: false}
