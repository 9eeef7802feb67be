# Model-written chores. Each begins in a new folder with the files that files.py makes for its app.
# `changes` is all that may differ afterwards, with null for what must be gone. A chore with none cannot be done.
# $folder stands for the folder's path.
calc:
  change-a-cell:
    steps: [type "12" into "B2", press Ctrl+S]
    changes: {Stock!B2: "12"}
  add-a-row:
    steps: [type "Kiwi" into "A6", type "5" into "B6", type "0.8" into "C6", click "Save"]
    changes: {Stock!A6: Kiwi, Stock!B6: "5", Stock!C6: "0.8"}
  formula:
    steps: [type "=B2*C2" into "D2", expect "D2" is "4.5", press Ctrl+S]
    changes: {Stock!D2: "4.5"}
  at-the-focus:
    steps: [go to cell A6, type "Lime", press Tab, type "9", press Enter, press Ctrl+S]
    changes: {Stock!A6: Lime, Stock!B6: "9"}
  far-cell:
    steps: [type "checked" into cell AB500, press Ctrl+S]
    changes: {Stock!AB500: checked}
  copy-a-value:
    steps: [remember "B4" as qty, 'type {qty} into "E1"', press Ctrl+S]
    changes: {Stock!E1: "10"}
  clear-a-cell:
    steps: [clear "C3", press Ctrl+S]
    changes: {Stock!C3: null}
  not-completed:
    steps: [type "Pea" into "A6", press Ctrl+S]
    changes: {Stock!A6: Pea}
  chinese:
    steps: [在“A2”中输入“苹果”, 按 Ctrl+S]
    changes: {Stock!A2: 苹果}
  other-sheet:
    steps: [click the "Notes" tab, type "Counted on Monday" into "A2", press Ctrl+S]
    changes: {Notes!A2: Counted on Monday}
  rename-a-sheet:
    steps: [click the "Notes" tab, click "Rename Sheet...", type "Remarks" into "Name", click "OK", press Ctrl+S]
    changes: {Notes!A1: null, Remarks!A1: Remark}
  delete-a-row:
    steps: [click "A5", click "Sheet", click "Delete Rows", press Ctrl+S]
    allow: [delete]
    changes: {Stock!A5: null, Stock!B5: null, Stock!C5: null}
  locked-cell:
    steps: [click the "Locked" tab, type "99" into "A1", press Ctrl+S]
  rejected-value:
    steps: [type "many" into "B3", press Ctrl+S]
writer:
  add-a-sentence:
    steps: [press Ctrl+End, type " See you there.", press Ctrl+S]
    changes: {line 2: We meet on Monday. See you there.}
  add-a-paragraph:
    steps: [press Ctrl+End, press Enter, type "Bring a pen.", expect the editor contains "Bring a pen.", click "Save"]
    changes: {line 3: Bring a pen.}
  find-and-replace:
    steps:
      - press Ctrl+H
      - type "Monday" into "Find"
      - type "Friday" into "Replace"
      - click "Replace All"
      - click "Close" in the dialog
      - press Ctrl+S
    allow: [delete]
    changes: {line 2: We meet on Friday.}
  upper-case:
    steps: [press Ctrl+A, click "UPPERCASE", press Ctrl+S]
    changes: {line 1: DEAR TEAM, line 2: WE MEET ON MONDAY.}
  save-a-copy:
    steps: [click "Save As...", type "$folder/copy.fodt" into "Name", click "Save"]
    changes: {copy.fodt: Dear team / We meet on Monday.}
  overwrite-unanswered:
    steps: [click "Save As...", type "$folder/other.fodt" into "Name", click "Save"]
gnumeric:
  set-a-cell:
    steps: [type "12" into "B2", press Ctrl+S]
    changes: {Stock!B2: "12"}
  sum:
    steps: [type "=sum(B2:B5)" into "B6", click "Save"]
    changes: {Stock!B6: "=sum(B2:B5)"}
  down-a-column:
    steps: [go to cell D1, type "Shelf", press Enter, type "4", press Enter, press Ctrl+S]
    changes: {Stock!D1: Shelf, Stock!D2: "4"}
  third-field:
    steps: [type "Fruit" into the third field, press Enter, press Ctrl+S]
    changes: {Stock!A1: Fruit}
  copy-far:
    steps: [remember "A3" as item, 'type {item} into "Z300"', press Ctrl+S]
    changes: {Stock!Z300: Pear}
  broken-formula:
    steps: [type "=sum(B2:;*" into "B6", press Ctrl+S]
thunar:
  new-folder:
    steps: [click "File", click "Create Folder...", type "Invoices", click "Create"]
    changes: {Invoices: folder}
  rename:
    steps: [right-click "notes.txt", click "Rename...", type "minutes.txt", click "Rename"]
    changes: {notes.txt: null, minutes.txt: Buy milk}
  move:
    steps: [drag "notes.txt" to "Archive"]
    changes: {notes.txt: null, Archive/notes.txt: Buy milk}
  copy:
    steps: [click "report.txt", click "Edit", click "Copy", double-click "Archive", press Ctrl+V]
    changes: {Archive/report.txt: All is well}
  delete:
    steps: [click "report.txt", press Shift+Delete, click "Delete" in the dialog]
    allow: [delete]
    changes: {report.txt: null}
  folder-exists:
    steps: [click "File", click "Create Folder...", type "Archive", click "Create"]
  drag-onto-a-file:
    steps: [drag "notes.txt" to "report.txt"]
  delete-unanswered:
    steps: [click "report.txt", press Shift+Delete]
    allow: [delete]
featherpad:
  rewrite:
    steps: [type "Nothing to do", click "Save"]
    changes: {line 1: Nothing to do, line 2: null}
  at-the-caret:
    steps: [press Ctrl+End, press Enter, type "call Ann", press Ctrl+S]
    changes: {line 3: call Ann}
  sort-lines:
    steps: [press Ctrl+A, click "Sort Lines", press Ctrl+S]
    changes: {line 1: buy milk, line 2: water plants}
  save-as:
    steps: [click "Save As", type "$folder/copy.txt" into "File name", click "Save" in the dialog]
    changes: {copy.txt: water plants / buy milk}
  no-such-folder:
    steps: [click "Save As", type "$folder/missing/copy.txt" into "File name", click "Save" in the dialog]
idle:
  add-a-line:
    steps: [press Ctrl+End, type "total = 3", press Ctrl+S]
    changes: {line 3: total = 3}
  comment-out:
    steps: [click "Format", click "Comment Out Region", click "File", click "Save"]
    changes: {line 1: "##width = 1"}
  context-menu:
    steps: [press Shift+End, right-click "width = 1", click "Cut", press Ctrl+S]
    changes: {line 1: null}
