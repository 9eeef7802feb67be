# Model-written and model-labelled. No rule is tuned on these screens.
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
