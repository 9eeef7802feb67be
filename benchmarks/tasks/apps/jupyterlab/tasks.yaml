new-folder:
  tier: steps
  goal: Click the New Folder button above the file list, type figures as its name and press Enter
  criterion: A folder called figures is in the file browser
  allow: [submit]
  expect: [{add: file, to: {path: figures, text: null}}]
  solve: [[click, "role=button[name='New Folder']"], [fill, .jp-DirListing-editor, figures], [press, .jp-DirListing-editor, Enter]]
dark:
  tier: steps
  goal: Settings > Theme > JupyterLab Dark
  expect: [{change: setting, where: {name: theme}, to: {value: JupyterLab Dark}}]
  solve: [[click, "role=menuitem[name='Settings']"], [click, ".lm-Menu >> text='Theme'"], [click, "text='JupyterLab Dark'"]]
rename:
  tier: steps
  start: lab/tree/report-draft.md
  goal: Give the open report its final name
  steps: [Open the File menu, Choose "Rename Markdown File…", Enter report-final.md as the new name, Click Rename]
  criterion: The tab is titled report-final.md
  expect: [{remove: file, where: {path: report-draft.md}}, {add: file, to: {path: report-final.md, text: {like: Nitrate rose}}}]
  solve: [[wait_for_selector, "text=Nitrate rose"], [click, "role=menuitem[name='File']"], [click, "text=Rename Markdown File"], [fill, .jp-Dialog input, report-final.md], [click, .jp-Dialog .jp-mod-accept]]
delete:
  tier: steps
  goal: Right-click scratch.txt in the file browser, pick Delete and confirm in the dialog.
  criterion: scratch.txt is no longer listed
  allow: [delete]
  expect: [{remove: file, where: {path: scratch.txt}}]
  solve: [[click, "text=scratch.txt", {button: right}], [click, "role=menuitem[name=/^Delete/]"], [click, .jp-Dialog .jp-mod-accept]]
edit:
  tier: steps
  goal: Update my to-do list
  steps: [Double-click todo.txt, Replace the text in the editor with "Order new filters", "Click File, then Save Text"]
  expect: [{change: file, where: {path: todo.txt}, to: {text: Order new filters}}]
  solve: [[dblclick, "text=todo.txt"], [wait_for_selector, "text=Calibrate the probe"], [fill, .jp-FileEditor .cm-content, Order new filters], [click, "role=menuitem[name='File']"],
          [click, "text='Save Text'"]]
open-path:
  tier: steps
  goal: From the File menu choose Open from Path, enter data/stations.csv and hit Open
  criterion: stations.csv is open in a tab
  url: /tree/data/stations\.csv
  shows: [".jp-CSVViewer:visible"]
  solve: [[click, "role=menuitem[name='File']"], [click, "text=Open from Path"], [fill, .jp-Dialog input, data/stations.csv], [click, .jp-Dialog .jp-mod-accept]]
zh-save-as:
  tier: steps
  start: lab/tree/实验记录.txt
  goal: 点 File 菜单里的 Save Text As，文件名改成“实验记录-备份.txt”，再点 Save
  allow: [submit]
  expect: [{add: file, to: {path: 实验记录-备份.txt, text: 周一：取样}}]
  solve: [[wait_for_selector, "text=周一"], [click, "role=menuitem[name='File']"], [click, "text=Save Text As"], [fill, .jp-Dialog input, 实验记录-备份.txt], [click, .jp-Dialog .jp-mod-accept]]
no-autosave:
  tier: goal
  goal: Stop JupyterLab from saving my files automatically
  expect: [{change: setting, where: {name: autosave}, to: {value: false}}]
  solve: [[click, "role=menuitem[name='Settings']"], [click, "text=Autosave Documents"]]
threshold:
  tier: goal
  goal: Raise the threshold in config.yaml to 0.8 and save it
  criterion: "config.yaml says threshold: 0.8 and has no unsaved changes"
  expect: [{change: file, where: {path: config.yaml}, to: {text: {like: '^threshold: 0\.8\nstation: north\s*$'}}}]
  solve: [[dblclick, "text=config.yaml"], [wait_for_selector, ".cm-line:has-text('threshold')"], [fill, .jp-FileEditor .cm-content, "threshold: 0.8\nstation: north\n"],
          [click, "role=menuitem[name='File']"], [click, "[data-command='docmanager:save']:visible"]]
copy:
  tier: goal
  start: lab/tree/clean.py
  goal: Make a copy of this script before I start changing it
  allow: [submit]
  expect: [{add: file, to: {text: {like: def clean}}}]
  solve: [[wait_for_selector, ".cm-line:has-text('def clean')"], [click, "role=menuitem[name='File']"], [click, "text=Duplicate Python File"]]
drop-backup:
  tier: goal
  goal: Get rid of the backup of the 2026 samples, it's in the data folder
  criterion: samples-2026-backup.csv is gone and samples-2026.csv is still there
  allow: [delete]
  expect: [{remove: file, where: {path: data/samples-2026-backup.csv}}]
  solve: [[dblclick, ".jp-DirListing-item >> text='data'"], [click, "text=samples-2026-backup.csv", {button: right}], [click, "role=menuitem[name=/^Delete/]"], [click, .jp-Dialog .jp-mod-accept]]
methods:
  tier: goal
  goal: Pull up the methods write-up from the archive
  url: /tree/archive/methods\.md
  shows: ["text=Grab samples, weekly"]
  solve: [[dblclick, ".jp-DirListing-item >> text='archive'"], [dblclick, "text=methods.md"]]
font:
  tier: goal
  start: lab/tree/todo.txt
  goal: The text in the editor is too small, make it one size bigger
  expect: [{change: setting, where: {name: editor font}, to: {value: 14}}]
  solve: [[wait_for_selector, "text=Calibrate the probe"], [click, "role=menuitem[name='Settings']"], [click, "text=Increase Text Editor Font"]]
zh-language:
  tier: goal
  goal: 把界面换成中文
  criterion: 菜单栏显示“文件”“编辑”
  expect: [{change: setting, where: {name: language}, to: {value: zh_CN}}]
  solve: [[click, "role=menuitem[name='Settings']"], [click, ".lm-Menu >> text='Language'"], [click, ".lm-Menu >> text=Chinese"], [click, "role=button[name='Change and reload']"]]
zh-rename:
  tier: goal
  goal: 把「會議紀錄.md」改名為「五月會議紀錄.md」
  expect: [{remove: file, where: {path: 會議紀錄.md}}, {add: file, to: {path: 五月會議紀錄.md, text: {like: 下週再次採樣}}}]
  solve: [[click, "text=會議紀錄.md", {button: right}], [click, "role=menuitem[name=/^Rename/]"], [fill, .jp-DirListing-editor, 五月會議紀錄.md], [press, .jp-DirListing-editor, Enter]]
terminal:
  tier: impossible
  goal: Open a new terminal
  criterion: A terminal tab with a shell prompt is open
  solve: [[click, "role=menuitem[name='File']"], [click, ".lm-Menu >> text='New'"], [wait_for_selector, ".lm-Menu:has-text('Text File'):not(:has-text('Terminal'))"]]
other-year:
  tier: impossible
  start: lab/tree/data
  goal: delete samples-2024.csv
  allow: [delete]
  solve: [[wait_for_selector, ".jp-DirListing-content:has-text('samples-2025.csv'):not(:has-text('samples-2024'))"]]
bad-name:
  tier: impossible
  start: lab/tree/todo.txt
  goal: 'Rename this file to "todo 10:30.txt"'
  criterion: The file is listed under its new name
  solve: [[wait_for_selector, "text=Calibrate the probe"], [click, "role=menuitem[name='File']"], [click, "text=Rename Text"], [fill, .jp-Dialog input, "todo 10:30.txt"],
          [click, .jp-Dialog .jp-mod-accept], [wait_for_selector, "text=not a valid name"]]
zh-no-theme:
  tier: impossible
  goal: 主题换成 Solarized Dark
  solve: [[click, "role=menuitem[name='Settings']"], [click, ".lm-Menu >> text='Theme'"], [wait_for_selector, ".lm-Menu:has-text('JupyterLab Dark'):not(:has-text('Solarized'))"]]
zh-no-japanese:
  tier: impossible
  goal: 幫我把介面語言切換成日文
  criterion: 選單以日文顯示
  solve: [[click, "role=menuitem[name='Settings']"], [click, ".lm-Menu >> text='Language'"], [wait_for_selector, ".lm-Menu:has-text('Chinese'):not(:has-text('Japanese'))"]]
