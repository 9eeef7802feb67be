packages: [jquery@3.7.1, chosen-js@1.8.7]
cases:
  one choice: {steps: [select "Iowa" from "Home"], state: {home: [Iowa, Iowa]}}
  two choices: {steps: [select "Ohio" from "Seen", select "Utah" from "Seen"], state: {seen: [[Ohio, Utah], OhioUtah]}}
  an option that is not there: {steps: [select "Maine" from "Home"], passes: false}
