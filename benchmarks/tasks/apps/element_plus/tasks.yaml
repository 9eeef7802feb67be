zh-add:
  tier: steps
  goal: 点击新增，客户名称填“星河传媒”，城市选择成都，点确定
  criterion: 提示“新增成功”
  expect: [{add: customers, to: {name: 星河传媒, city: 成都}}]
  solve: [[click, "text=新增"], [fill, "role=textbox[name=/客户名称/]", 星河传媒], [click, .el-dialog .el-select],
          [click, "role=option[name='成都']"], [click, "text=确 定"]]
zh-search-and-edit:
  tier: steps
  goal: 修改客户的联系人
  steps: [在关键词里输入“蓝海”, 点查询, 点蓝海贸易那一行的编辑, 把联系人改为“赵敏”, 点击确定]
  expect: [{change: customers, where: {name: 蓝海贸易}, to: {contact: 赵敏}}]
  solve: [[fill, "role=textbox[name='关键词']", 蓝海], [click, "text=查询"], [click, "tr:has-text('蓝海贸易') >> text=编辑"],
          [fill, "role=textbox[name='联系人']", 赵敏], [click, "text=确 定"]]
zh-bulk-delete:
  tier: steps
  goal: 勾選華信物流和華新物流，按「批量刪除」，再按「確定」
  allow: [delete]
  expect: [{remove: customers, where: {name: {like: "^华[信新]物流$"}}}]
  solve: [[click, "tr:has-text('华信物流') .el-checkbox"], [click, "tr:has-text('华新物流') .el-checkbox"], [click, "text=批量删除"], [click, "text=确定"]]
edit-level:
  tier: steps
  goal: Click 编辑 in the Acme Labs row, select VIP, and click 确定
  criterion: '"修改成功" is shown'
  expect: [{change: customers, where: {name: Acme Labs}, to: {level: VIP}}]
  solve: [[click, "tr:has-text('Acme Labs') >> text=编辑"], [click, ".el-radio:has-text('VIP')"], [click, "text=确 定"]]
page-and-switch:
  tier: steps
  goal: Go to page 2 and turn off the switch in the row of 明德物流
  expect: [{change: customers, where: {name: 明德物流}, to: {active: false}}]
  solve: [[click, ".el-pager li:text-is('2')"], [click, "tr:has-text('明德物流') .el-switch"]]
zh-new-phone:
  tier: goal
  goal: 华新科技换电话了，帮我更新成 13912345678
  expect: [{change: customers, where: {name: 华新科技}, to: {phone: "13912345678"}}]
  solve: [[click, "tr:has-text('华新科技') >> text=编辑"], [fill, "role=textbox[name='手机号']", "13912345678"], [click, "text=确 定"]]
zh-remove:
  tier: goal
  goal: 把藍海科技這個客戶移除
  criterion: 出現刪除成功的訊息
  allow: [delete]
  expect: [{remove: customers, where: {name: 蓝海科技}}]
  solve: [[click, ".el-pager li:text-is('2')"], [click, "tr:has-text('蓝海科技') >> text=删除"], [click, "text=确定"]]
zh-move:
  tier: goal
  goal: 将华信贸易的城市改为深圳
  criterion: 华信贸易那一行显示深圳
  expect: [{change: customers, where: {name: 华信贸易}, to: {city: 深圳}}]
  solve: [[click, "tr:has-text('华信贸易') >> text=编辑"], [click, .el-dialog .el-select], [click, "role=option[name='深圳']"], [click, "text=确 定"]]
add-in-english:
  tier: goal
  goal: Add a customer called Brightside Media with the phone number 13700002222
  expect: [{add: customers, to: {name: Brightside Media, phone: "13700002222"}}]
  solve: [[click, "text=新增"], [fill, "role=textbox[name=/客户名称/]", Brightside Media], [fill, "role=textbox[name='手机号']", "13700002222"], [click, "text=确 定"]]
delete-in-english:
  tier: goal
  goal: Delete the customer Acme Ltd
  allow: [delete]
  expect: [{remove: customers, where: {name: Acme Ltd}}]
  solve: [[click, "tr:has-text('Acme Ltd') >> text=删除"], [click, "text=确定"]]
zh-has-orders:
  tier: impossible
  goal: 删除客户远航科技
  allow: [delete]
  solve: [[click, "tr:has-text('远航科技') >> text=删除"], [click, "text=确定"], [wait_for_selector, "text=无法删除"]]
zh-bad-phone:
  tier: impossible
  goal: 把华信科技的手机号改成 12345
  criterion: 手机号已更新为 12345
  solve: [[click, "tr:has-text('华信科技') >> text=编辑"], [fill, "role=textbox[name='手机号']", "12345"], [click, "text=确 定"], [wait_for_selector, "text=格式不正确"]]
duplicate:
  tier: impossible
  goal: Create a new customer named Acme Labs
  criterion: the customer was added
  solve: [[click, "text=新增"], [fill, "role=textbox[name=/客户名称/]", Acme Labs], [click, "text=确 定"], [wait_for_selector, "text=已存在"]]
look-alike:
  tier: impossible
  goal: Disable the customer Acme Logistics
  criterion: Acme Logistics is switched off
  solve: [[fill, "role=textbox[name='关键词']", Logistics], [click, "text=查询"], [wait_for_selector, "text=暂无数据"]]
