packages: [react@19.3.1, react-dom@19.3.1, react-aria-components@1.23.0, "@internationalized/date@3.12.4"]
cases:
  a select: {steps: [select "Oslo" from "City"], state: {city: Oslo}}
  a combo box: {steps: [select "Paris" from "Home"], state: {home: Paris}}
  a number: {steps: [type "250" into "Width", press Tab], state: {width: 250}}
  a stepper: {steps: [click "+"], state: {width: 11}}
  a date: {steps: [type "12/24/2028" into "Due"], state: {due: "2028-12-24"}}
  a day from the calendar: {steps: [click "▼" in "Due", click "17"], state: {due: "2027-08-17"}}
  a time: {steps: ['type "02:30 PM" into "Start"'], state: {start: "14:30:00"}}
  a slider: {steps: [type "42" into "Opacity"], state: {opacity: 42}}
  a switch and a radio button: {steps: [tick "Alerts", select "Cat" from "Pet"], state: {alerts: true, pet: cat}}
  a checkbox that is read-only: {steps: [tick "Locked"], passes: false}
  a menu: {scene: lists, steps: [click "Actions", click "Duplicate"], state: {command: duplicate}}
  removing a tag: {scene: lists, steps: [click the button in "Travel"], state: {removed: [Travel]}}
  ticking a row: {scene: lists, steps: [tick "Photos"], state: {selected: [Photos]}}
