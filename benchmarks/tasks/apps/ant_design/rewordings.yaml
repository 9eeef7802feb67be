new-employee:
  - goal: Add an employee
    steps: [Press "New employee", Enter the name, Enter the email, Select "Marketing" as the Department, Choose "Part-time", Press "Save"]
  - goal: 点 New employee，填 Name 和 Email，Department 选 Marketing，再选 Part-time，点 Save
    criterion: 表格里出现 Tomas Vela
new-request:
  - goal: Leave requests > New request; employee Ivan Petrov; Sick; first day 2026-09-14; days 3; OK
    criterion: Ivan Petrov has a Sick request in the list
  - goal: Open Leave requests and press New request. Choose Ivan Petrov and Sick, put 2026-09-14 for the first day and 3 for days, and press OK
filter:
  - goal: Open the filter of the "Department" column, check "Finance", and click "OK".
    criterion: Every row's department is Finance
  - goal: 按 Department 欄位的篩選圖示，勾 Finance，按 OK
second-page:
  - goal: Please go in second page of the table, push the bin in the line of Noah Berg and confirm with OK
  - goal: Delete an employee
    steps: [Click 2 in the pagination, Click the delete icon in Noah Berg's row, Click OK]
    criterion: Noah Berg is no longer in the table
approver:
  - goal: On the Approvers tab, tick Grace Obi on the Staff side, press the arrow pointing right, then press Save
    criterion: A "Saved" message is shown
  - goal: Approvers tab, select Grace Obi under Staff, right arrow, Save
zh-office:
  - goal: Click the edit icon in 王芳's row, choose 中国 and then 上海 under 办公地点, and click 保存
  - goal: 修改王芳的办公地点
    steps: [点击王芳所在行的编辑图标, 打开办公地点, 选中国, 选上海, 点击保存]
    criterion: 保存成功
zh-channels:
  - goal: Go to 系统设置, open the 通知设置 tab, tick 短信 and press 保存
    criterion: the settings were saved
  - goal: 系统设置 → 通知设置 → 勾上短信 → 保存
approve:
  - goal: Daniel Kim can have the holiday he asked for, sign it off
  - goal: 批准 Daniel Kim 的休假申请
    criterion: 他的申请状态是 Approved
turn-down:
  - goal: Reject the leave request of type "Unpaid" from Grace Obi.
    criterion: That request's status is Rejected
  - goal: We can't spare Grace for the unpaid leave, so say no to that one
transfer:
  - goal: Lucia Ferro department -> Support
  - goal: The department of Lucia Ferro should be changed to Support
    criterion: Her row shows Support
disable:
  - goal: 把 Sofia Reyes 的帳號停用
  - goal: Sofia Reyes does not work now, please make her not active
    criterion: The switch in Sofia Reyes's row is off
no-digest:
  - goal: Turn off the weekly digest in the notification settings and save.
    criterion: A "Saved" message appears
  - goal: Nobody reads the weekly digest, can you switch it off?
skill:
  - goal: Ivan Petrov passed his First aid course, record it as a skill of his
  - goal: 给 Ivan Petrov 加一项技能 First aid
    criterion: 提示 Saved
zh-allowance:
  - goal: set the annual leave allowance to 28 days
  - goal: Everyone gets 28 days of annual leave from now on, please update the settings
    criterion: The allowance is saved as 28
rename-company:
  - goal: Change the company name in the settings to "Northwind Logistics".
    criterion: The settings were saved
  - goal: 公司改名了，现在叫 Northwind Logistics，更新一下
already-approved:
  - goal: Alice Moreau can't take that leave after all, turn her request down
email-taken:
  - goal: 新增员工 Grace Olsen，部门 Finance，邮箱 grace@example.org
    criterion: 表格里有 Grace Olsen
no-such-department:
  - goal: Daniel Kim works in Legal now, update his department
zh-pending:
  - goal: Delete the employee 王芳 without touching her leave requests
    criterion: 王芳 is not in the table
zh-no-request:
  - goal: approve the leave request that 陳志豪 already filed
