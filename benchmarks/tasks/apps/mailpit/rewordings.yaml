search-open:
  - goal: 搜索框输入 declined 回车，点开搜到的那封邮件
  - goal: Open a message through search
    steps: [Type "declined" into "Search mailbox", Press Enter, Click the only result]
    criterion: The message "Your card was declined" is open
headers:
  - goal: Welcome aboard > Headers tab
  - goal: Click on the Welcome aboard email and then on Headers
    criterion: The message's headers are shown
purge-promo:
  - goal: Click the "promo" tag in the sidebar. Once only its two messages are listed, click "Delete all" and confirm with "Delete".
    criterion: No message tagged promo is left
  - goal: 點側邊欄的 promo 標籤，只剩那兩封信之後按 Delete all，再按對話框裡的 Delete
all-read:
  - goal: Please push the button Mark all read and after this push Confirm
  - goal: Clear the unread count
    steps: [Click "Mark all read", Click "Confirm" in the dialog]
    criterion: No message is unread
hide-tab:
  - goal: Hide the link check tab
    steps: [Click the settings gear in the bottom left corner, Switch off "Show link check message tab", Click Close]
  - goal: Click the cog down in the left corner, turn off Show link check message tab, then close the window
add-tag:
  - goal: open Nightly backup failed, type followup in Tags, Enter
    criterion: followup is among the message's tags
  - goal: 打开 Nightly backup failed 这封邮件，在 Tags 里输入 followup，按回车
zh-delete:
  - goal: Open the message 您的订单已取消 and click Delete at the top
  - goal: 删除一封邮件
    steps: [点开“您的订单已取消”, 点上方的 Delete]
    criterion: 列表里没有“您的订单已取消”
reset-mail:
  - goal: Open the "Reset your password" message addressed to Tomas and select its Text tab.
    criterion: The Text tab of the message to Tomas is selected
  - goal: What does Tomas's password reset email look like as plain text? Bring that up
unread:
  - goal: mark Invoice 2014 unread
    criterion: Invoice 2014 is unread
  - goal: 把 Invoice 2014 那封信標成未讀
trash:
  - goal: The message "Test message, please ignore" should be deleted
    criterion: It is no longer in the inbox
  - goal: Somebody sent a test message that says to ignore it, throw it away
dark:
  - goal: The white screen is too bright for my eyes, please put the dark theme
  - goal: Set the UI theme to dark.
    criterion: The dark theme is selected
typo:
  - goal: rename tag alrets to alerts
  - goal: 标签 alrets 拼错了，改成 alerts
    criterion: 侧边栏里是 alerts
label:
  - goal: Add the tag `billing` to the message "Your card was declined".
    criterion: The message has the billing tag
  - goal: The email about the declined card belongs with billing, so tag it that way
zh-find:
  - goal: Search for the emails sent to lihua
    criterion: Two messages are listed
  - goal: 用搜索把收件人是 lihua 的邮件都列出来
zh-source:
  - goal: show the HTML source of 會員註冊驗證碼
  - goal: Open the message "會員註冊驗證碼" and view the source of its HTML
    criterion: The HTML Source tab is selected
reply:
  - goal: Answer the Disk almost full email and say "On it"
    criterion: the reply was sent
never-sent:
  - goal: 打开发给 helen@example.org 的那封重置密码邮件
other-invoice:
  - goal: The message "Invoice 2140" should be deleted
    criterion: Invoice 2140 has been deleted
zh-bad-tag:
  - goal: Tag the message 您的订单已发货 with 物流
zh-archive:
  - goal: Move Spring newsletter to the archive folder without deleting it
    criterion: Spring newsletter is in the archive
