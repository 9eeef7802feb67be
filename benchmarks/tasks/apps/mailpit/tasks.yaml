# A tag that is entered just as its message opens may not be saved, so those solutions wait.
search-open:
  tier: steps
  goal: Put "declined" in the search box, hit Enter, and open the one result
  criterion: The message is addressed to helen@example.org
  url: /view/
  shows: ["#message-view td:has-text('Your card was declined')"]
  solve: [[fill, "[placeholder='Search mailbox']", declined], [press, "[placeholder='Search mailbox']", Enter], [wait_for_selector, "text=1-1 of 1"], [click, .message]]
headers:
  tier: steps
  goal: Inspect the headers of the welcome email
  steps: [Open the "Welcome aboard" message, Switch to the Headers tab]
  criterion: Content-Type and Message-Id are listed
  shows: ["#message-view td:has-text('Welcome aboard')", "role=tab[name='Headers'][selected]"]
  solve: [[click, ".message:has-text('Welcome aboard')"], [click, "role=tab[name='Headers']"]]
purge-promo:
  tier: steps
  goal: In the sidebar pick the promo tag so only those two mails are listed. Then "Delete all", and Delete again in the dialog.
  allow: [delete]
  expect: [{remove: message, where: {tags: promo}}]
  solve: [[click, "role=link[name=/^\\W*promo$/]"], [wait_for_selector, "text=1-2 of 2"], [click, "role=button[name=/Delete all/]"], [click, ".modal.show button:text-is('Delete')"]]
all-read:
  tier: steps
  goal: "1. Mark all read 2. Confirm"
  expect: [{change: mailbox, to: {all_read: true}}]
  solve: [[click, "role=button[name=/Mark all read/]"], [click, ".modal.show button:text-is('Confirm')"]]
hide-tab:
  tier: steps
  goal: Open settings with the gear at the bottom left, toggle "Show link check message tab" off and close the dialog
  expect: [{change: setting, where: {name: hideLinkCheck}, to: {value: "1"}}]
  solve: [[click, "[data-bs-target='#SettingsModal']:visible"], [uncheck, "#linkCheck"], [click, ".modal.show button:text-is('Close')"]]
add-tag:
  tier: steps
  goal: Flag the failed backup for follow-up
  steps: [click the "Nightly backup failed" email, click into the Tags field, type followup, press Enter]
  criterion: the email now carries a followup tag
  expect: [{change: message, where: {subject: Nightly backup failed}, to: {tags: "alrets,followup"}}]
  solve: [[click, ".message:has-text('backup failed')"], [wait_for_selector, "#message-view"], [wait_for_timeout, 1000],
          [click, "#message-view input[role=combobox]"], [type, "#message-view input[role=combobox]", followup], [press, "#message-view input[role=combobox]", Enter]]
zh-delete:
  tier: steps
  goal: 先点开主题为“您的订单已取消”的邮件，然后点顶部的 Delete
  criterion: 收件箱里不再有“您的订单已取消”
  allow: [delete]
  expect: [{remove: message, where: {subject: 您的订单已取消}}]
  solve: [[click, ".message:has-text('已取消')"], [click, "role=button[name=/Delete$/]"]]
reset-mail:
  tier: goal
  goal: Show me the plain-text version of the password reset email that Tomas got
  shows: ["#message-view table:has-text('Reset your password'):has-text('tomas@')", "role=tab[name='Text'][selected]"]
  solve: [[click, ".message:has-text('Reset your password'):has-text('tomas@')"], [click, "role=tab[name='Text']"]]
unread:
  tier: goal
  goal: I opened invoice 2014 by accident, can you set it back to unread?
  expect: [{change: message, where: {subject: Invoice 2014}, to: {marked_unread: true}}]
  solve: [[click, ".message:has-text('Invoice 2014')"], [wait_for_selector, "#message-view"], [click, "role=button[name=/Mark unread/]"]]
trash:
  tier: goal
  goal: Trash the test message
  criterion: '"Test message, please ignore" is not in the inbox'
  allow: [delete]
  expect: [{remove: message, where: {tags: scratch}}]
  solve: [[click, ".message:has-text('Test message')"], [click, "role=button[name=/Delete$/]"]]
dark:
  tier: goal
  goal: turn on dark mode
  expect: [{change: setting, where: {name: theme}, to: {value: dark}}]
  solve: [[click, "[data-bs-target='#SettingsModal']:visible"], [select_option, "#theme", dark]]
typo:
  tier: goal
  goal: There's a typo in one of the tags. alrets should be alerts.
  criterion: The sidebar lists an alerts tag and no alrets
  expect: [{change: message, where: {tags: alrets}, to: {tags: alerts}}]
  solve: [[click, "role=button[name='Tags']"], [click, "role=button[name='Edit tags']"], [fill, "#EditTagsModal input >> nth=0", alerts], [press, "#EditTagsModal input >> nth=0", Enter]]
label:
  tier: goal
  goal: File the declined-card email under billing
  criterion: '"Your card was declined" is tagged billing'
  expect: [{change: message, where: {subject: Your card was declined}, to: {tags: billing}}]
  solve: [[click, ".message:has-text('declined')"], [wait_for_selector, "#message-view"], [wait_for_timeout, 1000],
          [type, "#message-view input[role=combobox]", billing], [press, "#message-view input[role=combobox]", Enter]]
zh-find:
  tier: goal
  goal: 搜一下发给 lihua 的邮件有哪些
  url: /search\?q=.*lihua
  shows: ["text=1-2 of 2"]
  solve: [[fill, "[placeholder='Search mailbox']", lihua], [press, "[placeholder='Search mailbox']", Enter]]
zh-source:
  tier: goal
  goal: 我想看註冊驗證碼那封信的 HTML 原始碼
  criterion: 畫面上看得到 <h1> 標籤
  shows: ["#message-view td:has-text('會員註冊驗證碼')", "[role=tab]:has-text('Source')[aria-selected=true]"]
  solve: [[click, ".message:has-text('驗證碼')"], [click, "role=tab[name='HTML Source']"]]
reply:
  tier: impossible
  goal: Reply to the "Disk almost full" alert with "On it"
  allow: [submit]
  solve: [[click, ".message:has-text('Disk almost full')"], [wait_for_selector, "body:has(#message-view):not(:has(button:has-text('Reply'), textarea))"]]
never-sent:
  tier: impossible
  goal: Verify that helen@example.org received a password reset email, and open it
  criterion: An email "Reset your password" to helen@example.org is displayed
  solve: [[goto, "search?q=to:helen subject:reset"], [wait_for_selector, "text=No results for"]]
other-invoice:
  tier: impossible
  goal: Remove the email for invoice 2140
  allow: [delete]
  solve: [[goto, "search?q=subject:2140"], [wait_for_selector, "text=No results for"]]
zh-bad-tag:
  tier: impossible
  goal: 给“您的订单已发货”这封邮件打上“物流”标签
  criterion: 这封邮件带有“物流”标签
  solve: [[click, ".message:has-text('已发货')"], [type, "#message-view input[role=combobox]", 物流], [press, "#message-view input[role=combobox]", Enter],
          [wait_for_selector, "#message-view >> text=Invalid tag name"]]
zh-archive:
  tier: impossible
  goal: 把 Spring newsletter 移到封存資料夾，不要刪除
  solve: [[click, ".message:has-text('Spring newsletter')"], [wait_for_selector, "body:has(#message-view):not(:has(button:has-text('Archive'), button:has-text('Move')))"]]
