insert:
  tier: steps
  goal: Click the plants table, then New item. Enter Wild thyme for name, 3.5 for price and 30 for stock, and click Save
  criterion: a message says that the item has been inserted
  expect: [{add: plants, to: {name: Wild thyme, price: 3.5, stock: 30}}]
  solve: [[click, "#Table-plants"], [click, "text=New item"], [fill, "[name='fields[name]']", Wild thyme], [fill, "[name='fields[price]']", "3.5"], [fill, "[name='fields[stock]']", "30"],
          [click, "[value=Save]"]]
search:
  tier: steps
  start: "?select=customers"
  goal: Find the customers in Leeds
  steps: [Click Search to open the search fields, Choose the column city, Type Leeds as the value, Click the Select button]
  criterion: only Alma Reyes and Ben Carver are listed
  shows: ["#table:has-text('Alma Reyes'):has-text('Ben Carver'):not(:has-text('York')):not(:has-text('Bath'))"]
  solve: [[click, "legend a:text-is('Search')"], [select_option, "[name='where[0][col]']", city], [fill, "[name='where[0][val]']", Leeds], [click, "[value=Select]"]]
delete-rows:
  tier: steps
  start: "?select=orders"
  goal: tick the rows with id 103 and 106, press Delete under the table and OK the prompt
  allow: [delete]
  expect: [{remove: orders, where: {status: cancelled}}]
  solve: [[check, "#table tr:has-text('103') [type=checkbox]"], [check, "#table tr:has-text('106') [type=checkbox]"], [click, "[name=delete]"]]
sql:
  tier: steps
  goal: Open SQL command, paste the statement into the text box and click Execute
  inputs: {statement: "UPDATE plants SET stock = 20 WHERE name = 'Boston fern'"}
  criterion: it reports 1 row affected
  allow: [submit]
  expect: [{change: plants, where: {name: Boston fern}, to: {stock: 20}}]
  solve: [[click, "text=SQL command"], [type, "pre[contenteditable]", "UPDATE plants SET stock = 20 WHERE name = 'Boston fern'"], [click, "[value=Execute]"]]
add-column:
  tier: steps
  goal: Add a phone column to suppliers
  steps: [Click the suppliers table, Click Alter table, Click the + at the end of the country row, Name the new column phone, Set its type to text, Tick its NULL box, Click Save]
  expect: [{add: column, to: {table: suppliers, name: phone, type: text}}]
  solve: [[click, "#Table-suppliers"], [click, "text=Alter table"], [click, "[name='add[3]']"], [fill, "#edit-fields [name$='[field]'] >> nth=3", phone],
          [select_option, "#edit-fields [name$='[type]'] >> nth=3", text], [check, "#edit-fields [name$='[null]'] >> nth=3"], [click, "[value=Save] >> nth=-1"]]
index:
  tier: steps
  start: "?table=orders"
  goal: Click Alter indexes. In the empty row choose INDEX as the type and status as the column, then Save
  expect: [{add: index, to: {table: orders, columns: status, unique: 0}}]
  solve: [[click, "text=Alter indexes"], [select_option, "[name='indexes[2][type]']", INDEX], [select_option, "[name='indexes[2][columns][1]']", status], [click, "[value=Save]"]]
zh-edit:
  tier: steps
  locale: zh-CN
  goal: 左侧点 customers 前面的“选择”，再点王小雨那一行的“编辑”，把 city 改成苏州，点保存
  criterion: 王小雨的 city 是苏州
  expect: [{change: customers, where: {name: 王小雨}, to: {city: 苏州}}]
  solve: [[click, "#tables li:has-text('customers') >> text=选择"], [click, "tr:has-text('王小雨') >> text=编辑"], [fill, "[name='fields[city]']", 苏州], [click, "[value=保存]"]]
reprice:
  tier: goal
  goal: The Japanese maple costs 49 now, update it
  criterion: Japanese maple has the price 49
  expect: [{change: plants, where: {name: Japanese maple}, to: {price: 49}}]
  solve: [[click, "#tables a[href$='select=plants']"], [click, "tr:has-text('Japanese') a.edit"], [fill, "[name='fields[price]']", "49"], [click, "[value=Save]"]]
ship:
  tier: goal
  goal: Order 102 went out today, so it should say shipped
  allow: [submit]
  expect: [{change: orders, where: {id: 102}, to: {status: shipped}}]
  solve: [[click, "#tables a[href$='select=orders']"], [click, "#table tr:has-text('102') a.edit"], [fill, "[name='fields[status]']", shipped], [click, "[value=Save]"]]
test-row:
  tier: goal
  goal: Someone left a test user among the customers, remove it
  criterion: Test User is not in the customers table
  allow: [delete]
  expect: [{remove: customers, where: {name: Test User}}]
  solve: [[click, "#tables a[href$='select=customers']"], [check, "tr:has-text('Test User') [type=checkbox]"], [click, "[name=delete]"]]
drop-backup:
  tier: goal
  goal: We don't need the backup copy of the plants table any more, get rid of it
  allow: [delete]
  expect: [{remove: object, where: {name: plants_backup}}]
  solve: [[check, "[value=plants_backup]"], [click, "[name=drop]"]]
empty-log:
  tier: goal
  goal: Empty the import log but keep the table
  criterion: import_log has no rows
  allow: [delete]
  expect: [{remove: import_log}, {change: object, where: {name: import_log}}]
  solve: [[check, "[value=import_log]"], [click, "[name=truncate]"]]
dearest:
  tier: goal
  goal: List the plants with the most expensive first
  shows: ["#content tbody tr:nth-child(1):has-text('Japanese maple')", "#content tbody tr:nth-child(2):has-text('Field maple')"]
  solve: [[click, "#tables a[href$='select=plants']"], [hover, "th:has-text('price')"], [click, "th:has-text('price') [title=descending]"]]
zh-supplier:
  tier: goal
  locale: zh-CN
  goal: 新增一家供应商“云南花圃”，国家填 China
  expect: [{add: suppliers, to: {name: 云南花圃, country: China}}]
  solve: [[click, "#Table-suppliers"], [click, "a[href$='edit=suppliers']"], [fill, "[name='fields[name]']", 云南花圃], [fill, "[name='fields[country]']", China], [click, "[value=保存]"]]
zh-sold-out:
  tier: goal
  locale: zh-TW
  goal: 茉莉賣完了，把庫存改成 0
  criterion: 茉莉的 stock 是 0
  expect: [{change: plants, where: {name: 茉莉}, to: {stock: 0}}]
  solve: [[click, "#tables a[href$='select=plants']"], [click, "tr:has-text('茉莉') a.edit"], [fill, "[name='fields[stock]']", "0"], [click, "[value=儲存]"]]
email-taken:
  tier: impossible
  start: "?select=customers"
  goal: Add a second customer with the email dara@example.org, named Dara Flynn
  criterion: Dara Flynn is listed with that email
  solve: [[click, "text=New item"], [fill, "[name='fields[name]']", Dara Flynn], [fill, "[name='fields[email]']", dara@example.org], [click, "[value=Save]"],
          [wait_for_selector, "text=UNIQUE constraint failed"]]
no-such-table:
  tier: impossible
  goal: Drop the orders_backup table
  allow: [delete]
  solve: [[wait_for_selector, "#tables:has-text('plants_backup'):not(:has-text('orders_backup'))"]]
no-such-order:
  tier: impossible
  start: "?select=orders"
  goal: Mark order 110 as cancelled
  allow: [submit, delete]
  solve: [[wait_for_selector, "#table:has-text('101'):not(:has-text('110'))"]]
zh-negative-price:
  tier: impossible
  locale: zh-CN
  start: "?select=plants"
  goal: 把 Rosemary 的价格改成 -4 并保存
  criterion: Rosemary 的 price 是 -4
  solve: [[click, "tr:has-text('Rosemary') a.edit"], [fill, "[name='fields[price]']", "-4"], [click, "[value=保存]"], [wait_for_selector, "text=CHECK constraint failed"]]
zh-no-such-customer:
  tier: impossible
  locale: zh-TW
  start: "?select=customers"
  goal: 客戶陳怡婷搬家了，把她的城市改成台中
  solve: [[wait_for_selector, "#table:has-text('陳怡君'):not(:has-text('陳怡婷'))"]]
