packages: [imask@7.6.1]
cases:
  a phone number with a fixed start: {steps: [type "4155550123" into "Phone"], state: {Phone: "14155550123"}}
  a mask that is always shown: {steps: [type "4000123412341234" into "Card"], state: {Card: "4000123412341234"}}
  an amount: {steps: [type "12500.5" into "Sum"], state: {Sum: "12500.5"}}
  letters in a number: {steps: [type "many" into "Sum"], passes: false}
