public-request:
  - goal: Report a leak
    steps: [Select Facilities as the queue, Enter "Kitchen tap is leaking" as the summary, Enter "Drips all day" as the description, Enter my email address, Click "Submit Ticket"]
  - goal: 在 Submit a Ticket 表单里，队列选 Facilities，摘要填 Kitchen tap is leaking，描述填 Drips all day，填上我的邮箱，然后提交
    criterion: 显示新工单 Kitchen tap is leaking
resolve:
  - goal: ticket 5 > Respond > comment "Refund issued" > status Resolved > Save
  - goal: Click on ticket number 5, and on its Respond tab write "Refund issued" as the comment, pick Resolved and press Save
    criterion: The ticket is resolved
edit-priority:
  - goal: Open the "Actions" menu, click "Edit", select "2. High" for Priority, and click "Save Changes".
    criterion: The ticket's priority is 2. High
  - goal: 按 Actions 裡的 Edit，Priority 選 2. High，按 Save Changes
bulk-take:
  - goal: Take two tickets
    steps: [Tick "Laptop will not charge", Tick "Printer jam on floor 3", Open Actions, Keep "Take (Assign to me)" selected, Click Go in that menu]
    criterion: Both tickets are assigned to me
  - goal: Please mark the tickets Laptop will not charge and Printer jam on floor 3, then open Actions and with Take (Assign to me) push the Go there
article:
  - goal: Knowledge Base > Office > expand Guest Wi-Fi
  - goal: Click Knowledge Base, go to the articles under Office and open up Guest Wi-Fi
    criterion: The answer about guest Wi-Fi is visible
ignore:
  - goal: 进 E-Mail Ignore list，新增一条，名称填 Cruise spam，邮箱填 prizes@example.org，点 Save
    criterion: 列表里有 Cruise spam
  - goal: Open "E-Mail Ignore list", add an entry with the name `Cruise spam` and the address `prizes@example.org`, and click "Save".
zh-new:
  - goal: Click 新工单 on the left, choose the IT queue, enter 显示器闪屏 as the summary and 开机十分钟后出现 as the description, and submit
    criterion: the ticket 显示器闪屏 was created
  - goal: 报修显示器
    steps: [点新工单, 第一个下拉框选 IT, 问题摘要填显示器闪屏, 描述填开机十分钟后出现, 点提交]
hand-over:
  - goal: assign "Cannot reach the VPN" to sam
    criterion: the ticket is assigned to sam
  - goal: VPN 连不上的那个工单转给 sam
spam:
  - goal: Delete the ticket titled "You have won a cruise".
  - goal: Some junk about winning a cruise came in as a ticket, please get rid of it
    criterion: The cruise ticket is gone
hold:
  - goal: The ticket "Printer jam on floor 2" should be placed on hold
    criterion: The ticket is shown as On Hold
  - goal: Printer jam on floor 2 還在等零件，先把這張單設為暫停（hold）
private-note:
  - goal: Add a non-public comment "Charger is on order" to this ticket
    criterion: The comment is listed as private
  - goal: Please write here the comment "Charger is on order", only for the staff, the customer must not see it
quiet:
  - goal: 'my settings: no email on ticket assignment'
  - goal: I get an email each time someone assigns me a ticket and I don't want them. Turn that off
close:
  - goal: Set the status of the ticket "Second monitor request" to Closed.
    criterion: The ticket's status is Closed
  - goal: Second monitor request 已经办完了，关闭这个工单
zh-urgent:
  - goal: make 邮箱无法登录 critical priority
  - goal: The ticket 邮箱无法登录 can't wait, give it the highest priority there is
    criterion: Priority shows 1. Critical
zh-claim:
  - goal: Assign the ticket 會議室冷氣故障 to me
    criterion: The ticket is assigned to admin@example.org
  - goal: 把「會議室冷氣故障」指派給我自己
no-such-agent:
  - goal: Rachel will deal with this one, hand it to her
staff-queue:
  - goal: 给 Billing 队列提个工单，标题 Wrong VAT number，描述 See the May invoice，邮箱 dana@example.org
bad-login:
  - goal: Log in with the provided username and password.
    criterion: ravi is logged in
zh-other-floor:
  - goal: The ticket about the printer jam on floor 4 should be deleted
    criterion: the ticket was deleted
zh-bad-email:
  - goal: set the submitter email to felix#example.org and save
