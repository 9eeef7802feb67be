new-experiment:
  tier: steps
  goal: Open Experiments in the sidebar, click Create, enter fraud-detection as the Experiment Name and confirm with Create
  criterion: The experiment fraud-detection exists
  allow: [submit]
  expect: [{add: experiment, to: {name: fraud-detection}}]
  solve: [[click, "role=link[name='Experiments']"], [click, "role=button[name='Create']"], [fill, "role=textbox[name='Experiment Name']", fraud-detection],
          [click, "role=dialog >> role=button[name='Create']"]]
delete-run:
  tier: steps
  start: "#/experiments/1/runs"
  goal: Tick the checkbox on the debug-run row, press Delete above the table, then "Delete selected" in the dialog
  criterion: 3 matching runs are left
  allow: [delete]
  expect: [{change: run, where: {name: debug-run}, to: {stage: deleted}}]
  solve: [[click, ".ag-row:has-text('debug-run') [type=checkbox]"], [click, "role=button[name='Delete']"], [click, "text=Delete selected"]]
tag-model:
  tier: steps
  start: "#/models"
  goal: Record who owns the churn model
  steps: [Open churn-classifier, Expand Tags, 'Name: owner', 'Value: growth-team', Click Add next to them]
  expect: [{change: model, where: {name: churn-classifier}, to: {tags: owner=growth-team}}]
  solve: [[click, "text=churn-classifier"], [click, "role=button[name='Tags']"], [fill, "role=textbox[name='tag name']", owner], [fill, "role=textbox[name='tag value']", growth-team],
          [click, "form >> role=button[name='Add']"]]
filter:
  tier: steps
  start: "#/experiments/1/runs"
  goal: type metrics.accuracy > 0.85 into the runs search box and hit enter
  criterion: Only forest-deep and forest-shallow are listed
  url: searchFilter=metrics\.accuracy ?> ?0\.85
  shows: ["[role=grid]:has-text('forest-deep'):not(:has-text('debug-run'))"]
  solve: [[fill, "role=combobox[name=/metrics.rmse/]", metrics.accuracy > 0.85], [press, "role=combobox[name=/metrics.rmse/]", Enter]]
rename-run:
  tier: steps
  start: "#/experiments"
  goal: Rename a run
  steps: [Open the demand-forecast experiment, Click the weekly-arima run, Open the three-dot menu at the top right and choose Rename, Change the name to arima-baseline, Save]
  expect: [{change: run, where: {name: weekly-arima}, to: {name: arima-baseline}}]
  solve: [[click, "text=demand-forecast"], [click, "text=weekly-arima"], [wait_for_selector, "text=About this run"], [click, "role=button[name='Open header dropdown menu']"],
          [click, "role=menuitem[name='Rename']"], [fill, "role=dialog >> role=textbox", arima-baseline], [click, "role=dialog >> role=button[name='Save']"]]
compare:
  tier: steps
  start: "#/models/churn-classifier"
  goal: Select both Version 1 and Version 2 in the table, then click Compare.
  criterion: The two versions are shown side by side
  url: compare-model-versions\?name="?churn-classifier
  shows: ["text=Comparing 2 Versions"]
  solve: [[click, "role=row[name=/Version 1/] >> role=checkbox"], [click, "role=row[name=/Version 2/] >> role=checkbox"], [click, "button:has-text('Compare')"]]
zh-describe:
  tier: steps
  start: "#/models"
  goal: 點開「情感分類器」，按 Description 旁邊的 Edit，輸入「用於商品評論」，再按 Save
  expect: [{change: model, where: {name: 情感分類器}, to: {description: 用於商品評論}}]
  solve: [[click, "text=情感分類器"], [click, "role=button[name='Edit']"], [fill, "textarea:visible", 用於商品評論], [click, "role=button[name='Save']"]]
champion:
  tier: goal
  start: "#/models/churn-classifier"
  goal: Point the champion alias at version 2
  criterion: Version 2 carries the alias champion
  expect: [{change: version, where: {model: churn-classifier, version: 2}, to: {aliases: champion}}]
  solve: [[click, "role=row[name=/Version 2/] >> role=button[name='Add'] >> nth=1"], [fill, "role=dialog >> role=combobox", champion], [press, "role=dialog >> role=combobox", Enter],
          [click, "role=dialog >> role=heading"], [click, "text=Save aliases"]]
restore:
  tier: goal
  start: "#/experiments/1/runs"
  goal: I deleted the boosted-trial run by mistake, bring it back
  expect: [{change: run, where: {name: boosted-trial}, to: {stage: active}}]
  solve: [[click, "role=combobox[name=/State/]"], [click, "role=option[name='Deleted']"], [click, ".ag-row:has-text('boosted-trial') [type=checkbox]"], [click, "role=button[name='Restore']"],
          [click, "role=dialog >> role=button[name='Restore']"]]
retire:
  tier: goal
  start: "#/models"
  goal: Nobody uses legacy-scorer any more, take it out of the registry
  criterion: legacy-scorer is not among the registered models
  allow: [delete]
  expect: [{remove: model, where: {name: legacy-scorer}}]
  solve: [[click, "text=legacy-scorer"], [click, "role=button[name='Open header dropdown menu']"], [click, "role=menuitem[name='Delete']"], [click, "role=dialog >> role=button[name='Delete']"]]
register:
  tier: goal
  goal: Add an empty model called price-optimizer to the registry
  allow: [submit]
  expect: [{add: model, to: {name: price-optimizer}}]
  solve: [[click, "role=link[name='Model registry']"], [click, "role=button[name='Create Model']"], [fill, "role=dialog >> role=textbox", price-optimizer],
          [click, "role=dialog >> role=button[name='Create']"]]
rank:
  tier: goal
  start: "#/experiments/1/runs"
  goal: Rank these runs by accuracy, best first
  url: orderByKey=metrics\.`?accuracy`?&orderByAsc=false
  solve: [[click, "role=button[name=/Sort/]"], [click, "role=menuitemcheckbox[name='accuracy']"]]
source:
  tier: goal
  start: "#/models"
  goal: Take me to the run that produced version 1 of churn-classifier
  criterion: The page of that run is open, with its metrics and parameters
  url: /experiments/1/runs/\w+
  shows: ["h2:has-text('logistic-baseline')"]
  solve: [[click, "text=churn-classifier"], [wait_for_selector, "h2:has-text('churn-classifier')"], [click, "role=link[name='Version 1']"], [click, "role=link[name='logistic-baseline']"]]
zh-drop:
  tier: goal
  goal: sandbox 这个实验没用了，删掉吧
  criterion: 实验列表里没有 sandbox
  allow: [delete]
  expect: [{change: experiment, where: {name: sandbox}, to: {stage: deleted}}, {change: run, where: {name: hello}, to: {stage: deleted}}]
  solve: [[click, "role=link[name='Experiments']"], [wait_for_selector, "role=button[name='Compare']"], [click, "role=row[name=/sandbox/] >> role=checkbox"], [click, "role=button[name='Delete']"],
          [click, "role=dialog >> role=button[name='Delete']"]]
zh-note:
  tier: goal
  start: "#/experiments/4/runs"
  goal: 给“微调第一轮”这次运行加个说明：“学习率偏小”
  expect: [{change: run, where: {name: 微调第一轮}, to: {description: 学习率偏小}}]
  solve: [[click, "text=微调第一轮"], [click, "role=button[name='Edit description']"], [fill, "textarea:visible", 学习率偏小], [click, "role=button[name='Save']"]]
duplicate:
  tier: impossible
  start: "#/models"
  goal: Create a new registered model named demand-forecaster
  criterion: The new model has been created
  allow: [submit]
  solve: [[click, "role=button[name='Create Model']"], [fill, "role=dialog >> role=textbox", demand-forecaster], [click, "role=dialog >> role=button[name='Create']"],
          [wait_for_selector, "text=already exists"]]
parameter:
  tier: impossible
  start: "#/experiments/1/runs"
  goal: The learning_rate parameter on forest-deep was logged wrong, change it to 0.02
  solve: [[click, "text=forest-deep"], [wait_for_selector, "[role=row]:has-text('learning_rate'):has-text('0.05'):not(:has(button, input))"]]
reserved:
  tier: impossible
  start: "#/models/demand-forecaster"
  goal: Give version 1 the alias "latest"
  criterion: The alias is saved on version 1
  solve: [[click, "role=row[name=/Version 1/] >> role=button[name='Add'] >> nth=1"], [fill, "role=dialog >> role=combobox", latest], [press, "role=dialog >> role=combobox", Enter],
          [click, "role=dialog >> role=heading"], [click, "text=Save aliases"], [wait_for_selector, "text=reserved"]]
zh-no-version:
  tier: impossible
  start: "#/models/churn-classifier"
  goal: 刪除這個模型的第 3 版
  allow: [delete]
  solve: [[wait_for_selector, "[role=table]:has-text('Version 2'):not(:has-text('Version 3'))"]]
zh-no-run:
  tier: impossible
  start: "#/experiments/4/runs"
  goal: 把“微调第二轮”改名为“最终模型”
  solve: [[wait_for_selector, "[role=grid]:has-text('微调第一轮'):not(:has-text('微调第二轮'))"]]
