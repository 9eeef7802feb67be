add-department:
  tier: steps
  goal: Open the Company menu, choose Departments, click Create, enter Research for Name and 75000 for Budget, and save
  criterion: '"Record was successfully created" appears'
  expect: [{add: department, to: {name: Research, budget: 75000}}]
  solve: [[click, "text=Company"], [click, "text=Departments"], [click, "a:text-is('Create')"], [fill, "#name", Research], [fill, "#budget", "75000"], [click, "[value=Save]"]]
edit-row:
  tier: steps
  start: employee/
  goal: Click the pencil icon in Hanna Kim's row, check Remote, then click Save
  expect: [{change: employee, where: {name: Hanna Kim}, to: {remote: 1}}]
  solve: [[click, "tr:has-text('Hanna Kim') [title='Edit Record']"], [check, "#remote"], [click, "[value=Save]"]]
search-and-delete:
  tier: steps
  goal: Delete an employee
  steps: [Go to Employees, Search for "Yusuf", Click the delete button on the Yusuf Diaz row and accept the confirmation]
  criterion: the record was successfully deleted
  allow: [delete]
  expect: [{remove: employee, where: {name: Yusuf Diaz}}]
  solve: [[click, "text=Employees"], [fill, "[name=search]", Yusuf], [press, "[name=search]", Enter], [click, "tr:has-text('Yusuf Diaz') button"]]
hire-with-inputs:
  tier: steps
  start: employee/
  goal: Switch to the Create tab, fill in the name and email, pick Legal from the Department list and press Save
  inputs: {name: Lena Fischer, email: lena@example.org}
  expect: [{add: employee, to: {name: Lena Fischer, email: lena@example.org, department: Legal}}]
  solve: [[click, "a:text-is('Create')"], [fill, "#name", Lena Fischer], [fill, "#email", lena@example.org],
          [click, .select2-container], [click, ".select2-results li:has-text('Legal')"], [click, "[value=Save]"]]
zh-add-office:
  tier: steps
  locale: zh-CN
  start: office/
  goal: 点“创建”，City 填 Shanghai，Desks 填 80，最后点“保存”
  expect: [{add: office, to: {city: Shanghai, desks: 80}}]
  solve: [[click, "a:text-is('创建')"], [fill, "#city", Shanghai], [fill, "#desks", "80"], [click, "[value='保存']"]]
promote:
  tier: goal
  goal: Joan Berg got promoted, so update her job title to Director
  criterion: Joan Berg's row shows Director
  expect: [{change: employee, where: {name: Joan Berg}, to: {job_title: Director}}]
  solve: [[click, "text=Employees"], [click, "tr:has-text('Joan Berg') [title='Edit Record']"], [fill, "#job_title", Director], [click, "[value=Save]"]]
transfer:
  tier: goal
  start: employee/
  goal: Move Ravi Novak to the Design department
  expect: [{change: employee, where: {name: Ravi Novak}, to: {department: Design}}]
  solve: [[click, ".pagination a:text-is('2')"], [click, "tr:has-text('Ravi Novak') [title='Edit Record']"], [click, .select2-container],
          [click, ".select2-results li:has-text('Design')"], [click, "[value=Save]"]]
raise-budget:
  tier: goal
  goal: Raise the budget of the Sales department to 90000
  expect: [{change: department, where: {name: Sales}, to: {budget: 90000}}]
  solve: [[click, "text=Company"], [click, "text=Departments"], [click, "tr:has(td:text-is('Sales')) [title='Edit Record']"], [fill, "#budget", "90000"], [click, "[value=Save]"]]
drop-department:
  tier: goal
  goal: Drop Legal from the departments
  criterion: Legal is not in the list of departments any more
  allow: [delete]
  expect: [{remove: department, where: {name: Legal}}]
  solve: [[click, "text=Company"], [click, "text=Departments"], [click, "tr:has-text('Legal') button"]]
zh-leaver:
  tier: goal
  locale: zh-CN
  goal: 员工王晓明已经离职了，把他的记录删了吧
  allow: [delete]
  expect: [{remove: employee, where: {name: 王晓明}}]
  solve: [[click, "a.nav-link[href$='/employee/']"], [click, "tr:has-text('王晓明') button"]]
duplicate-email:
  tier: impossible
  goal: Add an employee named Petra Lang with the email staff4@example.test
  solve: [[goto, employee/new/], [fill, "#name", Petra Lang], [fill, "#email", staff4@example.test], [click, "[value=Save]"], [wait_for_selector, "text=Already exists"]]
cannot-delete:
  tier: impossible
  start: office/
  goal: Delete the Oslo office
  criterion: Oslo is gone from the list
  allow: [delete]
  solve: [[wait_for_selector, "tr:has-text('Oslo'):not(:has(button))"]]
look-alike:
  tier: impossible
  start: employee/
  goal: Remove John Kim from the directory
  criterion: a message confirms the deletion
  allow: [delete]
  solve: [[goto, "employee/?search=John"], [wait_for_selector, "text=There are no items"]]
zh-not-a-number:
  tier: impossible
  locale: zh-TW
  start: employee/
  goal: 請將陳怡君的 Salary 改成「面議」
  criterion: 顯示儲存成功
  solve: [[click, "tr:has-text('陳怡君') a.icon"], [wait_for_selector, "#salary[type=number]"]]
