packages: [react@19.3.1, react-dom@19.3.1, "@dnd-kit/core@6.3.1", "@dnd-kit/sortable@10.0.0"]
cases:
  to an empty column by its heading: {steps: [drag "Fix roof" to "Done"], state: {Fix roof: Done}}
  to a column with cards: {steps: [drag "Paint door" to "Doing"], state: {Paint door: Doing}}
  a card that must be held first: {scene: held, steps: [drag "Fix roof" to "Done"], state: {Fix roof: Done}}
  a row by its handle: {scene: list, steps: [drag "Wash" to "Fold"], state: {order: [Dry, Fold, Wash]}}
