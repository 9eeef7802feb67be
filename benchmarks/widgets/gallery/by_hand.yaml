cases:
  a value kept from key events:
    {scene: keys, steps: [type "4155550123" into "Phone", click "Save"], state: {saved: "4155550123"}, quick: true}
  a rename box that has the focus:
    {scene: rename, steps: [click "Rename", type "plan.txt" into "File name", press Enter], state: {name: plan.txt}, quick: true}
  a code in six boxes: {scene: code, steps: [type "481516" into "Security code"], state: {code: "481516"}, quick: true}
  a code that is too long: {scene: code, steps: [type "4815162" into "Security code"], passes: false}
  an editor on EditContext: {scene: context, steps: [type "new words" into "Memo"], state: {memo: new words}, quick: true}
  a chooser that a script opens:
    {scene: chooser, steps: ['upload {file} to "Attach file"'], state: {file: report.txt}, quick: true}
  a button that opens no chooser: {scene: chooser, steps: ['upload {file} to "Send"'], state: {sent: true}, passes: false}
  an area that takes only drops: {scene: drop, steps: ['upload {file} to "Drop a file here"'], state: {file: report.txt}, quick: true}
  a checkbox with a button role: {scene: toggle, steps: [click "Main menu"], state: {open: true}}
  a node with a text label: {scene: diagram, steps: [click "Ingest"], state: {node: Node Ingest}}
  a label that lets the pointer through: {scene: diagram, steps: [click "Publish"], state: {node: Node Publish}}
  a button that a script adds on hover:
    {scene: hover, steps: [click "Archive" in "Lunch on Friday"], state: {archived: Lunch on Friday}, quick: true}
  a feed that loads on scroll: {scene: feed, steps: [click "Like" in "Post 40"], state: {liked: Post 40}, quick: true}
  the end of a feed: {scene: feed, steps: [click the last "Like"], state: {liked: Post 60}}
  a button that appears on scroll: {scene: top, steps: [click "Back to top"], state: {top: true}}
  the row of a heading: {scene: cards, steps: [click "Choose" in the row of "Starter"], state: {plan: S}}
  the row of a card: {scene: cards, steps: [click "Choose" in the row of "Business"], state: {plan: B}, quick: true}
  a matrix of radio buttons: {scene: survey, steps: [click "Good" in the row of "Price"], state: {price: good}}
  the first row as seen: {scene: reversed, steps: [click "Pin" in the first row], state: {pinned: Note 40}, quick: true}
