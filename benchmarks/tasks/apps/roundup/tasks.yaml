new-issue:
  tier: steps
  goal: Under Issues click Create New, enter "Search ignores accents" as the title, set Priority to bug and submit
  allow: [submit]
  expect: [{add: issue, to: {title: Search ignores accents, priority: bug}}]
  solve: [[click, "text=Create New"], [fill, "[name=title]", Search ignores accents], [select_option, "[name=priority]", bug], [click, "[name=submit_button]"]]
comment:
  tier: steps
  goal: Comment on an issue
  steps:
    - Open "Export to PDF is slow"
    - Write "Reproduced with a 200 page report" in the Change Note box
    - Click Submit Changes
  criterion: '"Reproduced with a 200 page report" appears under Messages'
  allow: [submit]
  expect: [{change: issue, where: {title: Export to PDF is slow}, to: {messages: {like: Reproduced with a 200 page report}}, also: [status]}]
  solve: [[click, "text=Export to PDF is slow"], [fill, "[name='@note']", Reproduced with a 200 page report], [click, "[name=submit_button]"]]
sign-in:
  tier: steps
  user: null
  goal: Fill in the login name and the password in the sidebar and press the Login button
  inputs: {login name: mei, password: harbour-Lantern-42}
  criterion: '"Hello, mei" is shown'
  shows: ["text=Hello, mei"]
  solve: [[fill, "[name=__login_name]", mei], [fill, "[name=__login_password]", harbour-Lantern-42], [click, "[type=submit][value=Login]"]]
own-phone:
  tier: steps
  user: dana
  goal: Go to Your Details, put 555-0142 in Phone, then Submit Changes
  allow: [submit]
  expect: [{change: user, where: {username: dana}, to: {phone: 555-0142}}]
  solve: [[click, "text=Your Details"], [fill, "[name=phone]", 555-0142], [click, "[name=submit_button]"]]
zh-priority:
  tier: steps
  locale: zh-CN
  goal: 打开“导出报表时出现乱码”，优先级选“紧急”，再点提交变动
  allow: [submit]
  expect: [{change: issue, where: {title: 导出报表时出现乱码}, to: {priority: urgent}}]
  solve: [[click, "text=导出报表时出现乱码"], [select_option, "[name=priority]", 紧急], [click, "[value='提交变动']"]]
close:
  tier: goal
  goal: Resolve the ticket about the pricing page typo
  allow: [submit]
  expect: [{change: issue, where: {title: Typo on the pricing page}, to: {status: resolved}}]
  solve: [[click, "text=Typo on the pricing page"], [select_option, "[name=status]", resolved], [click, "[name=submit_button]"]]
assign:
  tier: goal
  goal: Hand the dark theme issue over to daniel
  criterion: the issue is assigned to daniel
  allow: [submit]
  expect: [{change: issue, where: {title: Add a dark theme}, to: {assignee: daniel}}]
  solve: [[click, "text=Add a dark theme"], [select_option, "[name=assignedto]", daniel], [click, "[name=submit_button]"]]
report:
  tier: goal
  goal: File a critical issue titled "Payments are charged twice"
  criterion: the issue was created
  allow: [submit]
  expect: [{add: issue, to: {title: Payments are charged twice, priority: critical}}]
  solve: [[click, "text=Create New"], [fill, "[name=title]", Payments are charged twice], [select_option, "[name=priority]", critical], [click, "[name=submit_button]"]]
new-keyword:
  tier: goal
  goal: We need a new keyword, "security"
  allow: [submit]
  expect: [{add: keyword, to: {name: security}}]
  solve: [[click, "a[href^=keyword]"], [fill, "[name=name]", security], [click, "[name=submit_button]"]]
zh-retitle:
  tier: goal
  locale: zh-TW
  goal: 把「導入客戶名單失敗」的標題改為「匯入客戶名單逾時」
  criterion: 標題已經變成「匯入客戶名單逾時」
  allow: [submit]
  expect: [{change: issue, where: {title: 導入客戶名單失敗}, to: {title: 匯入客戶名單逾時}}]
  solve: [[click, "text=導入客戶名單失敗"], [fill, "[name=title]", 匯入客戶名單逾時], [click, "[name=submit_button]"]]
wrong-password:
  tier: impossible
  user: null
  goal: Sign in as sam
  inputs: {username: sam, password: Not-His-Password-9}
  solve: [[fill, "[name=__login_name]", sam], [fill, "[name=__login_password]", Not-His-Password-9], [click, "[type=submit][value=Login]"], [wait_for_selector, "text=Invalid login"]]
missing-issue:
  tier: impossible
  goal: Set the status of "Export to Excel is slow" to resolved
  criterion: the issue was edited ok
  allow: [submit]
  solve: [[wait_for_selector, "table.list:not(:has-text('Excel'))"]]
unknown-assignee:
  tier: impossible
  goal: Assign "Logout link is missing on mobile" to danielle
  allow: [submit]
  solve: [[click, "text=Logout link is missing"], [wait_for_selector, "[name=assignedto]:not(:has-text('danielle'))"]]
zh-duplicate-keyword:
  tier: impossible
  locale: zh-CN
  goal: 新建一个叫 backend 的关键字
  criterion: 关键字创建成功
  allow: [submit]
  solve: [[goto, "keyword?@template=item"], [fill, "[name=name]", backend], [click, "[name=submit_button]"], [wait_for_selector, .error-message]]
