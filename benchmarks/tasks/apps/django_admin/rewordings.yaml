sign-in:
  - goal: username in the first box, password in the second, hit Log in
  - goal: Verify that an administrator can log in
    steps:
      - Populate the Username field with the supplied username
      - Populate the Password field with the supplied password
      - Click the "Log in" button
    criterion: The Site administration page is displayed
  - goal: 填好用户名和密码以后点 Log in
    criterion: 进入 Site administration 页面
add-group:
  - goal: Could you go into Groups, use the Add group button, give it the name Reviewers and then save it?
    criterion: Reviewers shows up among the groups
  - goal: 進到 Groups 頁面按 Add group，Name 欄位打 Reviewers，最後按 Save
  - goal: 'Groups -> Add group -> Name: Reviewers -> Save'
add-product:
  - goal: 在 Products 里点 Add product，Name 写 Linen Apron，SKU 写 K-900，Price 写 24.50，Supplier 选 Acme Metals，勾上 On sale，点 Save
  - goal: Navigate to Products and click "Add product". Enter `Linen Apron` for Name, `K-900` for SKU and `24.50` for Price. Select "Acme Metals" in the Supplier dropdown, check the On sale checkbox, and click Save.
    criterion: The success banner mentions "Linen Apron"
  - goal: Please register new product
    steps:
      - Go in Products page
      - Push the button Add product
      - Write Linen Apron in name
      - Write K-900 in SKU
      - For the price write 24.50
      - Supplier must be Acme Metals
      - Put a check on On sale
      - Push Save
    criterion: product is added without error
bulk-delete:
  - goal: Bulk deletion of orders
    steps:
      - Select the checkbox of order SO-1042
      - Select the checkbox of order SO-1045
      - In the Action list, select "Delete selected orders"
      - Click Go
      - On the confirmation page, click "Yes, I'm sure"
    criterion: '"Successfully deleted 2 orders" is displayed'
  - goal: check SO-1042 + SO-1045, action = Delete selected orders, Go, then say yes on the next page
  - goal: With SO-1042 and SO-1045 both ticked, choose Delete selected orders as the action and press Go. It will ask if you're sure, so confirm.
    criterion: neither SO-1042 nor SO-1045 is in the order list
zh-edit-email:
  - goal: 进用户列表，点 li.wen，在电子邮件地址一栏填入 wen@example.org 后保存
  - goal: Open the users list, click li.wen, overwrite the email address with wen@example.org and click the save button
    criterion: li.wen's row shows wen@example.org
  - goal: 更新信箱
    steps:
      - 點選「用戶」
      - 點選 li.wen 這個帳號
      - 將 wen@example.org 填進電子郵件地址欄位，取代原本的內容
      - 按「保存」
new-account:
  - goal: create user w/ the given username and password
  - goal: Priya starts on Monday and needs a login. Can you make her one with these details?
    criterion: priya now exists as a user
  - goal: 用提供的用户名和密码给新同事开个账号
  - goal: A new user should be registered using the provided credentials
    criterion: A success message is displayed for user "priya"
deactivate:
  - goal: tom.barker 離職了，請停用他的帳號，不要刪除
  - goal: Set the user `tom.barker` to inactive and save the change.
    criterion: The user tom.barker was changed successfully
  - goal: tom.barker shouldn't be able to log in any more, so please disable him but keep the account
  - goal: Please make not active the account of user tom.barker
    criterion: it says the change is successful
reprice:
  - goal: walnut mug price -> 19.99
  - goal: We're charging 19.99 for the Walnut Mug from now on, could you put that in?
    criterion: Walnut Mug was changed successfully
  - goal: Set 19.99 as the price of the product "Walnut Mug"
    criterion: The product is saved with a price of 19.99
  - goal: Walnut Mug 调价了，现在卖 19.99
ship-order:
  - goal: The parcel for Omar Hassan went out this morning, please update his order to Shipped
  - goal: 把 Omar Hassan 那筆訂單的狀態改為 Shipped
    criterion: Omar Hassan 的訂單顯示 Shipped
  - goal: Status should be changed to "Shipped" on the order belonging to customer Omar Hassan
    criterion: The Omar Hassan row has the status Shipped
  - goal: set status=Shipped for order SO-1044
zh-remove-group:
  - goal: Delete the group named "Support" (not "Support leads").
    criterion: The group was deleted successfully
  - goal: Support 群組已經沒人在用了，麻煩移除
  - goal: We don't need the Support group any more
  - goal: 删除名为 Support 的用户组
    criterion: 提示删除成功
zh-add-supplier:
  - goal: 'new supplier: Harbor Textiles, city Bristol'
  - goal: We've started buying from Harbor Textiles in Bristol. Can you add them to our suppliers?
    criterion: Harbor Textiles is listed with Bristol as its city
  - goal: Bristol 的 Harbor Textiles 是我們的新供應商，請建檔
  - goal: I want that a supplier is created, the name is Harbor Textiles and the city is Bristol
    criterion: supplier was added successfully
duplicate-group:
  - goal: We need one more group, and its name should be Editors
    criterion: a message says the group was added
missing-user:
  - goal: marian 这个用户不用了，删掉吧
protected-supplier:
  - goal: We no longer work with Acme Metals, so take them out of the suppliers
zh-no-permission:
  - goal: There are 40 Copper Kettles in stock now, please record that
    criterion: Copper Kettle's stock is 40
