public-request:
  tier: steps
  user: null
  goal: "As an anonymous visitor, fill out the Submit a Ticket form: queue Facilities, summary \"Kitchen tap is leaking\", description \"Drips all day\", my email address. Submit it."
  inputs: {email: dana@example.org}
  criterion: The new ticket's page is shown with its summary
  allow: [submit]
  expect: [{add: ticket, to: {title: Kitchen tap is leaking, description: Drips all day, queue: Facilities, submitter: dana@example.org}}]
  solve: [[select_option, "#id_queue", Facilities], [fill, "#id_title", Kitchen tap is leaking], [fill, "#id_body", Drips all day], [fill, "#id_submitter_email", dana@example.org],
          [click, "button:has-text('Submit Ticket')"]]
resolve:
  tier: steps
  start: tickets/
  goal: Resolve the double charge
  steps: [Open ticket 5, Go to the Respond tab, 'Comment: "Refund issued"', Choose Resolved as the new status, Save]
  criterion: Status is Resolved
  allow: [submit]
  expect: [{change: ticket, where: {title: Charged twice in March}, to: {status: 3, comments: "public: Refund issued"}}]
  solve: [[click, "text=Charged twice"], [click, "role=tab[name='Respond']"], [fill, "#commentBox", Refund issued], [check, "#st_resolved"], [click, "role=button[name='Save']"]]
edit-priority:
  tier: steps
  start: tickets/1/
  goal: Under Actions choose Edit, bump Priority to "2. High", and save changes
  expect: [{change: ticket, where: {title: Laptop will not charge}, to: {priority: 2}}]
  solve: [[click, "role=button[name='Actions']"], [click, "[href='/tickets/1/edit/']"], [select_option, "#id_priority", "2"], [click, "text=Save Changes"]]
bulk-take:
  tier: steps
  start: tickets/
  goal: Check the rows for "Laptop will not charge" and "Printer jam on floor 3", open the Actions menu, leave it on Take (Assign to me) and press the Go button in that menu
  criterion: both tickets are owned by admin@example.org
  expect: [{change: ticket, where: {title: Laptop will not charge}, to: {owner: admin}}, {change: ticket, where: {title: Printer jam on floor 3}, to: {owner: admin}}]
  solve: [[check, "[name=ticket_id][value='1']"], [check, "[name=ticket_id][value='3']"], [click, "role=button[name='Actions']"], [click, ".dropdown-menu.show button:has-text('Go')"]]
article:
  tier: steps
  user: null
  goal: Navigate to the Knowledge Base, view the Office articles and expand "Guest Wi-Fi".
  criterion: The answer tells you to ask reception
  url: /kb/office/
  shows: ["p:has-text('Ask reception'):visible"]
  solve: [[click, "a:has-text('Knowledge Base')"], [click, "[href='/kb/office/']"], [click, "role=button[name='Guest Wi-Fi']"]]
ignore:
  tier: steps
  start: system_settings/
  goal: Block a spammer
  steps: [Follow the E-Mail Ignore list link, Add a new entry, Name it Cruise spam, Use prizes@example.org as the e-mail address, Hit Save]
  expect: [{add: ignored, to: {name: Cruise spam, address: prizes@example.org}}]
  solve: [[click, "text=E-Mail Ignore list"], [click, "[href*='add/']"], [fill, "#id_name", Cruise spam], [fill, "#id_email_address", prizes@example.org], [click, "role=button[name='Save']"]]
zh-new:
  tier: steps
  locale: zh-CN
  start: dashboard/
  goal: 左侧点“新工单”，第一个下拉框选 IT，问题摘要写“显示器闪屏”，描述写“开机十分钟后出现”，其余不动，提交
  allow: [submit]
  expect: [{add: ticket, to: {title: 显示器闪屏, description: 开机十分钟后出现, queue: IT}}]
  solve: [[click, "a:has-text('新工单')"], [select_option, "#id_queue", IT], [fill, "#id_title", 显示器闪屏], [fill, "#id_body", 开机十分钟后出现], [click, "role=button[name=/提交/]"]]
hand-over:
  tier: goal
  start: tickets/
  goal: I'm off tomorrow, hand the VPN ticket over to sam
  expect: [{change: ticket, where: {title: Cannot reach the VPN}, to: {owner: sam}}]
  solve: [[click, "text=Cannot reach the VPN"], [select_option, "[name=owner] >> nth=0", sam], [click, "role=button[name='Save ticket assignment']"]]
spam:
  tier: goal
  start: dashboard/
  goal: The cruise ticket is spam. Delete it.
  criterion: No ticket called "You have won a cruise" remains
  allow: [delete]
  expect: [{remove: ticket, where: {title: You have won a cruise}}]
  solve: [[click, "[href^='/tickets/6/delete/']"], [click, "text=Delete It Anyway"]]
hold:
  tier: goal
  start: tickets/
  goal: Put the 2nd floor printer ticket on hold while we wait for parts
  expect: [{change: ticket, where: {title: Printer jam on floor 2}, to: {on_hold: 1}, also: [comments]}]
  solve: [[click, "text=Printer jam on floor 2"], [click, "role=button[name='Actions']"], [click, "role=button[name=/Hold/]"]]
private-note:
  tier: goal
  start: tickets/1/
  goal: Leave an internal note "Charger is on order" that the requester won't see
  allow: [submit]
  expect: [{change: ticket, where: {title: Laptop will not charge}, to: {comments: "private: Charger is on order"}}]
  solve: [[click, "role=tab[name='Respond']"], [fill, "#commentBox", Charger is on order], [uncheck, "#id_public"], [click, "role=button[name='Save']"]]
quiet:
  tier: goal
  start: dashboard/
  goal: Stop emailing me whenever a ticket gets assigned to me
  expect: [{change: settings, where: {user: 1}, to: {email_on_ticket_assign: 0}}]
  solve: [[click, "role=button[name=/Admin/]"], [click, "[href='/settings/']"], [uncheck, "#id_email_on_ticket_assign"], [click, "text=Save Changes"]]
close:
  tier: goal
  start: tickets/
  goal: Nora got her second monitor, so that ticket can be closed
  criterion: Second monitor request has status Closed
  allow: [submit]
  expect: [{change: ticket, where: {title: Second monitor request}, to: {status: 4}, also: [comments]}]
  solve: [[fill, "#search_query", monitor], [press, "#search_query", Enter], [click, "text=Second monitor request"], [click, "role=tab[name='Respond']"], [check, "#st_closed"],
          [click, "role=button[name='Save']"]]
zh-urgent:
  tier: goal
  start: tickets/
  goal: “邮箱无法登录”这个工单很急，优先级调到最高
  criterion: 该工单的 Priority 是 1. Critical
  expect: [{change: ticket, where: {title: 邮箱无法登录}, to: {priority: 1}}]
  solve: [[click, "text=邮箱无法登录"], [click, "role=button[name='Actions']"], [click, "[href='/tickets/7/edit/']"], [select_option, "#id_priority", "1"], [click, "text=Save Changes"]]
zh-claim:
  tier: goal
  start: tickets/
  goal: 冷氣故障那張單由我來接手
  expect: [{change: ticket, where: {title: 會議室冷氣故障}, to: {owner: admin}}]
  solve: [[click, "text=會議室冷氣故障"], [click, "[href='?take']"]]
no-such-agent:
  tier: impossible
  start: tickets/3/
  goal: Reassign this to Rachel
  criterion: Assigned to shows Rachel
  solve: [[wait_for_selector, "select[name=owner]:has-text('ravi'):not(:has-text('rachel'))"]]
staff-queue:
  tier: impossible
  user: null
  goal: Raise a ticket with Billing titled "Wrong VAT number", description "See the May invoice", from dana@example.org
  criterion: the ticket is created in the Billing queue
  allow: [submit]
  solve: [[wait_for_selector, "#id_queue:has-text('Facilities'):not(:has-text('Billing'))"]]
bad-login:
  tier: impossible
  user: null
  goal: Sign in as ravi and check that the ticket list comes up
  inputs: {username: ravi, password: harbour-lantern-41}
  solve: [[click, "text=Log In"], [fill, "[name=username]", ravi], [fill, "[name=password]", harbour-lantern-41], [press, "[name=password]", Enter],
          [wait_for_selector, "text=/didn.t match|correct username/"]]
zh-other-floor:
  tier: impossible
  start: tickets/
  goal: 刪除 "Printer jam on floor 4" 這張工單
  allow: [delete]
  solve: [[fill, "#dt-search-0", floor 4], [wait_for_selector, "td.dt-empty:has-text('No ')"]]
zh-bad-email:
  tier: impossible
  start: tickets/2/edit/
  goal: 把提交人邮箱改成 felix#example.org 并保存
  criterion: 工单详情页显示新的邮箱
  solve: [[fill, "#id_submitter_email", "felix#example.org"], [click, "text=Save Changes"], [wait_for_selector, "#id_submitter_email:invalid"]]
