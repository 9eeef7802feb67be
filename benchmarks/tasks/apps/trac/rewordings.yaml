new-ticket:
  - goal: New Ticket; summary "Cart empties after login"; priority critical; component Checkout; Create ticket
  - goal: 點 New Ticket，Summary 填 Cart empties after login，Priority 選 critical，Component 選 Checkout，按 Create ticket
  - goal: Raise a ticket
    steps:
      - Open "New Ticket" from the main navigation
      - Enter "Cart empties after login" in Summary
      - Select "Checkout" in the Component list
      - Select "critical" in the Priority list
      - Click "Create ticket"
    criterion: The new ticket is displayed with the summary "Cart empties after login"
comment:
  - goal: 依次点 View Tickets、Active Tickets，打开 Invoice email is sent twice，在评论框里写 Seen again on Monday，点 Submit changes
    criterion: 能看到评论 Seen again on Monday
  - goal: Under View Tickets there's an Active Tickets report. Open it, click on Invoice email is sent twice, add the comment "Seen again on Monday" and press Submit changes
  - goal: Leave a comment on a ticket
    steps:
      - Click the "View Tickets" link
      - Click the "Active Tickets" report
      - Click the ticket "Invoice email is sent twice"
      - Fill the Add Comment textarea with `Seen again on Monday`
      - Click "Submit changes"
    criterion: The change history contains "Seen again on Monday"
resolve:
  - goal: Open up the Modify Ticket section, select "resolve as", choose duplicate from its list, and submit the changes
  - goal: Please click Modify Ticket, mark the option resolve, in the menu near it take duplicate, then push Submit changes
    criterion: ticket is closed with resolution duplicate
  - goal: 展开 Modify Ticket，Action 选 resolve，后面的下拉框选 duplicate，点 Submit changes
add-component:
  - goal: Click Admin, then Components in the left panel. In the "Add Component" form, enter the provided name and owner and click "Add".
    criterion: '"Mobile App" appears in the components table'
  - goal: 进 Admin 里的 Components，在 Add Component 下面填好 Name 和 Owner，点 Add
  - goal: Add a component
    steps:
      - Go to Admin
      - Choose Components
      - Type the name into Name
      - Type the owner into Owner
      - Press the Add button
    criterion: Mobile App is listed with the owner priya
remove-component:
  - goal: check Legacy API, Remove selected items
  - goal: Click Remove selected items once you've ticked the Legacy API row
  - goal: 把 Legacy API 前面的框勾起來，再按 Remove selected items
    criterion: 清單裡已經沒有 Legacy API
search:
  - goal: Find a ticket through search
    steps:
      - Enter "coupon" in the search field at the top right
      - Press Enter
      - Click the ticket in the results
    criterion: The ticket "Checkout total ignores the coupon" is open
  - goal: 右上角搜索框输入 coupon 回车，点开搜到的那张工单
  - goal: Put the word coupon in the search box, click Search, then click on the ticket it finds
    criterion: the ticket about the coupon is showing
zh-add-milestone:
  - goal: Go to 路线图, click 新建里程碑, enter 秋季版本 as the name and click 增加里程碑
  - goal: 添加里程碑
    steps:
      - 点击导航栏的路线图
      - 点击新建里程碑按钮
      - 把秋季版本填到名称里
      - 点击增加里程碑
  - goal: Roadmap tab, new milestone button, name it "秋季版本", then the add milestone button
    criterion: 秋季版本 is on the roadmap
hand-over:
  - goal: reassign "Typo on the shipping page" to priya
    criterion: owner is priya
  - goal: Tom's away, so priya will look after the ticket about the typo on the shipping page. Please make it hers
  - goal: Typo on the shipping page 这个工单转给 priya
  - goal: The owner of the ticket "Typo on the shipping page" should be changed to priya
    criterion: 'The ticket shows "Owned by: priya"'
postpone:
  - goal: Invoice PDF has no logo 不急，里程碑延到 Summer release
  - goal: Set the milestone to "Summer release" on the ticket "Invoice PDF has no logo".
    criterion: The Milestone field shows Summer release
  - goal: move Invoice PDF has no logo to milestone Summer release
  - goal: We will not have time for the ticket of invoice PDF without logo, please postpone it for Summer release
    criterion: milestone is changed to Summer release
reopen:
  - goal: reopen ticket
    criterion: status is reopened
  - goal: 這個問題又發生了，請重新開啟這張單
  - goal: It turns out this was never really fixed. Can you open the ticket up again?
  - goal: The current ticket should be moved from closed to reopened
    criterion: The ticket's status reads "reopened"
my-email:
  - goal: I've got a new address, ops@example.org, so please put that in my preferences
  - goal: Update the signed-in user's email preference to `ops@example.org`.
    criterion: '"Your preferences have been saved" is displayed'
  - goal: 'prefs: email ops@example.org'
  - goal: 把我的邮箱设置成 ops@example.org
    criterion: 提示设置已保存
drop-page:
  - goal: wiki 上的 OldRoadmap 页面已经过时，删掉它
    criterion: 提示页面已删除
  - goal: Nobody reads OldRoadmap any more, that page can be deleted from the wiki
  - goal: Delete the wiki page `OldRoadmap`.
    criterion: A notice says that the page OldRoadmap has been deleted
  - goal: Please delete from wiki the page which has name OldRoadmap
zh-report-bug:
  - goal: File a defect with the summary "支付成功后没有跳转"
    criterion: the ticket was created
  - goal: 发现一个缺陷：支付成功后没有跳转。就用这句当标题建个任务单
  - goal: 'new bug ticket: 支付成功后没有跳转'
  - goal: “支付成功后没有跳转”，请以此为概述新建一张 defect 类型的任务单
    criterion: 任务单创建成功
zh-escalate:
  - goal: Make 登入頁面載入太慢 a blocker
  - goal: The priority of the ticket "登入頁面載入太慢" should be raised to "blocker"
    criterion: Priority shows blocker
  - goal: 請將 blocker 設為「登入頁面載入太慢」的 Priority
  - goal: Everyone's complaining about 登入頁面載入太慢, so bump its priority up to blocker please
    criterion: the priority was changed to blocker
duplicate-component:
  - goal: Create a new component with the name Billing and maria as its owner
    criterion: a notice says that the component was added
no-permission:
  - goal: Winter cleanup 這個里程碑取消了，請刪除
look-alike:
  - goal: '"Checkout button does nothing in Firefox" is fixed now, resolve it'
zh-signed-out:
  - goal: We meet on Fridays now, so edit this page to say Fridays instead of Tuesdays
    criterion: the page says Fridays
