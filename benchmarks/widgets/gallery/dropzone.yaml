packages: [react@19.3.1, react-dom@19.3.1, react-dropzone@20.2.3]
cases:
  by the words in the zone: {steps: ['upload {file} to "Drop receipts here"'], state: {Receipts: report.txt}}
  by its heading: {steps: ['upload {file} to "Receipts"'], state: {Receipts: report.txt}}
  by its button: {steps: ['upload {file} to "Choose a scan"'], state: {Scans: report.txt}}
  a file that is turned down: {steps: ['upload {file} to "Photos"'], passes: false}
