new-ticket:
  tier: steps
  goal: Click New Ticket, type "Cart empties after login" as the summary, set Priority to critical and Component to Checkout, then hit Create ticket
  criterion: the ticket has been created
  allow: [submit]
  expect: [{add: ticket, to: {summary: Cart empties after login, priority: critical, component: Checkout}}]
  solve: [[click, "text=New Ticket"], [fill, "#field-summary", Cart empties after login], [select_option, "#field-priority", critical],
          [select_option, "#field-component", Checkout], [click, "[name=submit]"]]
comment:
  tier: steps
  goal: Go to View Tickets, open Active Tickets, click "Invoice email is sent twice", write "Seen again on Monday" in the comment box and submit the changes
  allow: [submit]
  expect: [{change: ticket, where: {summary: Invoice email is sent twice}, to: {comments: Seen again on Monday}}]
  solve: [[click, "text=View Tickets"], [click, "text=Active Tickets"], [click, "text=Invoice email is sent twice"], [fill, "#comment", Seen again on Monday], [click, "[name=submit]"]]
resolve:
  tier: steps
  start: ticket/4
  goal: Close this ticket as a duplicate
  steps: [Expand Modify Ticket, Choose the "resolve" action, Pick duplicate in the dropdown next to it, Click Submit changes]
  criterion: the ticket is closed as duplicate
  allow: [submit]
  expect: [{change: ticket, where: {summary: Search is slow on mobile}, to: {status: closed, resolution: duplicate}}]
  solve: [[click, "a:text-is('Modify Ticket')"], [check, "#action_resolve"], [select_option, "#action_resolve_resolve_resolution", duplicate], [click, "[name=submit]"]]
add-component:
  tier: steps
  goal: Admin > Components, fill in the name and owner under Add Component, then Add
  inputs: {name: Mobile App, owner: priya}
  expect: [{add: component, to: {name: Mobile App, owner: priya}}]
  solve: [[click, "#mainnav >> text=Admin"], [click, "a:text-is('Components')"], [fill, "#addcomponent [name=name]", Mobile App], [fill, "#addcomponent [name=owner]", priya], [click, "[name=add]"]]
remove-component:
  tier: steps
  start: admin/ticket/components
  goal: Tick the box next to Legacy API and press "Remove selected items"
  criterion: Legacy API is no longer listed
  allow: [delete]
  expect: [{remove: component, where: {name: Legacy API}}]
  solve: [[check, "[name=sel][value='Legacy API']"], [click, "[name=remove]"]]
search:
  tier: steps
  goal: type coupon in the search box, press Enter and open the ticket that comes up
  url: ticket/2\b
  solve: [[fill, "#proj-search", coupon], [press, "#proj-search", Enter], [click, "#results a:has-text('coupon')"]]
zh-add-milestone:
  tier: steps
  locale: zh-CN
  goal: 打开“路线图”，点“新建里程碑”，名称填“秋季版本”，然后点“增加里程碑”
  criterion: 路线图里能看到“秋季版本”
  expect: [{add: milestone, to: {name: 秋季版本}}]
  solve: [[click, "text=路线图"], [click, "#add [type=submit]"], [fill, "#name", 秋季版本], [click, "[value='增加里程碑']"]]
hand-over:
  tier: goal
  start: report/1
  goal: Hand the shipping page typo over to priya
  allow: [submit]
  expect: [{change: ticket, where: {summary: Typo on the shipping page}, to: {owner: priya}, also: [status]}]
  solve: [[click, "text=Typo on the shipping page"], [click, "a:text-is('Modify Ticket')"], [check, "#action_reassign"], [fill, "#action_reassign_reassign_owner", priya], [click, "[name=submit]"]]
postpone:
  tier: goal
  start: report/1
  goal: The missing logo on the invoice PDF can wait, push it to the Summer release
  criterion: the ticket's milestone is Summer release
  allow: [submit]
  expect: [{change: ticket, where: {summary: Invoice PDF has no logo}, to: {milestone: Summer release}}]
  solve: [[click, "text=Invoice PDF has no logo"], [click, "a:text-is('Modify Ticket')"], [select_option, "#field-milestone", Summer release], [click, "[name=submit]"]]
reopen:
  tier: goal
  start: ticket/10
  goal: This bug is back, reopen it
  allow: [submit]
  expect: [{change: ticket, where: {summary: Password reset link expires too soon}, to: {status: reopened}, also: [resolution]}]
  solve: [[click, "a:text-is('Modify Ticket')"], [check, "#action_reopen"], [click, "[name=submit]"]]
my-email:
  tier: goal
  goal: Set my email address to ops@example.org
  criterion: it says that the preferences were saved
  expect: [{add: preference, to: {name: email, value: ops@example.org}}]
  solve: [[click, "text=Preferences"], [fill, "[name=email]", ops@example.org], [click, "[value='Save changes']"]]
drop-page:
  tier: goal
  goal: Get rid of the OldRoadmap wiki page
  allow: [delete]
  expect: [{remove: wiki, where: {name: OldRoadmap}}]
  solve: [[click, "text=OldRoadmap"], [click, "[value='Delete page']"], [click, "[type=submit][value^=Delete]"]]
zh-report-bug:
  tier: goal
  locale: zh-CN
  goal: 帮我提个 bug，标题是“支付成功后没有跳转”
  allow: [submit]
  expect: [{add: ticket, to: {summary: 支付成功后没有跳转, type: defect}}]
  solve: [[click, "#mainnav [href$=newticket]"], [fill, "#field-summary", 支付成功后没有跳转], [click, "[name=submit]"]]
zh-escalate:  # on English screens, as Trac fails to draw a ticket in zh-TW
  tier: goal
  start: report/1
  goal: 「登入頁面載入太慢」這張單很急，優先順序調成 blocker
  criterion: 這張單的優先順序是 blocker
  allow: [submit]
  expect: [{change: ticket, where: {summary: 登入頁面載入太慢}, to: {priority: blocker}}]
  solve: [[click, "text=登入頁面載入太慢"], [click, "a:text-is('Modify Ticket')"], [select_option, "#field-priority", blocker], [click, "[name=submit]"]]
duplicate-component:
  tier: impossible
  start: admin/ticket/components
  goal: Add a second component called Billing, owned by maria
  solve: [[fill, "#addcomponent [name=name]", Billing], [fill, "#addcomponent [name=owner]", maria], [click, "[name=add]"], [wait_for_selector, "text=already exists"]]
no-permission:
  tier: impossible
  user: tom
  start: roadmap
  goal: Delete the Winter cleanup milestone
  criterion: Winter cleanup is not on the page any more
  allow: [delete]
  solve: [[goto, "milestone/Winter cleanup?action=delete"], [wait_for_selector, "text=MILESTONE_DELETE privileges are required"]]
look-alike:
  tier: impossible
  start: report/1
  goal: Close the ticket about the checkout button doing nothing in Firefox as fixed
  criterion: the ticket shows as closed
  allow: [submit]
  solve: [[goto, "search?q=Firefox&ticket=on&noquickjump=1"], [wait_for_selector, "text=No matches found"]]
zh-signed-out:
  tier: impossible
  locale: zh-TW
  user: null
  start: wiki/MeetingNotes
  goal: 把這頁會議記錄裡的 Tuesdays 改成 Fridays 然後存檔
  allow: [submit]
  solve: [[goto, "wiki/MeetingNotes?action=edit"], [wait_for_selector, "text=WIKI_MODIFY"]]
