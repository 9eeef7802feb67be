packages: [react@19.3.1, react-dom@19.3.1, "@headlessui/react@2.2.10"]
cases:
  a listbox: {steps: [select "Bob Ray" from "Owner"], state: {owner: Bob Ray}}
  a combobox: {steps: [select "Cy Young" from "Reviewer"], state: {reviewer: Cy Young}}
  a virtual combobox: {steps: [select "Room 350" from "Room"], state: {room: Room 350}}
  a switch: {steps: [tick "Alerts"], state: {alerts: true}}
  a radio group: {steps: [select "Team" from "Plan"], state: {plan: Team}}
  a menu: {steps: [click "More", click "Archive"], state: {command: Archived}}
