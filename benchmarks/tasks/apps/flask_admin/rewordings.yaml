add-department:
  - goal: Company > Departments > Create; name Research, budget 75000; Save
  - goal: Create a department
    steps:
      - Expand the "Company" menu
      - Select "Departments"
      - Open the "Create" tab
      - Enter "Research" into the Name field
      - Enter "75000" into the Budget field
      - Click "Save"
    criterion: The Departments list contains Research
  - goal: 從 Company 選單進 Departments，按 Create，Name 填 Research、Budget 填 75000 之後按 Save
edit-row:
  - goal: 在 Hanna Kim 那一行点铅笔图标，把 Remote 勾上，保存
    criterion: 提示 Record was successfully saved
  - goal: Find Hanna Kim in the list and click the little pencil next to her, put a tick in the Remote box, and save
  - goal: In the table row for "Hanna Kim", click the Edit Record link. On the form, enable the `Remote` checkbox and click Save.
    criterion: A success message is displayed
search-and-delete:
  - goal: Go in Employees, make a search with Yusuf, then on the line of Yusuf Diaz press the trash and answer OK
  - goal: 进入 Employees，搜索 Yusuf，点 Yusuf Diaz 那行的删除图标，弹窗里点确定
    criterion: 列表里没有 Yusuf Diaz 了
  - goal: Employees tab, search Yusuf, hit delete on Yusuf Diaz, OK the prompt
hire-with-inputs:
  - goal: Add an employee through the form
    steps:
      - Click the Create tab
      - Enter the provided name in Name
      - Enter the provided email in Email
      - For Department, select Legal
      - Click Save
    criterion: Record was successfully created
  - goal: Click Create, set her department to Legal, type in the name and the email I gave you, then Save
    criterion: it says the record was created
  - goal: 切到 Create 分頁，輸入姓名和 email，Department 選 Legal，按 Save
zh-add-office:
  - goal: Click 创建, enter Shanghai as the City and 80 as the Desks, then click 保存
    criterion: Shanghai is in the list
  - goal: 添加办公室
    steps:
      - 点击创建标签
      - 在 City 中输入 Shanghai
      - 在 Desks 中输入 80
      - 点击保存按钮
    criterion: 列表中出现 Shanghai
  - goal: create tab, city Shanghai, desks 80, save
promote:
  - goal: 'Joan Berg: job title = Director'
  - goal: Joan Berg 升職了，職稱改成 Director
  - goal: '"Director" should be recorded as the job title of employee Joan Berg'
    criterion: The Job Title column shows Director for Joan Berg
  - goal: Joan Berg is a Director now, could you update the directory?
transfer:
  - goal: 把 Ravi Novak 调到 Design 部门
    criterion: 提示保存成功
  - goal: From next week Ravi Novak works in Design, please change his department
  - goal: Update the employee "Ravi Novak" so that Department is "Design".
    criterion: The record was successfully saved
  - goal: Please do the transfer in department Design for the employee Ravi Novak
raise-budget:
  - goal: Sales has been given 90000 to spend this year. Put that in as their budget
    criterion: Sales shows a budget of 90000
  - goal: set budget 90000 on dept Sales
  - goal: The department "Sales" must have its Budget changed to 90000
    criterion: '"Record was successfully saved." is displayed'
  - goal: Sales 部门的预算上调至 90000
drop-department:
  - goal: Delete the department record named `Legal`.
  - goal: We're closing the Legal department, so it can come off the list
  - goal: Legal 部門裁撤了，請刪除
    criterion: 部門清單裡沒有 Legal
  - goal: The Legal department is not existing any more, please eliminate it
    criterion: record is deleted with success
zh-leaver:
  - goal: delete employee 王晓明
    criterion: 王晓明 is no longer in the list
  - goal: 请从员工名单中移除王晓明
    criterion: 名单里找不到王晓明
  - goal: 王晓明 has left the company, so his record should be removed
  - goal: 王晓明的员工档案不用留了，删除即可
duplicate-email:
  - goal: 新员工 Petra Lang 入职，邮箱是 staff4@example.test，帮忙录入
    criterion: 提示创建成功
cannot-delete:
  - goal: We've moved out of Oslo, so that office should be removed
look-alike:
  - goal: del employee John Kim
zh-not-a-number:
  - goal: Put "面議" as the salary for 陳怡君
    criterion: the salary is saved
