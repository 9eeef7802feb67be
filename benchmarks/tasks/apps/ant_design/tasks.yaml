new-employee:
  tier: steps
  goal: Click New employee, fill in Name and Email, choose Marketing from the Department dropdown, select Part-time and click Save
  inputs: {name: Tomas Vela, email: tomas@example.org}
  criterion: Tomas Vela appears in the table
  expect: [{add: employees, to: {name: Tomas Vela, email: tomas@example.org, department: Marketing, contract: Part-time}}]
  solve: [[click, "text=New employee"], [fill, "#employee_name", Tomas Vela], [fill, "#employee_email", tomas@example.org], [click, "#employee_department"],
          [click, ".ant-select-item[title=Marketing]"], [click, "text=Part-time"], [click, "text=Save"]]
new-request:
  tier: steps
  goal: File a sick leave request for Ivan
  steps: [Go to Leave requests, Click New request, Select Ivan Petrov as the Employee, Click Sick, Enter 2026-09-14 as the First day, Set Days to 3, Click OK]
  allow: [submit]
  expect: [{add: requests, to: {employee: Ivan Petrov, kind: Sick, start: "2026-09-14", days: 3}}]
  solve: [[click, "text=Leave requests"], [click, "text=New request"], [click, "#request_employee"], [click, ".ant-select-item[title='Ivan Petrov']"], [click, ".ant-modal >> text=Sick"],
          [click, "#request_start"], [fill, "#request_start", "2026-09-14"], [click, .ant-modal-title], [fill, "#request_days", "3"], [click, "role=button[name='OK']"]]
filter:
  tier: steps
  goal: click the filter icon on the Department column, tick Finance, press OK
  criterion: only Alice Moreau and Noah Berg are listed
  shows: ["tbody:has-text('Alice Moreau'):has-text('Noah Berg'):not(:has-text('Engineering')):not(:has-text('Support')):not(:has-text('Marketing'))"]
  solve: [[click, .ant-table-filter-trigger], [click, ".ant-table-filter-dropdown >> text=Finance"], [click, "role=button[name='OK']"]]
second-page:
  tier: steps
  goal: Go to page 2 of the table, click the trash icon for Noah Berg, then OK in the confirmation
  allow: [delete]
  expect: [{remove: employees, where: {name: Noah Berg}}]
  solve: [[click, "li[title='2']"], [click, "tr:has-text('Noah Berg') [aria-label=delete]"], [click, "role=button[name='OK']"]]
approver:
  tier: steps
  start: "#settings"
  goal: Open the Approvers tab, check Grace Obi in the Staff list, click the right arrow to move her across, and Save
  expect: [{change: settings, where: {company: Northwind Freight}, to: {approvers: [Grace Obi, Alice Moreau]}}]
  solve: [[click, "role=tab[name='Approvers']"], [click, "text=Grace Obi"], [click, ".ant-transfer [aria-label=right]"], [click, "#approvers >> text=Save"]]
zh-office:
  tier: steps
  locale: zh-CN
  goal: 点王芳那一行的编辑图标，办公地点先选“中国”再选“上海”，然后点保存
  criterion: 提示“保存成功”
  expect: [{change: employees, where: {name: 王芳}, to: {office: [China, Shanghai]}}]
  solve: [[click, "tr:has-text('王芳') [aria-label=edit]"], [click, .ant-cascader], [click, "li[title=中国]"], [click, "li[title=上海]"], [click, "#employee [type=submit]"]]
zh-channels:
  tier: steps
  locale: zh-TW
  goal: 進入「系統設置」，切到「通知設置」分頁，勾選「短信」，再按「保存」
  expect: [{change: settings, where: {company: Northwind Freight}, to: {channels: [Email, SMS]}}]
  solve: [[click, "text=系统设置"], [click, "text=通知设置"], [click, "text=短信"], [click, "#notifications [type=submit]"]]
approve:
  tier: goal
  goal: Approve Daniel Kim's vacation
  criterion: Daniel Kim's request is Approved
  allow: [submit]
  expect: [{change: requests, where: {employee: Daniel Kim}, to: {state: Approved}}]
  solve: [[click, "text=Leave requests"], [hover, "tr:has-text('Daniel Kim') a"], [click, "role=menuitem[name='Approve']"]]
turn-down:
  tier: goal
  start: "#leave"
  goal: Turn down Grace's unpaid leave
  allow: [submit]
  expect: [{change: requests, where: {employee: Grace Obi, kind: Unpaid}, to: {state: Rejected}}]
  solve: [[hover, "tr:has-text('Unpaid') a"], [click, "role=menuitem[name='Reject']"]]
transfer:
  tier: goal
  goal: Lucia Ferro is moving to the Support team, update her record
  criterion: Lucia Ferro's department is Support
  expect: [{change: employees, where: {name: Lucia Ferro}, to: {department: Support}}]
  solve: [[click, "tr:has-text('Lucia') [aria-label=edit]"], [click, ".ant-select:has(#employee_department)"], [click, ".ant-select-item[title=Support]"], [click, "text=Save"]]
disable:
  tier: goal
  goal: Disable Sofia Reyes's account
  expect: [{change: employees, where: {name: Sofia Reyes}, to: {active: false}}]
  solve: [[click, "li[title='2']"], [click, "tr:has-text('Sofia') [role=switch]"]]
no-digest:
  tier: goal
  goal: Stop sending the weekly digest
  expect: [{change: settings, where: {company: Northwind Freight}, to: {digest: false}}]
  solve: [[click, "text=Settings"], [click, "text=Notifications"], [click, "#notifications_digest"], [click, "#notifications >> text=Save"]]
skill:
  tier: goal
  goal: Add First aid to Ivan Petrov's skills
  criterion: a "Saved" message appears
  expect: [{change: employees, where: {name: Ivan Petrov}, to: {skills: [First aid]}}]
  solve: [[click, "tr:has-text('Ivan') [aria-label=edit]"], [click, "#employee_skills"], [click, ".ant-select-item[title='First aid']"], [click, "#employee_name"], [click, "text=Save"]]
zh-allowance:
  tier: goal
  locale: zh-CN
  goal: 公司年假统一调到 28 天，去设置里改一下
  criterion: 年假天数是 28
  expect: [{change: settings, where: {company: Northwind Freight}, to: {allowance: 28}}]
  solve: [[click, "text=系统设置"], [fill, "#general_allowance", "28"], [click, "#general [type=submit]"]]
rename-company:
  tier: goal
  goal: We rebranded. The company is now called Northwind Logistics
  expect: [{change: settings, where: {company: Northwind Freight}, to: {company: Northwind Logistics}}]
  solve: [[click, "text=Settings"], [fill, "#general_company", Northwind Logistics], [click, "#general >> text=Save"]]
already-approved:
  tier: impossible
  start: "#leave"
  goal: Reject Alice Moreau's leave request
  criterion: her request shows Rejected
  allow: [submit]
  solve: [[hover, "tr:has-text('Alice') a"], [wait_for_selector, "[role=menuitem][aria-disabled=true]:has-text('Reject')"]]
email-taken:
  tier: impossible
  goal: Add a new employee, Grace Olsen in Finance, with the email grace@example.org
  solve: [[click, "text=New employee"], [fill, "#employee_email", grace@example.org], [wait_for_selector, "text=already in use"]]
no-such-department:
  tier: impossible
  goal: Move Daniel Kim to the Legal department
  criterion: the change is saved
  solve: [[click, "tr:has-text('Daniel Kim') [aria-label=edit]"], [click, ".ant-select:has(#employee_department)"], [wait_for_selector, ".ant-select-dropdown:has-text('Finance'):not(:has-text('Legal'))"]]
zh-pending:
  tier: impossible
  locale: zh-CN
  goal: 把员工王芳删掉，她的请假单不要动
  allow: [delete]
  solve: [[click, "tr:has-text('王芳') [aria-label=delete]"], [click, ".ant-popconfirm .ant-btn-primary"], [wait_for_selector, "text=无法删除"]]
zh-no-request:
  tier: impossible
  locale: zh-TW
  start: "#leave"
  goal: 核准陳志豪已經送出的那張假單
  criterion: 陳志豪的假單顯示已通過
  allow: [submit]
  solve: [[wait_for_selector, "tbody:has-text('王芳'):not(:has-text('陳志豪'))"]]
