packages: [jquery@3.7.1, select2@4.1.0]
cases:
  one choice: {steps: [select "Iowa" from "Home"], state: {home: Iowa}}
  two choices: {steps: [select "Ohio" from "Seen", select "Utah" from "Seen"], state: {seen: [Ohio, Utah]}}
  options that are fetched: {steps: [select "Utah" from "Far"], state: {far: Utah}}
