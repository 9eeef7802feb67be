packages: [react@19.3.1, react-dom@19.3.1, radix-ui@1.10.1]
cases:
  a select: {steps: [select "Pear" from "Fruit"], state: {fruit: Pear}}
  a far option: {steps: [select "Berry 70" from "Fruit"], state: {fruit: Berry 70}}
  a menu: {steps: [click "Options", click "Archive"], state: {command: Archive}}
  a submenu: {steps: [click "Options", click "Export", click "As PDF"], state: {command: As PDF}}
  a context menu: {steps: [right-click "Budget.xlsx", click "Duplicate"], state: {command: Duplicate}}
  a slider: {steps: [type "25" into "Zoom"], state: {zoom: 25}}
  a checkbox: {steps: [tick "Accept terms"], state: {terms: true}}
  a code in six boxes: {steps: [type "481516" into "Verification code"], state: {code: "481516"}}
  tabs: {steps: [click "Billing"], state: {tab: b}}
  a dialog: {steps: [click "Rename", type "Plan B" into "Title", click "Save"], state: {title: Plan B}}
