packages: [sortablejs@1.15.7]
cases:
  downward: {steps: [drag "Wash" to "Fold"], state: {Open: [Dry, Fold, Wash]}}
  upward: {steps: [drag "Fold" to "Wash"], state: {Open: [Fold, Wash, Dry]}}
  by its handle: {scene: handles, steps: [drag "Wash" to "Dry"], state: {Open: [Dry, Wash, Fold]}, quick: true}
  to a column by its heading: {steps: [drag "Dry" to "Closed"], state: {Closed: [Dry]}, quick: true}
  with pointer events: {scene: pointer, steps: [drag "Dry" to "Closed"], state: {Closed: [Dry]}}
  a list that is locked: {scene: locked, steps: [drag "Dry" to "Closed"], passes: false}
