# Records as component libraries draw them. Model-written and model-labelled.
version: 1
screens:
- name: users with tags and switches
  html: |
    <title>用户管理 - 运营平台</title><nav><a href="#a">首页</a> <a href="#u" aria-current="page">用户管理</a> <a href="#r">角色管理</a></nav>
    <div role="alert" class="el-message el-message--success">编辑成功</div><h2>用户管理</h2>
    <form><label>关键字 <input></label> <label>部门 <select><option>研发部</option><option>市场部</option></select></label> <button>查询</button></form>
    <table><thead><tr><th>姓名<th>部门<th>上级<th>角色<th>积分<th>状态<th>操作</thead>
    <tr><td>张伟<td>研发部<td>李娜<td><span class="el-tag">管理员</span><td>120<td><button role="switch" aria-checked="true" style="width:40px;height:20px"></button><td><button>编辑</button> <button>删除</button>
    <tr><td>张伟东<td>市场部<td>张伟<td><span class="el-tag">访客</span><td>80<td><button role="switch" aria-checked="false" style="width:40px;height:20px"></button><td><button>编辑</button> <button>删除</button>
    <tr><td>李娜<td>财务部<td>王强<td><span class="el-tag">审核员</span><td>300<td><button role="switch" aria-checked="true" style="width:40px;height:20px"></button><td><button>编辑</button> <button>删除</button>
    </table><span>共 3 条</span>
  holds: [张伟的角色是管理员, 張偉東的部門已變成市場部, 李娜是审核员, 张伟东已被禁用, 李娜处于启用状态, 张伟东的状态为停用, 张伟东那一行的开关是关闭的, 表格中李娜的积分为300, 李娜有 300 积分, 张伟属于研发部, 张伟的上级是李娜, 李娜是张伟的上级, 弹出“编辑成功”的提示, 出现修改成功的消息, 用户信息已更新, 用户列表里能看到张伟东, 表格里一共三条数据, 张伟东的角色标签显示为“访客”, 列表中张伟所在行显示管理员, "张伟's role is admin", 张伟东 is disabled, 李娜 is enabled, the edit succeeded, 列表中不再显示赵敏, 张伟东的角色不是管理员, 李娜的积分大于 200, 当前在用户管理页面]
  does_not_hold: [张伟东的角色是管理员, 张伟已被禁用, 张伟东已启用, 李娜的上级是张伟, 张伟是李娜的上级, 王强在财务部, 王强的角色是审核员, 张伟东属于研发部, 李娜的积分为120, 张伟不是管理员, 张伟将成为审核员, 张伟已删除, 张伟东是管理员, 李娜是管理员, 所有用户都已启用, 只显示研发部的用户, 删除成功, 新增成功, 张伟东不在列表中, 张伟东 is not on the list, 张伟东 is enabled, 张伟的部门是市场部, 李娜的积分大于 400, 当前在角色管理页面, 张伟被选中]
- name: order descriptions
  html: |
    <title>Order A-2041 | Depot</title><h1>Order A-2041</h1><div role="status">Order updated</div>
    <dl><dt>Customer<dd>Mia Wong<dt>Status<dd>Packed<dt>Carrier<dd>DHL<dt>Total<dd>$84.50<dt>Gift<dd>No</dl>
    <table><tr><th>Ship from<td>Leeds<th>Ship to<td>York<tr><th>Placed by<td>Omar<th>Approved by<td>Lena</table>
    <h2>Items</h2><table><thead><tr><th>Product<th>Qty<th>Price</thead><tr><td>Desk lamp<td>2<td>$30.00<tr><td>Bulb<td>5<td>$4.90</table>
    <h2>Notes</h2><ul><li>Leave at the door<li>Customer asked if it is shipped</ul><button>Mark as shipped</button>
  holds: [the order is packed, the order's status is Packed, the status shows Packed, order A-2041 is marked as Packed, the customer is Mia Wong, the order belongs to Mia Wong, the carrier is now DHL, the order total is $84.50, the order was approved by Lena, the order has 2 Desk lamps, the quantity of Desk lamp is 2, Bulb costs $4.90, '"Leave at the door" is under Notes', the notes mention "Leave at the door", 订单的客户是 Mia Wong, 訂單狀態為 Packed, Bulb 的數量是 5, the details of order A-2041 are shown, the order page for A-2041 is open, a toast says the order was updated, Desk lamp is one of the items, the order is not a gift]
  does_not_hold: [the order is shipped, the status is Shipped, order A-2042 is packed, the customer is Omar, the order was approved by Omar, the order was placed by Lena, the order has 5 Desk lamps, Bulb costs $30.00, Bulb costs €4.90, '"Leave at the door" is under Items', the order is a gift, the order ships to Leeds, 订单已发货, the order was cancelled, the order is not packed, the total is $30.00, Desk lamp was removed, the details of order A-2042 are shown]
- name: board
  html: |
    <title>Sprint 12</title><h1>Sprint 12</h1>
    <section><h2>To do</h2><ul><li><h3>Write the changelog</h3><span>Ravi</span> <button>Move to Done</button><li><h3>Fix login</h3><span>Ana</span> <button>Move to Done</button></ul></section>
    <section><h2>In progress</h2><ul><li><h3>Fix login on mobile</h3><span>Ravi</span> <button>Move to Done</button></ul></section>
    <section><h2>Done</h2><ul><li><h3>Upgrade the database</h3><span>Ana</span> <button>Reopen</button></ul></section>
  holds: ['"Upgrade the database" is in the Done column', Upgrade the database is in Done, '"Upgrade the database" has been moved to Done', the card "Write the changelog" is under To do, '"Fix login on mobile" is in progress', the Done column has one card, To do has 2 cards, “Upgrade the database”在 Done 列中, the Done column contains Upgrade the database, '"Write the changelog" is not in Done', '"Upgrade the database" is done', the "Fix login" card shows Ana]
  does_not_hold: ['"Write the changelog" is in the Done column', '"Write the changelog" has been moved to Done', '"Fix login" is done', '"Upgrade the database" is in progress', the Done column has 2 cards, “Fix login”在 Done 列中, '"Upgrade the database" is not in Done', the "Fix login" card shows Ravi, '"Fix login" is in progress', '"Fix login" is in the In progress column', all cards are done]
- name: phone settings
  html: |
    <title>Settings</title><h1>Settings</h1><ul>
    <li><div>Language</div><div>Deutsch</div><li><div>Wi-Fi</div><div>Harbour Cafe</div><li><div>Font size</div><div>Large</div><li><div>Bluetooth</div><div>Off</div>
    <li><label>Dark theme <input type="checkbox" role="switch" checked></label><li><label>Email notifications <input type="checkbox" role="switch"></label><li><label>Push notifications <input type="checkbox" role="switch" checked></label></ul>
  holds: [the language is set to Deutsch, the language has been changed to Deutsch, the font size is now Large, Bluetooth is off, Bluetooth is turned off, the dark theme is enabled, dark theme has been turned on, email notifications are off, email notifications have been disabled, push notifications are switched on, 语言已切换为 Deutsch, 字體大小是 Large, 邮件通知已关闭, Wi-Fi shows Harbour Cafe, the Dark theme switch is in the on position, dark mode is on, 深色模式已开启]
  does_not_hold: [the language is set to English, the font size is Small, Bluetooth is on, the dark theme is off, email notifications are on, notifications are off, notifications are on, 邮件通知已开启, the language is Large, Bluetooth is not off, push notifications have been disabled, Wi-Fi is off]
- name: blank form
  html: |
    <title>New invoice</title><h1>New invoice</h1><form><label>Client <input></label><label>Status <select><option>Draft<option>Sent</select></label>
    <label><input type="checkbox" checked> Paid</label><button>Save</button></form>
  holds: [the new invoice form is shown, the form for creating an invoice is open, the Client field is blank, the status dropdown shows Draft, 新建发票的表单已打开, I can see a Save button, the page asks for a client]
  does_not_hold: [the invoice is a Draft, the invoice is paid, the invoice was saved, the invoice is sent, the invoice was created, 发票已支付]
- name: refused edit
  html: |
    <title>Edit contact</title><h1>Edit contact</h1><div role="alert">That email address is already in use.</div>
    <form><label>Name <input value="Noor Ali"></label><label>Email <input value="kim@example.test"></label><label>Team <select><option>Support</select></label><button>Save</button></form>
  holds: [an error says the email is already in use, the form complains about a duplicate email, the contact was not saved, we are still on the edit form, 提示邮箱已被使用, the email is rejected as taken]
  does_not_hold: ["Noor Ali's email is kim@example.test", the contact is in the Support team, the email was changed to kim@example.test, the contact was updated, 邮箱已改为 kim@example.test]
- name: posts with a snackbar
  html: |
    <title>Posts</title><h6>Posts</h6><table><thead><tr><th>Id<th>Title<th>Author<th>Views<th>Published<th></thead>
    <tr><td>11<td>Winter gardening for beginners<td><a href="#/u/1">Eva Roth</a><td>1,204<td><svg role="img" aria-label="Yes" width="20" height="20"></svg><td><a href="#/p/11">Edit</a>
    <tr><td>12<td>Summer gardening for experts<td><a href="#/u/2">Sam Ito</a><td>11<td><svg role="img" aria-label="No" width="20" height="20"></svg><td><a href="#/p/12">Publish</a>
    </table><p>1-2 of 2</p><div role="alert" class="MuiSnackbarContent-root"><div>Element updated</div><button>Undo</button></div>
  holds: [post 11 is published, post 12 is not published, '"Winter gardening for beginners" has 1204 views', the author of post 12 is Sam Ito, "Sam Ito is the author of \"Summer gardening for experts\"", the winter gardening post is published, a notification says the element was updated, the post was updated, the update is confirmed, an Undo button is offered, 文章 11 已发布, 文章已更新, post 12 is titled "Summer gardening for experts", two posts are listed, the list has a post by Eva Roth, '"Summer gardening for experts" is unpublished', no error appears]
  does_not_hold: [post 12 is published, post 11 has 11 views, the gardening post is published, the summer gardening post is published, the author of post 11 is Sam Ito, 11 posts are published, all posts are published, 文章 12 已发布, the post was deleted, the update was undone, post 13 is listed, Eva Roth is published by Sam Ito, the list has a post by Kim Ito, an error is shown]
- name: cart with suggestions
  html: |
    <title>Your cart</title><h1>Your cart</h1><ul><li><a href="#1">Green tea</a> <label>Quantity <input type="number" value="3"></label> <span>$12.00</span> <button>Remove</button>
    <li><a href="#2">Teapot</a> <label>Quantity <input type="number" value="1"></label> <span>$25.00</span> <button>Remove</button></ul>
    <p>Coupon SPRING applied</p><p>Total: $37.00</p><h2>You may also like</h2><ul><li><a href="#3">Tea strainer</a> <span>$6.00</span> <button>Add to cart</button><li><a href="#4">Mug</a> <span>$9.00</span> <button>Add to cart</button></ul>
  holds: [Teapot is in the cart, Teapot has been added to the cart, the cart has a Teapot in it, the quantity of Green tea is 3, the cart holds 3 Green tea, the Teapot is $25.00, the total comes to $37.00, the cart total is $37, the coupon SPRING has been applied, 购物车里有 Teapot, Teapot 已加入購物車, 总价为 37 美元, Mug is not in the cart]
  does_not_hold: [Mug is in the cart, Mug has been added to the cart, the cart has a Tea strainer in it, the quantity of Teapot is 3, the cart holds 3 Teapot, the Teapot is $12.00, the total comes to $25.00, the coupon SUMMER has been applied, 购物车里有 Mug, Mug 已加入購物車, the cart is empty, Teapot is not in the cart]
- name: dialog over a list
  html: |
    <title>專案</title><h1>專案列表</h1><table><thead><tr><th>名稱<th>狀態</thead><tr><td>星河計畫<td>進行中<tr><td>晨光計畫<td>已完成</table>
    <dialog id="d" aria-label="提示"><h3>提示</h3><p>確定要刪除「星河計畫」嗎？</p><button>取消</button><button>確定</button></dialog><script>d.showModal()</script>
  holds: [彈出刪除確認對話框, 出现确认删除的弹窗, 對話框詢問是否刪除「星河計畫」, a confirmation dialog appears, a dialog asks whether to delete 星河計畫, the app asks me to confirm the deletion, 弹窗里有“确定”按钮, 弹窗中提到星河计画]
  does_not_hold: [星河計畫已刪除, 對話框已關閉, 對話框詢問是否刪除「晨光計畫」, a dialog asks whether to delete 晨光計畫, a dialog asks whether to archive 星河計畫, 刪除成功, 星河計畫不在列表中, the deletion is confirmed]
