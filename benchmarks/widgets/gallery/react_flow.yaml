packages: [react@19.3.1, react-dom@19.3.1, "@xyflow/react@13.1.0"]
cases:
  a node: {steps: [click "Clean"], state: {node: Clean}}
  the label of an edge: {steps: [click "raw rows"], state: {edge: raw}}
  a right click on a node: {steps: [right-click "Store"], state: {menu: Store}}
