packages: [react@19.3.1, react-dom@19.3.1, "@mantine/core@9.9.1", "@mantine/hooks@9.9.1"]
cases:
  a select: {steps: [select "Drill" from "Tool"], state: {tool: Drill}}
  two choices: {steps: [select "Plane" from "Kit", select "Saw" from "Kit"], state: {kit: [Plane, Saw]}}
  a tag: {steps: [type "oak" into "Tags", press Enter], state: {tags: [oak]}}
  a formatted number: {steps: [type "12500" into "Price"], state: {price: 12500}}
  a PIN: {steps: [type "2719" into "PIN"], state: {pin: "2719"}}
  a slider: {steps: [type "33" into "Depth"], state: {depth: 33}}
  a segmented control: {steps: [click "Week"], state: {span: Week}}
  a chip: {steps: [tick "Urgent"], state: {urgent: true}}
  a file input: {steps: ['upload {file} to "Drawing"'], state: {file: report.txt}}
