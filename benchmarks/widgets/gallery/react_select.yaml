packages: [react@19.3.1, react-dom@19.3.1, react-select@5.10.2]
cases:
  one choice: {steps: [select "Mint" from "Flavour"], state: {Flavour: Mint}}
  two choices: {steps: [select "Vanilla" from "Scoops", select "Mint" from "Scoops"], state: {Scoops: [Vanilla, Mint]}}
  no search: {steps: [select "Mint chip" from "Fixed"], state: {Fixed: Mint chip}}
  options that are fetched: {steps: [select "Vanilla" from "Stock"], state: {Stock: Vanilla}}
  a new option: {steps: [type "Fig" into "Own", press Enter], state: {Own: Fig}}
  an option that is not there: {steps: [select "Fig" from "Flavour"], passes: false}
