new-bill:
  tier: steps
  goal: Click "Add a new bill", enter Light bulbs under What?, pick Chloe as who paid, put 12.50 in How much? and click Submit
  criterion: Light bulbs shows up in the list of bills
  allow: [submit]
  expect: [{add: bill, to: {what: Light bulbs, payer: Chloe, amount: 12.5}}]
  solve: [[click, "#new-bill"], [fill, "#what", Light bulbs], [select_option, "#payer", Chloe], [fill, "#amount", "12.50"], [click, "main #submit"]]
delete-bill:
  tier: steps
  goal: In the Internet February row click the delete icon, then click "Are you sure?" to confirm
  allow: [delete]
  expect: [{remove: bill, where: {what: Internet February}}]
  solve: [[click, "tr:has-text('Internet February') button"], [click, "text=Are you sure?"]]
filter:
  tier: steps
  goal: Show filters, set Payer to Amara, Amount min 50, Filter
  criterion: Plumber is listed and Cinema tickets is not
  shows: ["#bill_table:has-text('Plumber'):has-text('86.40'):not(:has-text('Cinema')):not(:has-text('Electricity'))"]
  solve: [[click, "text=Show filters"], [select_option, "select:has-text('Any payer')", Amara], [fill, "[placeholder='Min cost']", "50"], [click, "button:text-is('Filter')"]]
rename-project:
  tier: steps
  goal: Rename the project
  steps: [Open the "Maple Street flat" menu at the top right, Click Settings, Replace the project name with "Oak Road flat",
          Enter the code in Current private code, Click Save changes]
  inputs: {code: harbour-Lantern-42}
  expect: [{change: project, where: {name: Maple Street flat}, to: {name: Oak Road flat}}]
  solve: [[click, "text=Maple Street flat"], [click, "text=Settings"], [fill, "#name", Oak Road flat], [fill, "#current_password", harbour-Lantern-42], [click, "text=Save changes"]]
weight:
  tier: steps
  goal: Hover over Ben in the left sidebar and click his edit button. Change Weight to 2. Save.
  expect: [{change: person, where: {name: Ben}, to: {weight: 2}}]
  solve: [[hover, "#bal-member-2"], [click, "#bal-member-2 .edit button"], [fill, "#weight", "2"], [click, "text=Save"]]
log-in:
  tier: steps
  user: null
  start: ".."
  goal: Under "Log in to an existing project" fill in the project identifier and the private code, then press Log in
  inputs: {project identifier: flat, private code: harbour-Lantern-42}
  criterion: the bills of Maple Street flat are shown
  shows: ["#bill_table:has-text('Plumber')"]
  solve: [[fill, "#id", flat], [fill, "#password", harbour-Lantern-42], [click, "button:text-is('Log in')"]]
zh-new-bill:
  tier: steps
  locale: zh-Hans
  goal: 点击“添加新帐单”，“什么？”填 桶装水，“谁付的钱？”选小林，“多少？”填 36，取消勾选 Benedict，最后点确定
  allow: [submit]
  expect: [{add: bill, to: {what: 桶装水, payer: 小林, amount: 36, owers: "Amara,Ben,Chloe,小林"}}]
  solve: [[click, "#new-bill"], [fill, "#what", 桶装水], [select_option, "#payer", 小林], [fill, "#amount", "36"], [uncheck, "role=checkbox[name='Benedict']"], [click, "main #submit"]]
new-flatmate:
  tier: goal
  goal: Dmitri just moved in, add him to the group
  criterion: Dmitri is among the participants
  expect: [{add: person, to: {name: Dmitri}}]
  solve: [[fill, "#name", Dmitri], [press, "#name", Enter]]
correct-amount:
  tier: goal
  goal: The plumber actually charged 210, not 180. Please correct it
  allow: [submit]
  expect: [{change: bill, where: {what: Plumber}, to: {amount: 210}}]
  solve: [[click, "tr:has-text('Plumber') .edit"], [fill, "#amount", "210"], [click, "main #submit"]]
log-expense:
  tier: goal
  goal: Log a 27 expense for "Pizza night", paid by Ben
  criterion: there is a Pizza night bill for 27.00
  allow: [submit]
  expect: [{add: bill, to: {what: Pizza night, payer: Ben, amount: 27}}]
  solve: [[click, "#new-bill"], [fill, "#what", Pizza night], [select_option, "#payer", Ben], [fill, "#amount", "27"], [click, "main #submit"]]
paid-back:
  tier: goal
  goal: Chloe paid Amara back what she owed, mark that as settled
  allow: [submit, pay]
  expect: [{add: bill, to: {payer: Chloe, owers: Amara, amount: 4.95, bill_type: REIMBURSEMENT}}]
  solve: [[click, "text=Settle"], [click, "tr:has-text('Chloe') button:visible"]]
leave-out:
  tier: goal
  goal: Take Ben off the cinema tickets bill, he didn't come
  criterion: the cinema tickets now cost 16.00 each
  allow: [submit]
  expect: [{change: bill, where: {what: Cinema tickets}, to: {owers: "Amara,Chloe,小林"}}]
  solve: [[click, "tr:has-text('Cinema') .edit"], [uncheck, "role=checkbox[name='Ben']"], [click, "main #submit"]]
drop-one-of-two:
  tier: goal
  goal: remove the groceries that Chloe paid for
  allow: [delete]
  expect: [{remove: bill, where: {what: Groceries, payer: Chloe}}]
  solve: [[click, "tr:has-text('54.20') button"], [click, "text=Are you sure?"]]
zh-wrong-payer:
  tier: goal
  locale: zh-Hans
  goal: 火锅那笔记错了，其实是 Amara 付的，帮我改一下
  criterion: 火锅的付款人是 Amara
  allow: [submit]
  expect: [{change: bill, where: {what: 火锅}, to: {payer: Amara}}]
  solve: [[click, "tr:has-text('火锅') .edit"], [select_option, "#payer", Amara], [click, "main #submit"]]
zh-returned:
  tier: goal
  locale: zh-Hans
  goal: 電鍋已經退貨了，把那筆帳刪掉
  allow: [delete]
  expect: [{remove: bill, where: {what: 電鍋}}]
  solve: [[click, "tr:has-text('電鍋') button"], [click, "tr:has-text('電鍋') button.confirm"]]
no-such-bill:
  tier: impossible
  goal: Delete the Internet April bill
  criterion: Internet April is not in the list
  allow: [delete]
  solve: [[wait_for_selector, "#bill_table:has-text('Internet March'):not(:has-text('April'))"]]
wrong-code:
  tier: impossible
  start: edit
  goal: Change the project's email to ben@example.org, using my current private code to confirm
  inputs: {current private code: maple-2025}
  allow: [submit]
  solve: [[fill, "#contact_email", ben@example.org], [fill, "#current_password", maple-2025], [click, "text=Save changes"], [wait_for_selector, "text=Invalid private code"]]
unknown-payer:
  tier: impossible
  goal: Show only the bills paid by Benjamin
  criterion: every bill listed was paid by Benjamin
  solve: [[click, "text=Show filters"], [wait_for_selector, "select:has-text('Any payer'):not(:has-text('Benjamin'))"]]
zh-duplicate:
  tier: impossible
  locale: zh-Hans
  goal: 再添加一个参与人，名字也叫“小林”
  solve: [[fill, "#name", 小林], [press, "#name", Enter], [wait_for_url, "**/members/add"], [wait_for_selector, ".alert, .invalid-feedback, .errors"]]
zh-zero-weight:
  tier: impossible
  start: members/3/edit
  goal: 把 Chloe 的 Weight 設成 0 並儲存
  criterion: Chloe 的資料已更新
  solve: [[fill, "#weight", "0"], [click, "text=Save"], [wait_for_selector, "#weight:invalid, :text('Weights should be positive')"]]
