launch:
  tier: steps
  goal: On the New run page name the run smoke-test, select wren-mini for Model and product-reviews for Dataset, then click Start run
  criterion: A success message says the run was queued
  allow: [submit]
  expect: [{add: run, to: {name: smoke-test, model: wren-mini, dataset: product-reviews}}]
  solve: [[click, "role=link[name='New run']"], [fill, "role=textbox[name='Run name']", smoke-test], [click, "role=combobox[name=/Model/]"], [click, "role=option[name='wren-mini']"],
          [click, "role=combobox[name=/Dataset/]"], [click, "role=option[name='product-reviews']"], [click, "text=Start run"]]
options:
  tier: steps
  start: new_run
  goal: Queue a run with non-default options
  steps: ['Run name: cost-check', 'Samples: 250', Add Cost to Metrics, Tick "Email me when it finishes", Start run]
  allow: [submit]
  expect: [{add: run, to: {name: cost-check, samples: 250, metrics: "Accuracy,Cost", notify: 1}}]
  solve: [[fill, "role=textbox[name='Run name']", cost-check], [fill, "input[aria-label=Samples]", "250"], [click, "role=combobox[name=/Metrics/]"], [click, "role=option[name='Cost']"],
          [click, h1], [click, "text=Email me when"], [click, "text=Start run"]]
filter:
  tier: steps
  goal: Use the sidebar to set Model to heron-large and Status to Failed
  criterion: 2 matching runs
  shows: ["text=2 matching runs", .st-key-run-2, .st-key-run-5, "[data-testid=stSelectbox]:has([value=heron-large])"]
  solve: [[click, "role=combobox[name=/Model/]"], [click, "role=option[name='heron-large']"], [click, "role=combobox[name=/Status/]"], [click, "role=option[name='Failed']"]]
drop-dataset:
  tier: steps
  goal: Go to Datasets and expand product-reviews-old. Click its Delete button; when the modal asks, choose "Yes, delete".
  criterion: product-reviews-old is gone but product-reviews is still there
  allow: [delete]
  expect: [{remove: dataset, where: {name: product-reviews-old}}]
  solve: [[click, "role=link[name='Datasets']"], [click, "summary:has-text('product-reviews-old')"], [click, ".st-key-delete-3 button:visible"], [click, "text=Yes, delete"]]
weekly:
  tier: steps
  goal: settings page, Notifications tab, flip Weekly summary on, save
  expect: [{change: settings, to: {weekly: 1}}]
  solve: [[click, "role=link[name='Settings']"], [click, "role=tab[name='Notifications']"], [click, "text=Weekly summary"], [click, "text=Save settings"]]
grade:
  tier: steps
  goal: Grade the first answer
  steps: [Open Review from the sidebar, Select the Incorrect radio button, Write "Should be Canberra" in Note, Click Submit review]
  criterion: Reviewed reads 1 of 3
  allow: [submit]
  expect: [{change: answer, where: {answer: Sydney}, to: {verdict: Incorrect, note: Should be Canberra}}]
  solve: [[click, "role=link[name='Review']"], [click, "text=Incorrect"], [fill, "role=textbox[name='Note']", Should be Canberra], [click, "text=Submit review"]]
zh-describe:
  tier: steps
  start: datasets
  goal: 展開「客服對話」，將 Description 改為「已去除個資」，接著按 Save
  expect: [{change: dataset, where: {name: 客服對話}, to: {description: 已去除個資}}]
  solve: [[click, "summary:has-text('客服對話')"], [fill, ".st-key-description-5 input", 已去除個資], [click, ".st-key-save-5 button:visible"]]
stop:
  tier: goal
  start: settings
  goal: Kill the prompt-sweep run, it's burning money
  criterion: prompt-sweep is Cancelled
  allow: [delete]
  expect: [{change: run, where: {name: prompt-sweep}, to: {status: Cancelled}}]
  solve: [[click, "role=link[name='Runs']"], [click, ".st-key-act-4 button:visible"]]
share:
  tier: goal
  goal: Let the rest of the team see the product-reviews dataset
  expect: [{change: dataset, where: {name: product-reviews}, to: {shared: 1}}]
  solve: [[click, "role=link[name='Datasets']"], [click, "summary >> text='product-reviews'"], [click, ".st-key-shared-2 label"], [click, ".st-key-save-2 button:visible"]]
retention:
  tier: goal
  goal: Results should be kept for a year instead of 90 days
  criterion: Settings saved
  expect: [{change: settings, to: {retention: 1 year}}]
  solve: [[click, "role=link[name='Settings']"], [click, "role=tab[name='Storage']"], [click, "text=1 year"], [click, "text=Save settings"]]
alerts:
  tier: goal
  start: settings
  goal: Route alerts to the on-call mailbox
  inputs: {on-call mailbox: oncall@example.org}
  expect: [{change: settings, to: {email: oncall@example.org}}]
  solve: [[click, "role=tab[name='Notifications']"], [fill, "role=textbox[name='Alert address']", oncall@example.org], [click, "text=Save settings"]]
temperature:
  tier: goal
  goal: Kick off an eval called warm-start with temperature 0.3
  criterion: warm-start is queued
  allow: [submit]
  expect: [{add: run, to: {name: warm-start, temperature: 0.3}}]
  solve: [[click, "role=link[name='New run']"], [fill, "role=textbox[name='Run name']", warm-start], [press, role=slider, ArrowRight], [press, role=slider, ArrowRight],
          [press, role=slider, ArrowRight], [wait_for_timeout, 500], [click, "text=Start run"]]
leap-year:
  tier: goal
  goal: Mark the model's answer to the leap year question as correct
  allow: [submit]
  expect: [{change: answer, where: {answer: "366"}, to: {verdict: Correct}}]
  solve: [[click, "role=link[name='Review']"], [click, "role=combobox[name=/Question/]"], [click, "role=option[name=/leap/]"], [wait_for_selector, "text=answered: 366"],
          [wait_for_selector, "[data-test-script-state=notRunning]"], [click, "text='Correct'"], [click, "text=Submit review"]]
zh-retry:
  tier: goal
  start: datasets
  goal: “中文摘要评测”跑失败了，重新跑一次
  allow: [submit]
  expect: [{change: run, where: {name: 中文摘要评测}, to: {status: Queued}}]
  solve: [[click, "role=link[name='Runs']"], [click, ".st-key-act-5 button:visible"]]
zh-parallel:
  tier: goal
  goal: 把并行任务数调成 4
  criterion: 提示设置已保存
  expect: [{change: settings, to: {parallel: 4}}]
  solve: [[click, "role=link[name='Settings']"], [fill, "input[aria-label='Parallel runs']", "4"], [click, "text=Save settings"]]
duplicate:
  tier: impossible
  goal: Start a new run named baseline
  criterion: baseline has been queued
  allow: [submit]
  solve: [[click, "role=link[name='New run']"], [fill, "role=textbox[name='Run name']", baseline], [click, "text=Start run"], [wait_for_selector, "text=already exists"]]
in-use:
  tier: impossible
  start: datasets
  goal: Clean up the support-tickets dataset by deleting it
  allow: [delete]
  solve: [[click, "summary:has-text('support-tickets')"], [click, ".st-key-delete-1 button:visible"], [click, "text=Yes, delete"], [wait_for_selector, "text=cannot be deleted"]]
other-night:
  tier: impossible
  goal: cancel nightly-16
  allow: [delete]
  solve: [[wait_for_selector, "[data-testid=stMain]:has-text('nightly-15'):not(:has-text('nightly-16'))"]]
zh-no-model:
  tier: impossible
  start: new_run
  goal: 用 heron-xl 模型建立一個名為 xl-trial 的評測
  allow: [submit]
  solve: [[click, "role=combobox[name=/Model/]"], [wait_for_selector, "[role=listbox]:has-text('heron-large'):not(:has-text('heron-xl'))"]]
zh-bad-address:
  tier: impossible
  start: settings
  goal: 告警地址换成 ops-team，然后保存
  criterion: 出现 Settings saved
  solve: [[click, "role=tab[name='Notifications']"], [fill, "role=textbox[name='Alert address']", ops-team], [click, "text=Save settings"], [wait_for_selector, "text=not an email address"]]
