zh-add:
  - goal: Click 新增, type 星河传媒 into 客户名称, pick 成都 for 城市 and click 确定
  - goal: 新建一个客户
    steps:
      - 点“新增”按钮
      - 在客户名称输入框中输入星河传媒
      - 展开城市下拉框，选成都
      - 点“确定”
    criterion: 列表里出现星河传媒
  - goal: Open the add dialog with the "新增" button. Set the customer name to "星河传媒" and the city to "成都", then confirm with "确定".
    criterion: A row for "星河传媒" appears in the table
zh-search-and-edit:
  - goal: 先用关键词蓝海查询，在结果里编辑蓝海贸易，联系人换成赵敏后点确定
    criterion: 蓝海贸易的联系人是赵敏
  - goal: type 蓝海 in 关键词, hit 查询, 编辑 on the 蓝海贸易 row, 联系人 = 赵敏, 确定
  - goal: Change a customer's contact
    steps:
      - Enter "蓝海" in the keyword field
      - Click "查询"
      - In the row "蓝海贸易", click "编辑"
      - Replace the value of "联系人" with "赵敏"
      - Click "确定"
    criterion: '"修改成功" is displayed'
zh-bulk-delete:
  - goal: Tick the boxes for 华信物流 and 华新物流, click 批量删除, and click 确定 when it asks
    criterion: both rows are gone
  - goal: 把华信物流、华新物流两行都选上，点批量删除，弹窗里确认
  - goal: select rows 华信物流 + 华新物流, batch delete button, confirm
edit-level:
  - goal: 在 Acme Labs 那一列按編輯，等級點選 VIP，然後按確定
  - goal: Find Acme Labs, press its edit link, choose the VIP radio button and press the OK button
    criterion: Acme Labs has the level VIP
  - goal: For Acme Labs please press 编辑, in 等级 put VIP, and at the end press 确定
page-and-switch:
  - goal: Disable a customer on the second page
    steps:
      - Click "2" in the pagination
      - Toggle the 启用 switch of 明德物流 to off
    criterion: '"状态已更新" is displayed'
  - goal: 明德物流 is on the second page, so go there and flip its switch off
  - goal: 翻到第 2 页，把明德物流的启用开关关掉
    criterion: 提示状态已更新
zh-new-phone:
  - goal: 13912345678 is the new mobile number for 华新科技, please save it
    criterion: 华新科技's row shows 13912345678
  - goal: 华新科技 phone -> 13912345678
  - goal: 请把 13912345678 设为华新科技的手机号
    criterion: 提示修改成功
  - goal: Update the phone number of the customer "华新科技" to `13912345678`.
zh-remove:
  - goal: 蓝海科技不合作了，这个客户删了吧
  - goal: We don't deal with 蓝海科技 any more, can you take them off the customer list?
  - goal: The customer record "蓝海科技" should be deleted
    criterion: The message "删除成功" is displayed
  - goal: 刪除客戶：藍海科技
zh-move:
  - goal: 华信贸易 has relocated to 深圳, so their city needs updating
  - goal: 华信贸易搬到深圳了，资料改一下
    criterion: 华信贸易的城市是深圳
  - goal: set city=深圳 for 华信贸易
  - goal: Please choose 深圳 like city for the client 华信贸易
    criterion: the row of 华信贸易 has 深圳
add-in-english:
  - goal: new customer Brightside Media, tel 13700002222
    criterion: Brightside Media is in the table
  - goal: I just signed Brightside Media. Their number is 13700002222, could you enter them as a client?
  - goal: Create a customer record with name "Brightside Media" and mobile number "13700002222".
    criterion: The table has a row with Brightside Media and 13700002222
  - goal: 幫我建一筆客戶資料，手機 13700002222，名稱是 Brightside Media
delete-in-english:
  - goal: Acme Ltd 这条客户记录不要了
    criterion: 列表里没有 Acme Ltd
  - goal: Acme Ltd went out of business, please remove them
  - goal: Remove the row whose customer name is "Acme Ltd"
    criterion: '"Acme Ltd" is absent and "Acme Labs" is still present'
  - goal: I need that the client Acme Ltd is erased from the list
zh-has-orders:
  - goal: Get 远航科技 off the customer list
    criterion: 远航科技 has been deleted
zh-bad-phone:
  - goal: 华信科技的新号码是 12345，请更新
duplicate:
  - goal: Acme Labs should be entered as a new client
look-alike:
  - goal: switch off Acme Logistics
