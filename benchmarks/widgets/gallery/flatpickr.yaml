packages: [flatpickr@4.6.13]
cases:
  a later month: {steps: [type "2027-03-09" into "Arrival"], state: {Arrival: "2027-03-09"}}
  an earlier year: {steps: [type "2026-11-30" into "Arrival"], state: {Arrival: "2026-11-30"}}
  a field that takes typing: {steps: [type "2027-05-02" into "Typed", press Enter], state: {Typed: "2027-05-02"}}
  a date shown in words: {steps: [type "2027-02-20" into "Worded"], state: {Worded: "2027-02-20"}}
