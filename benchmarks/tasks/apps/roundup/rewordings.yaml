new-issue:
  - goal: Create New (the one under Issues), title "Search ignores accents", priority bug, submit
    criterion: issue created
  - goal: 在侧边栏 Issues 下面点 Create New，Title 填 Search ignores accents，Priority 选 bug，然后提交
  - goal: Log a new issue
    steps:
      - Click "Create New" in the Issues section of the sidebar
      - Select "bug" from the Priority dropdown
      - Enter "Search ignores accents" in the Title field
      - Click the submit button
    criterion: A confirmation says that the issue was created
comment:
  - goal: 點開 Export to PDF is slow，在 Change Note 寫上「Reproduced with a 200 page report」，再按 Submit Changes
  - goal: Click on the Export to PDF is slow issue, and in the big Change Note box say "Reproduced with a 200 page report". Then just hit Submit Changes.
  - goal: Open the issue titled "Export to PDF is slow", fill the Change Note textarea with `Reproduced with a 200 page report`, and submit the form with "Submit Changes".
    criterion: The message history contains "Reproduced with a 200 page report"
sign-in:
  - goal: Login with valid credentials
    steps:
      - Enter the login name in the first field of the Login box
      - Enter the password in the field below it
      - Click Login
    criterion: The sidebar greets mei
  - goal: On left side please write my login name and my password, after click on Login
  - goal: 在左边的登录框里输入登录名和密码，点 Login 按钮
own-phone:
  - goal: Click Your Details on the left, change the phone number to 555-0142 and click Submit Changes to keep it
    criterion: Phone shows 555-0142
  - goal: Your Details / Phone = 555-0142 / Submit Changes
  - goal: 開啟 Your Details，Phone 那格輸入 555-0142，按 Submit Changes 送出
    criterion: 電話欄位是 555-0142
zh-priority:
  - goal: 调整问题的优先级
    steps:
      - 在列表里点击导出报表时出现乱码
      - 在优先级下拉框中选择紧急
      - 点击“提交变动”按钮
    criterion: 优先级显示为紧急
  - goal: Open 导出报表时出现乱码, pick 紧急 in the 优先级 dropdown and click 提交变动
  - goal: 先进入“导出报表时出现乱码”这个问题，把“紧急”选为优先级，最后提交变动
close:
  - goal: The typo on the pricing page has been fixed, so that issue can be marked resolved
    criterion: its status is resolved
  - goal: status -> resolved on "Typo on the pricing page"
  - goal: Typo on the pricing page 已经修好了，状态改成 resolved 吧
  - goal: Please put in resolved state the issue which talks about typo of pricing page
    criterion: the issue is edited ok
assign:
  - goal: Add a dark theme 這張單交給 daniel 處理
  - goal: Set the assignee of the issue "Add a dark theme" to `daniel`.
    criterion: Assigned To shows daniel
  - goal: daniel is going to take on the dark theme request, can you put his name on it?
  - goal: assign daniel to Add a dark theme
report:
  - goal: 'new issue, prio critical: Payments are charged twice'
  - goal: An issue with the title "Payments are charged twice" and the priority "critical" should be created
    criterion: The new issue is displayed with priority critical
  - goal: Customers are complaining! Please log "Payments are charged twice" in the tracker, and make it critical
  - goal: 提一个 critical 级别的问题，标题写 Payments are charged twice
    criterion: 提示问题已创建
new-keyword:
  - goal: Add `security` to the tracker's keywords.
    criterion: '"security" is listed among the existing keywords'
  - goal: 加个关键字 security
  - goal: It is missing the keyword security, please create it
    criterion: the keyword is created
  - goal: Could you set up security as a keyword so we can tag things with it later?
zh-retitle:
  - goal: Retitle the issue 導入客戶名單失敗 as 匯入客戶名單逾時
  - goal: 「導入客戶名單失敗」這個標題不夠精確，請換成「匯入客戶名單逾時」
  - goal: '"匯入客戶名單逾時" should be the title of the issue currently called "導入客戶名單失敗"'
    criterion: The title reads "匯入客戶名單逾時"
  - goal: 問題改名：原本叫導入客戶名單失敗，新名稱是匯入客戶名單逾時
    criterion: 畫面上看得到匯入客戶名單逾時
wrong-password:
  - goal: Use these credentials to get into sam's account
    criterion: sam is logged in
missing-issue:
  - goal: Export to Excel is slow 已经解决了，请标记为 resolved
unknown-assignee:
  - goal: danielle should own the issue about the missing logout link on mobile
    criterion: the issue is assigned to danielle
zh-duplicate-keyword:
  - goal: create keyword backend
