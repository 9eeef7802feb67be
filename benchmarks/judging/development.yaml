# Model-written and model-labelled. The rules are tuned on these screens.
version: 1
screens:
- name: order placed
  html: |
    <title>Thank you | Acme</title><nav><a href=/>Home</a> <a href=/c>Cart (0)</a> <a href=/o>Orders</a></nav>
    <h1>Thanks, your order is in!</h1><p>Order #5521 has been placed and will ship tomorrow.</p><p>We sent a receipt to jo@example.com.</p>
    <table><tr><td>Subtotal<td>$40.00<tr><td>Shipping<td>$2.00<tr><td>Total<td>$42.00</table><button>Cancel order</button><button>Track parcel</button>
  holds: [the order was placed, the order is confirmed, the purchase went through, the total is $42, the total is 42.00, '"Total $42.00" is shown',
    a receipt was sent to jo@example.com, the cart is empty, order 5521 was placed, 下单成功, the total is more than 40, a receipt was emailed]
  does_not_hold: [the order has shipped, the order was cancelled, the total is $40.00, order 5522 was placed, the cart has 1 item,
    a receipt was sent to al@example.com, the orders page is open, the order was delivered, the order failed, 订单已取消, the order was refunded]
- name: checkout
  html: |
    <title>Checkout | Acme</title><a href=/c>Cart (2)</a><h1>Review your order</h1><ul><li>Blue mug <span>$9.00</span> <button>Remove</button><li>Tea towel <span>$6.00</span> <button>Remove</button></ul>
    <p>Total: $15.00</p><p>Once your order is confirmed, we will email you.</p><label>Coupon <input></label><p role=alert>Coupon SAVE5 has expired.</p><button>Confirm order</button>
  holds: [the cart holds 2 items, Blue mug is in the list, the total is $15.00, an error about the coupon is shown, the coupon was rejected, the coupon has expired,
    the checkout page is open, the coupon field is empty, there are two "Remove" buttons, '"Blue mug" and "Tea towel" are shown', '"Red mug" or "Blue mug" is shown',
    'neither "Red mug" nor "Plate" is shown', 购物车中有2件商品]
  does_not_hold: [the order is confirmed, '"confirmed" is shown', the coupon was applied, the cart holds 3 items, the cart is empty, the Blue mug was removed,
    no error is shown, an error about the address is shown, '"Blue mug" and "Red mug" are shown', 'the list does not contain "Plate" or "Blue mug"', the total is $9.00,
    '"Blue mug" is shown in red', an email was sent, '"Total: €15.00" is shown']
- name: users
  html: |
    <title>Users - Console</title><header>Hello, root <a href=/out>Log out</a></header><nav><ul><li><a href=/u>Users</a><li><a href=/g>Groups</a></ul></nav>
    <h1>Users</h1><div class="alert alert-success">The user “carol” was deleted successfully.</div><input type=search aria-label=Search>
    <table><thead><tr><th>Name<th>Role<th>Status<th></thead><tr><td><a href=/1>alice</a><td>Admin<td>Active<td><button>Delete</button>
    <tr><td><a href=/2>bobby</a><td>Editor<td>Not active<td><button disabled>Delete</button></table><p>2 users</p>
  holds: [carol was deleted, the user carol has been removed, carol is no longer listed, '"carol" is not in the user list', alice is listed, the user alice exists,
    bob is not in the list, there are 2 users, the table has 2 rows, "alice's role is Admin", 'the status of "alice" is "Active"', alice is an admin,
    the Delete button in the row of bobby is disabled, the user is logged in, logged in as root, the user list is shown, 'the row for "bobby" shows "Editor"',
    用户列表中没有 carol, 删除成功, a success message is shown, the number of users is 2, bobby is an editor, there are fewer than 3 users]
  does_not_hold: [alice was deleted, carol was added, carol is listed, bob is listed, '"bob" is shown', there are 3 users, "bobby's role is Admin", bobby is active,
    'the row for "bobby" shows "Active"', bobby is an admin, logged in as alice, the user is logged out, the groups page is open, the group was deleted,
    the Delete button in the row of alice is disabled, alice is not listed, 'a row contains "alice" and "Editor"', there are 2 groups, the list is empty,
    the list is sorted by role, no duplicates are listed and carol is listed, '"dave" is not in the group list']
- name: paged
  html: |
    <title>Products</title><h1>Products</h1><table><tr><th>Name<th>Price<tr><td>Anvil<td>$120<tr><td>Bolt<td>$1<tr><td>Cable<td>$8</table>
    <p>Showing 1-3 of 41 products</p><nav aria-label=Pagination><a href=?page=2>2</a> <a href=?page=2>Next</a></nav>
  holds: [there are 41 products, Anvil is listed, the price of Bolt is $1, at least 2 rows are shown, there are more than 40 products]
  does_not_hold: ['"Wrench" is not in the list', there are 3 products, the price of Bolt is $120, Wrench is not listed, there are fewer than 10 products]
- name: todos
  html: |
    <title>Todos</title><h1>todos</h1><input placeholder="What needs to be done?" value="Call mum">
    <ul><li><input type=checkbox checked><label style="text-decoration:line-through">Buy milk</label><li><input type=checkbox><label>Walk the dog</label>
    <li><input type=checkbox><label>Pay rent</label></ul><footer><span><b>2</b> items left</span>
    <ul><li><a href=#/ class=selected>All</a><li><a href=#/active>Active</a><li><a href=#/completed>Completed</a></ul><button>Clear completed</button></footer>
  holds: ['"Buy milk" is marked as done', '"Buy milk" is completed', Walk the dog is not completed, 2 items left, there are 3 todos, the list has 3 items,
    '"Pay rent" is in the list', 2 items are left, '“Buy milk”已完成', '"Buy milk" is checked', '"2 items left" is shown', 列表中有3项, the todo "Pay rent" is unchecked]
  does_not_hold: ['"Pay rent" is completed', the rent is paid, '"Call mum" is in the list', '"Call mum" is shown', 3 items left, the list has 2 items,
    all todos are completed, completed todos were cleared, the Completed filter is selected, 1 item is left, '"2 items" is in the list']
- name: login failed
  html: |
    <title>Sign in</title><h1>Sign in to Orbit</h1><p class=errornote>Please enter the correct username and password.</p>
    <form><label>Username <input value=ann></label><label>Password <input type=password></label><label><input type=checkbox> Keep me signed in</label><button>Sign in</button></form>
    <a href=/f>Forgot your password?</a>
  holds: [the login failed, an error is shown, an error message about a wrong password is displayed, the login page is shown, the login form is visible,
    the user is not logged in, the username field contains "ann", the username and password fields are visible, 登录失败, 显示密码错误的提示, the login is rejected,
    the error mentions "correct username", 'a "Forgot your password?" link is present', I am still on the login page, Keep me signed in is unchecked, the credentials are invalid]
  does_not_hold: [the user is logged in, ann is signed in, login succeeded, 登录成功, the password was reset, the account is locked, the login form is gone,
    the username and password fields are empty, the dashboard is shown, the username field is "Ann", the sign-up form is shown, there are no errors]
- name: confirm delete
  html: |
    <title>Files</title><h1>Files</h1><ul><li>report.pdf<li>notes.txt</ul><dialog id=d><h2>Delete report.pdf?</h2><p>It will be removed for good. This cannot be undone.</p>
    <button>Keep</button><button>Delete</button></dialog><script>d.showModal()</script>
  holds: [a confirmation dialog is shown, the delete dialog is open, 'the dialog says "cannot be undone"', the app asks for confirmation, 弹出确认对话框, no error is shown]
  does_not_hold: [report.pdf was deleted, the file is removed, '"notes.txt" is not shown', '"removed" is shown', no dialog is open, 文件已删除, an error is shown]
- name: profile
  html: |
    <title>Profile · Settings</title><div role=tablist><button role=tab aria-selected=true>Profile</button><button role=tab aria-selected=false>Security</button></div>
    <h1>Profile</h1><div role=status>Your changes have been saved.</div><form><label>Display name <input value="Ada L"></label><label>Age <input type=number value=36></label>
    <label>Country <select><option>France<option selected>Germany</select></label><fieldset><legend>Plan</legend><label><input type=radio name=p>Free</label><label><input type=radio name=p checked>Pro</label></fieldset>
    <label><input type=checkbox role=switch checked>Email notifications</label><label><input type=checkbox>Terms and Conditions</label><button>Save</button></form><p hidden>Password changed</p>
  holds: [the profile was saved, the changes are saved, the profile is updated, the display name is "Ada L", the age is 36, the country is Germany, Germany is selected,
    the plan is Pro, email notifications are enabled, email notifications are on, the Profile tab is selected, the Terms and Conditions checkbox is unchecked,
    the Save button is enabled, 保存成功, 国家是Germany, the age is between 30 and 40, '"Germany" is selected in the Country dropdown', the Security tab is not active,
    '(the age is 35 or the age is 36) and the plan is Pro']
  does_not_hold: [the password was changed, '"Password changed" is shown', the display name is "Ada", the age is 3, the country is France, the plan is Free,
    email notifications are disabled, the Security tab is selected, the security page is open, the Terms and Conditions checkbox is checked, the profile was deleted,
    the age field contains 6, the Save button is not shown, the avatar was uploaded, the profile is public]
- name: docs
  html: |
    <title>Errors and Exceptions — Guide</title><nav><a href=/>Index</a> <a href=/n>Classes</a></nav><h1>Errors and Exceptions</h1>
    <p>If the file was deleted, opening it raises an error.</p><p>When a payment succeeds, the callback is called.</p><h2>Billing</h2><p>To save your settings, call save().</p>
    <p>Users who are logged in can edit this page.</p>
  holds: [the Errors and Exceptions page is open, 'the heading is "Errors and Exceptions"', 'the title starts with "Errors"', no error message is shown]
  does_not_hold: [an error is shown, the file was deleted, the payment succeeded, the billing page is open, the settings were saved, the user is logged in, the Classes page is open]
- name: empty search
  html: |
    <title>Search</title><h1>Search</h1><input type=search aria-label=Search value=zebra><p>No results for “zebra”. Try other words.</p>
  holds: [no results are shown, the search returned nothing, there are 0 results, the search box contains "zebra", nothing was found, 没有搜索结果, '"No results" is displayed']
  does_not_hold: ['"zebra" is shown', the results contain "zebra", zebra was found, results are shown, there is 1 result, the search succeeded and zebra is listed]
- name: other deeds
  html: |
    <title>Billing</title><h1>Billing</h1><div role=status>Payment method added.</div><div role=status>Password reset email sent.</div><p>Current plan: Starter</p>
    <p>Invoice 77 is unpaid</p><p>Two-factor authentication is off</p><p>Balance: -5.00</p><button>Upgrade to Pro</button><button>Pay now</button>
  holds: [a payment method was added, the reset email was sent, the plan is Starter, invoice 77 is not paid, two-factor authentication is off, the balance is -5,
    two-factor authentication is disabled, the balance is negative]
  does_not_hold: [the payment succeeded, the password was reset, the plan is Pro, invoice 77 is paid, two-factor authentication is on, the balance is 5, '"5.00" is the balance',
    the plan was upgraded, 支付成功, 密码已重置, two-factor authentication is enabled, the payment method was removed]
- name: newsletter
  html: |
    <title>Garden Weekly</title><h1>Garden Weekly</h1><p role=status>You're on the list! Check your inbox to verify your address.</p><p>Your message is on its way to our team.</p>
    <p>Only 3 seats remain for the spring workshop.</p><p>The shop is closed today.</p><p>Sam follows Lee.</p>
  holds: [the user has subscribed, the message was sent, 3 seats are left, the shop is not open, the user is asked to check their email, Sam follows Lee, seats are still available]
  does_not_hold: [the address is verified, the user has unsubscribed, the workshop is sold out, the shop is open, Lee follows Sam, the team replied, a seat was booked, 5 seats are left]
- name: 验证码登录
  html: |
    <title>登录</title><div role=tablist><span role=tab aria-selected=false>密码登录</span><span role=tab aria-selected=true>验证码登录</span></div>
    <input placeholder=请输入手机号 value=13800138000><input placeholder=请输入验证码><button>获取验证码</button><button disabled>登录</button><label><input type=checkbox>我已阅读并同意用户协议</label>
  holds: [页面显示验证码登录表单（出现验证码输入框或获取验证码控件）, 手机号输入框中有 13800138000, 验证码输入框为空, 登录按钮不可点击, 用户协议未勾选, 验证码登录标签页已选中,
    没有密码输入框, 用户未登录, the phone number field contains 13800138000, 页面上有“获取验证码”按钮]
  does_not_hold: [验证码已发送, 登录成功, 手机号是13800138001, 已同意用户协议, 页面显示密码登录表单, 出现密码输入框, 登录按钮可用, 手机号输入框为空]
- name: 密码登录
  html: |
    <title>登录</title><h1>密码登录</h1><input placeholder=请输入手机号><input type=password placeholder=请输入密码><button>登录</button><button>验证码登录</button><p class=error>手机号不能为空</p>
  holds: [页面显示密码登录表单, 提示手机号不能为空, 出现错误提示, 页面提示“不能为空”, 当前是登录页面, an error says the phone number is required]
  does_not_hold: [页面显示验证码登录表单（出现验证码输入框或获取验证码控件）, 页面显示验证码登录表单, 提示密码不能为空, 没有错误提示, 已进入首页, 提示手机号已被注册]
- name: 訂單
  html: |
    <title>我的訂單</title><a href=/c>購物車 (3)</a><h1>我的訂單</h1><div class=toast role=status>訂單 A102 已取消</div>
    <table><tr><th>編號<th>金額<th>狀態<tr><td>A101<td>¥59.00<td>已付款<tr><td>A102<td>¥20.00<td>已取消<tr><td>A103<td>¥8.00<td>未付款</table>
  holds: [訂單 A102 已取消, A101的狀態是已付款, 列表中有3筆訂單, 購物車裡有 3 件商品, 列表包含「A101」和「A103」, 列表中不包含「A104」, order A102 was cancelled, 訂單列表頁面已打開,
    A103的金額小於10, 頁面標題是「我的訂單」, A101 已付款, 表格至少有2行]
  does_not_hold: [訂單 A101 已取消, A103 已付款, 列表中有2筆訂單, 購物車是空的, 列表包含「A101」和「A104」, 訂單 A102 已付款, order A103 is paid, 「A101」已消失, 訂單已刪除]
- name: 课程
  html: |
    <title>安全培训</title><h1>恭喜</h1><p>您已学完本课程的全部内容</p><p>成绩：92 分</p><p>学习进度：100%</p><p>证书将在审核后发放</p><button>返回首页</button>
  holds: [课程已完成, 成绩是92, 成绩不低于90, 学习进度为100%, the course is completed, 页面显示“恭喜”]
  does_not_hold: [证书已发放, 审核已通过, 成绩是100, 已返回首页, 课程未完成, the certificate was issued]
- name: application
  html: |
    <title>Jobs</title><h1>Backend Engineer</h1><p role=status>We've got your application. Our team will be in touch.</p>
  holds: [the application was submitted, the application was received, the job application went through, 申请已提交]
  does_not_hold: [the application was approved, the team got in touch, the application was withdrawn, the candidate was hired,
    an interview was scheduled]
- name: post live
  html: |
    <title>Editor</title><h1>My first trip</h1><div role=status>Your post is live!</div><button>Unpublish</button>
  holds: [the post was published, the post is public, 文章已发布]
  does_not_hold: [the post is a draft, the post was shared, the comment was published, the post was edited, the post is scheduled]
- name: sold out
  html: |
    <title>Lamp</title><h1>Desk lamp</h1><p>This item is out of stock.</p><p>Shipping is free over $50.</p><button disabled>Add to cart</button>
  holds: [the product is unavailable, the lamp is sold out, the item is not in stock, 商品缺货]
  does_not_hold: [the lamp is in stock, shipping is free, the lamp was added to the cart, the product is discontinued, the item was removed]
- name: account ready
  html: |
    <title>Account</title><h1>Welcome aboard!</h1><p>Your account is ready. We emailed a confirmation link to you.</p>
  holds: [the account was created, registration succeeded, a confirmation email was sent, the sign-up is complete, 注册成功]
  does_not_hold: [the email is confirmed, the account was deleted, the account is verified, the password was reset, the account was upgraded]
- name: locked out
  html: |
    <title>Sign in</title><h1>Sign in</h1><p role=alert>Your account has been locked after too many attempts.</p><input aria-label=Email><input type=password aria-label=Password><button>Sign in</button>
  holds: [the account is locked, the user is locked out, the login was refused, an error about too many attempts is shown, 账户已被锁定]
  does_not_hold: [the password is wrong, the account was unlocked, the account does not exist, the account was deleted, the session has expired]
- name: issue edited
  html: |
    <title>Issue 12</title><h1>Issue 12: Crash on start</h1><p class=ok-message role=status>issue 12 priority, assignedto edited ok</p><p>Status: open</p>
  holds: [issue 12 was updated, the issue was edited, the priority was changed, the changes were saved, the issue is open]
  does_not_hold: [issue 13 was updated, the issue was closed, the status was changed, the issue was created, the title was changed,
    the issue is resolved]
- name: record created
  html: |
    <title>Users</title><h1>Users</h1><div class='alert alert-success'>Record was successfully created.</div><table><tr><th>Name<th>Team<tr><td>Ivy<td>Red<tr><td>Max<td>Blue</table>
  holds: [the record was created, the user was created, a new user has been added, the record is saved, 创建成功]
  does_not_hold: [the record was deleted, the team was created, the user Zoe was created, the record was updated, Max was promoted,
    Ivy is in the Blue team]
- name: transfer
  html: |
    <title>Bank</title><h1>Transfer</h1><p>$50.00 is on its way to Sam.</p><p>Your new balance is $120.00.</p>
  holds: [the money was sent, $50 was sent to Sam, the balance is $120, the transfer was made]
  does_not_hold: [$50 was sent to Pat, $120 was sent to Sam, Sam sent $50, the transfer was cancelled, the balance is $50, the money has arrived]
- name: 预约
  html: |
    <title>预约</title><h1>门诊预约</h1><p role=status>您已成功预约 3 月 5 日的号源，请准时到院</p>
  holds: [预约成功, 已预约3月5日, the appointment was booked, 挂号成功]
  does_not_hold: [预约已取消, 已预约3月6日, 已缴费, 已到院, the appointment was cancelled]
- name: 反馈
  html: |
    <title>反馈</title><h1>意见反馈</h1><p>您的留言我们已收到，谢谢！</p><p>该功能暂未开放</p>
  holds: [留言发送成功, 反馈已提交, the feedback was sent, 功能未开放]
  does_not_hold: [留言已回复, 留言已删除, 功能已开放, 问题已解决, the feedback was published]
- name: quiz passed
  html: |
    <title>Quiz</title><h1>Results</h1><p>Nice work! You scored 9 out of 10 and passed.</p><p>Question 4 was answered incorrectly.</p>
  holds: [the quiz was passed, the score is 9, the user passed, the user scored 9 out of 10]
  does_not_hold: [the quiz was failed, the score is 10, all answers are correct, the score is 4, the certificate was issued]
- name: backup
  html: |
    <title>Sync</title><h1>Backup</h1><p>Everything is up to date.</p><p>Automatic backups are turned off.</p><p>2 devices are connected.</p><p>Storage is almost full.</p>
  holds: [automatic backups are disabled, two devices are connected, there is nothing to update, storage is nearly full]
  does_not_hold: [automatic backups are on, three devices are connected, storage is full, an update is available, the backup was restored,
    no devices are connected]
- name: wish list
  html: |
    <title>Store</title><h1>Trail shoes</h1><div role=status>Added to your wish list</div><a href=/c>Cart (0)</a><button>Add to cart</button>
  holds: [the item was added to the wish list, the shoes are on the wish list, the cart is empty]
  does_not_hold: [the item was added to the cart, the shoes were added to the cart, the shoes were bought, the item was removed from the wish list,
    the wish list is empty, the wish list was created]
- name: invitation
  html: |
    <title>Team</title><h1>Members</h1><div role=status>Invitation sent to pat@example.com</div><div role=status>Lee left the team</div><p>Kim invited Noor.</p>
  holds: [pat@example.com was invited, the invitation was sent, Lee is no longer in the team, Noor was invited]
  does_not_hold: [pat@example.com joined the team, the invitation was accepted, Kim was invited, Lee was invited, Noor invited Kim,
    the team was deleted, Lee joined the team]
