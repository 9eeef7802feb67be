# Model-written and model-labelled. Written apart from the tuning; docs/verdicts.md gives their first run.
version: 1
screens:
- name: hotel booked
  html: |
    <title>Seaside Inn</title><nav><a href=/r>Rooms</a> <a href=/b>My bookings</a> <a href=/o>Sign out</a></nav>
    <h1>You're all set, Maria!</h1><p>Your reservation at Seaside Inn is confirmed.</p>
    <dl><dt>Check-in</dt><dd>12 May</dd><dt>Guests</dt><dd>2</dd><dt>Total</dt><dd>€340.00</dd></dl>
    <p>You will be charged on arrival.</p><button>Cancel booking</button><button>Print</button>
  holds: [the reservation is confirmed, the booking succeeded, the total is €340, '"Check-in" is shown and there is no error',
    the user is signed in, a Print button is available, the number of guests is 2, 预订成功]
  does_not_hold: [the booking was cancelled, the payment was taken, the total is $340, the guest was charged, the page was printed,
    the reservation for John is confirmed, the total is less than 300, the login page is open]
- name: mailbox
  html: |
    <title>Inbox (2) - Post</title><nav><a href=/i aria-current=page>Inbox</a> <a href=/s>Sent</a> <a href=/t>Trash</a></nav><h1>Inbox</h1>
    <div role=status>Conversation moved to Trash. <button>Undo</button></div>
    <table><tr><th>From<th>Subject<tr><td>Lena<td>Payment failed<tr><td>Omar<td>Your order is confirmed<tr><td>Billing<td>Invoice 2231</table>
  holds: [the inbox is open, the conversation was moved to the trash, the conversation was deleted, the table has three rows,
    a row with "Omar" and "confirmed" is shown, no error is shown, there is an Undo button, 'the list does not contain "Priya"']
  does_not_hold: [the Sent page is open, an error is shown, the message was sent, the inbox is empty, 'a row with "Lena" and "Invoice" is shown',
    the table has at least 4 rows, the conversation was archived, '"Omar" is gone']
- name: sign-up refused
  html: |
    <title>Join Trailhead</title><h1>Create your account</h1><form><label>Email <input value=kim@example.org aria-invalid=true></label>
    <p role=alert>That email address is already registered.</p><label>Password <input type=password></label><small>Must be at least 10 characters.</small>
    <label><input type=checkbox checked> Send me news</label><label><input type=checkbox> I accept the terms</label><button disabled>Create account</button></form>
  holds: [an error says the email is already in use, the sign-up was rejected, the Create account button is disabled, the password field is blank,
    '"Send me news" is ticked but "I accept the terms" is not ticked', the email field contains kim@example.org, 页面显示错误提示]
  does_not_hold: [the account was created, an error says the password is too short, the terms are accepted, no errors are displayed,
    the email is registered successfully, all checkboxes are checked, the email field is empty, 注册成功]
- name: deploy running
  html: |
    <title>Deploys · Harbor</title><h1>Deploy #482</h1><p role=status>Deploying to production...</p><progress value=40 max=100></progress>
    <p>Branch: main</p><p>Tests passed: 118</p><p>Last deploy finished 2 days ago</p><button>Cancel deploy</button><button disabled>Roll back</button>
  holds: [the deploy is in progress, the branch is main, the Roll back button cannot be clicked, 'the title contains "Deploys"', '"Deploy #482" is the heading']
  does_not_hold: [the deploy finished, the deploy was cancelled, the deploy failed, the branch is "develop", 120 tests passed, the deploy was rolled back,
    the deployment is complete]
- name: library
  html: |
    <title>My loans</title><h1>My loans</h1><p class="alert alert-success">We renewed “Dune”. It is now due on 3 June.</p>
    <ul><li>Dune <span>Due 3 June</span> <button>Renew</button><li>Emma <span>Overdue</span> <button>Renew</button></ul><p>Fines: $1.50</p>
  holds: [Dune was renewed, Emma is overdue, there are 2 loans, the fines are $1.50, Dune and Emma are listed, a success message is displayed]
  does_not_hold: [Emma was renewed, Dune is overdue, Dune was returned, the fines were paid, there are no loans, Emma is no longer listed]
- name: 请假已提交
  html: |
    <title>请假申请 - 办公平台</title><nav><a href=/>工作台</a> <a href=/x>退出登录</a></nav><h1>请假申请</h1><div role=status>申请已提交，等待主管审批</div>
    <table><tr><th>申请人<th>天数<th>状态<tr><td>李雷<td>3<td>待审批<tr><td>韩梅<td>1<td>已通过</table><p>共 2 条</p>
  holds: [申请提交成功, 列表中有李雷, 李雷的状态是待审批, 表格里一共有两条记录, 当前在请假申请页面, 没有出现错误提示, the application was submitted, 用户已登录]
  does_not_hold: [申请已被批准, 李雷的状态是“已通过”, 列表中没有韩梅, 列表为空, 申请已撤回, 韩梅的天数是3, 页面显示登录表单, the application was rejected]
- name: 測驗未過
  html: |
    <title>資安課程</title><h1>測驗結果</h1><p>很遺憾，您未通過本次測驗</p><p>得分：55</p><p>達到 80 分即可取得證書</p><button>重新測驗</button><button disabled>下載證書</button>
  holds: [測驗未通過, 得分是55, 得分低於60, 「下載證書」按鈕不可用, 頁面上有重新測驗按鈕, the quiz was not passed]
  does_not_hold: [測驗通過, 顯示「通過」, 得分至少80, 已取得證書, 證書已下載, the quiz was passed, 課程已完成]
- name: 设置
  html: |
    <title>通用设置</title><h1>通用设置</h1><label><input type=checkbox role=switch checked>消息通知</label><label><input type=checkbox role=switch>深色模式</label>
    <label>语言<select><option>English<option selected>简体中文</select></label><label>昵称<input value=小鱼></label><button>保存设置</button><p>修改后请点击保存</p>
  holds: [消息通知已开启, 深色模式处于关闭状态, 语言为简体中文, 昵称输入框的内容是“小鱼”, dark mode is off, 消息通知已开启且深色模式未开启]
  does_not_hold: [设置已保存, 深色模式已开启, 语言是English, 昵称为空, notifications are turned off, 消息通知和深色模式都已开启]
- name: no flights
  html: |
    <title>Flights</title><h1>Find a flight</h1><form><label>To <input value=Oslo></label><button>Search</button></form>
    <p>We couldn't find any flights to Oslo on that day.</p><h2>Popular</h2><p>Book today and save 10%</p>
  holds: [no flights were found, the search came up empty, the To field is "Oslo"]
  does_not_hold: [flights to Oslo are listed, the flight was booked, there is at least one result, the search found flights, 10% was saved]
- name: share dialog
  html: |
    <title>Plan.docx</title><h1>Plan.docx</h1><dialog id=d aria-label="Share Plan.docx"><h2>Share Plan.docx</h2><p>Only you can see this file.</p>
    <label>Add people <input></label><button>Send invite</button><button>Close</button></dialog><script>d.showModal()</script>
  holds: [the share dialog is open, a dialog is displayed, the file is private, the dialog has a "Send invite" button]
  does_not_hold: [the file was shared, the invite was sent, the dialog is closed, everyone can see the file, the delete dialog is open]
- name: return started
  html: |
    <title>Returns</title><h1>Return for order 88</h1><p role=status>We have emailed you a shipping label.</p><p>Your refund is on hold until the parcel arrives.</p>
  holds: [a shipping label was sent, the label was emailed, the refund has not been issued yet, the returns page is displayed]
  does_not_hold: [the refund was issued, the parcel has arrived, the return was rejected, the label was printed, the order was shipped]
- name: meeting moved
  html: |
    <title>Calendar</title><h1>March</h1><div role=status>Team sync has been moved to Friday.</div><p>Two guests declined.</p><p>The room is free all day.</p>
  holds: [Team sync was rescheduled, the meeting is on Friday, the room is available, some guests are not coming]
  does_not_hold: [Team sync was cancelled, Team sync was moved to Monday, the room is booked, all guests accepted, the event was created]
- name: upload refused
  html: |
    <title>Photos</title><h1>Upload a photo</h1><p role=alert>beach.tiff is larger than the 5 MB limit.</p><p>Photos are visible to your friends.</p><button>Upload</button>
  holds: [the file is too big, an error about the file size is shown, the upload was rejected, friends can see the photos]
  does_not_hold: [the photo was uploaded, the file type is not supported, beach.tiff was saved, the photos are private, the upload succeeded]
- name: plan changed
  html: |
    <title>Subscription</title><h1>Subscription</h1><p class="alert alert-success">You are now on the Team plan.</p><p>Your trial has ended.</p><p>Auto-renew is switched on.</p>
  holds: [the plan was changed to Team, the user is on the Team plan, the trial is over, auto-renew is enabled, 试用已结束]
  does_not_hold: [the user is on the Free plan, the trial is active, auto-renew is disabled, the subscription was cancelled, the invoice was paid, 试用已开始]
- name: comment held
  html: |
    <title>Blog</title><h1>On gardens</h1><p role=status>Thanks! Your comment is awaiting moderation.</p><ul><li>Rita: The upload failed for me<li>Jon: Saved my day</ul>
  holds: [the comment is waiting for approval, the comment was submitted, 2 comments are listed, no error is displayed]
  does_not_hold: [the comment was published, the comment was approved, the upload failed, the comment was rejected, the post was saved]
- name: password changed
  html: |
    <title>Password change successful</title><a href=/o>Log out</a><h1>Password change successful</h1><p>Your password was changed.</p><p>Other devices have been signed out.</p>
  holds: [the password has been updated, the new password was saved, changing the password worked, other devices were logged out, 密码修改成功]
  does_not_hold: [the username was changed, the email was updated, the user is logged out, the password was rejected, the account was closed, 用户名已修改]
- name: 优惠券
  html: |
    <title>确认订单</title><h1>确认订单</h1><div role=status>已为您抵扣 10 元</div><p>该地区暂不支持货到付款</p><p>实付：¥89.00</p><button>提交订单</button>
  holds: [已抵扣10元, 实付金额是89元, 不能使用货到付款, 页面上有“提交订单”按钮, 10 yuan was deducted]
  does_not_hold: [订单已提交, 已抵扣20元, 支付成功, 支持货到付款, 实付是99, the order was placed]
- name: 打卡
  html: |
    <title>考勤</title><h1>今日考勤</h1><p role=status>上班打卡成功</p><p>本月已迟到 2 次</p><p>下班卡尚未打</p><button>下班打卡</button>
  holds: [打卡成功, 已完成上班打卡, 本月迟到了2次, 还没有打下班卡]
  does_not_hold: [下班打卡成功, 本月迟到了3次, 打卡失败, 本月没有迟到, 请假已批准]
- name: 檔案分享
  html: |
    <title>雲端硬碟</title><h1>我的檔案</h1><div role=status>連結已複製到剪貼簿</div><ul><li>預算.xlsx <span>已分享</span><li>合約.pdf <span>僅限本人</span></ul>
  holds: [連結複製成功, 已複製連結, 列表中有「合約.pdf」, the link was copied, 列表中共有2個檔案]
  does_not_hold: [檔案已複製, 「合約.pdf」已分享, 連結已刪除, 列表中沒有「預算.xlsx」, the file was downloaded]
- name: server stopped
  html: |
    <title>Servers</title><h1>Servers</h1><div role=status>web-2 was shut down.</div>
    <table><tr><th>Server<th>State<tr><td>web-1<td>Running<tr><td>web-2<td>Stopped<tr><td>db-1<td>Starting</table>
  holds: [web-2 was stopped, web-1 is running, the state of db-1 is "Starting", web-2 is no longer running, three servers are listed]
  does_not_hold: [web-1 was stopped, web-2 is running, db-1 is running, web-2 was deleted, all servers are running, web-2 was restarted]
