packages: [tom-select@2.7.0]
cases:
  a select: {steps: [select "Oslo" from "City", expect "City" is "Oslo"], state: {city: Oslo}}
  by two clicks: {steps: [click "City", click "Paris"], state: {city: Paris}}
  a disabled option: {steps: [select "Rome" from "City"], passes: false}
  two choices: {steps: [select "Lima" from "Stops", select "Paris" from "Stops"], state: {stops: [Lima, Paris]}}
  an option beyond those drawn: {steps: [select "Bolt 222" from "Part"], state: {part: Bolt 222}}
  a new tag: {steps: [type "blue" into "Tags", press Enter], state: {tags: "red,green,blue"}}
  removing a tag: {steps: [click "×" in "red"], state: {tags: green}}
  options that are loaded: {steps: [select "Grace Hopper" from "Owner"], state: {owner: Grace Hopper}}
  typing and then choosing: {steps: [type "Ala" into "Owner", click "Alan Turing"], state: {owner: Alan Turing}}
  a choice that was not made: {steps: [expect "City" is "Oslo"], passes: false}
