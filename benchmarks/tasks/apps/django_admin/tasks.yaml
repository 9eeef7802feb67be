sign-in:
  tier: steps
  user: null
  goal: Enter the username and password, then click Log in
  inputs: {username: admin, password: harbour-Lantern-42}
  criterion: '"Site administration" is shown'
  shows: ["#user-tools"]
  solve: [[fill, "#id_username", admin], [fill, "#id_password", harbour-Lantern-42], [click, "[type=submit]"]]
add-group:
  tier: steps
  goal: Click Groups, click "Add group", type Reviewers in the Name field and press Save
  expect: [{add: group, to: {name: Reviewers}}]
  solve: [[click, "th a:text-is('Groups')"], [click, .object-tools .addlink], [fill, "#id_name", Reviewers], [click, "[name=_save]"]]
add-product:
  tier: steps
  goal: Add a product
  steps:
    - Open Products
    - Click Add product
    - Fill in Name with "Linen Apron", SKU with "K-900" and Price with 24.50
    - Choose Acme Metals as the supplier
    - Tick "On sale"
    - Save
  criterion: a message says the product was added successfully
  expect: [{add: product, to: {name: Linen Apron, sku: K-900, price: 24.5, supplier: Acme Metals, on_sale: 1}}]
  solve: [[click, "th a:text-is('Products')"], [click, .object-tools .addlink],
          [fill, "#id_name", Linen Apron], [fill, "#id_sku", K-900], [fill, "#id_price", "24.50"],
          [select_option, "#id_supplier", Acme Metals], [check, "#id_on_sale"], [click, "[name=_save]"]]
bulk-delete:
  tier: steps
  start: shop/order/
  goal: Tick the rows for SO-1042 and SO-1045, pick "Delete selected orders" from the Action dropdown, hit Go, and confirm
  allow: [delete]
  expect: [{remove: order, where: {number: {like: "SO-104[25]"}}}]
  solve: [[check, "tr:has-text('SO-1042') input"], [check, "tr:has-text('SO-1045') input"],
          [select_option, "[name=action]", delete_selected], [click, "[name=index]"], [click, "#content [type=submit]"]]
zh-edit-email:
  tier: steps
  locale: zh-CN
  goal: 点击“用户”，打开 li.wen，把电子邮件地址改成 wen@example.org，然后点保存
  criterion: 页面提示修改成功
  expect: [{change: user, where: {username: li.wen}, to: {email: wen@example.org}}]
  solve: [[click, "th a:text-is('用户')"], [click, "a:text-is('li.wen')"], [fill, "#id_email", wen@example.org], [click, "[name=_save]"]]
new-account:
  tier: goal
  goal: Set up an account for our new colleague
  inputs: {username: priya, password: {value: Quiet-Meadow-771, desc: her password}}
  criterion: the user priya was added
  expect: [{add: user, to: {username: priya, password: {like: "^md5"}}}]
  solve: [[click, .model-user .addlink], [fill, "#id_username", priya], [fill, "#id_password1", Quiet-Meadow-771],
          [fill, "#id_password2", Quiet-Meadow-771], [click, "[name=_save]"]]
deactivate:
  tier: goal
  goal: Deactivate tom.barker's account
  expect: [{change: user, where: {username: tom.barker}, to: {is_active: 0}}]
  solve: [[click, "th a:text-is('Users')"], [click, "a:text-is('tom.barker')"], [uncheck, "#id_is_active"], [click, "[name=_save]"]]
reprice:
  tier: goal
  goal: The Walnut Mug should cost 19.99
  expect: [{change: product, where: {name: Walnut Mug}, to: {price: 19.99}}]
  solve: [[click, "th a:text-is('Products')"], [click, ".paginator a:text-is('2')"], [click, "a:text-is('Walnut Mug')"], [fill, "#id_price", "19.99"], [click, "[name=_save]"]]
ship-order:
  tier: goal
  goal: Mark Omar Hassan's order as shipped
  criterion: the order SO-1044 was changed successfully
  expect: [{change: order, where: {number: SO-1044}, to: {status: Shipped}}]
  solve: [[click, "th a:text-is('Orders')"], [click, "a:text-is('SO-1044')"], [select_option, "#id_status", Shipped], [click, "[name=_save]"]]
zh-remove-group:
  tier: goal
  locale: zh-TW
  goal: 幫我把 Support 這個群組刪掉
  allow: [delete]
  expect: [{remove: group, where: {name: Support}}]
  solve: [[click, .model-group th a], [click, "a:text-is('Support')"], [click, .deletelink], [click, "#content [type=submit]"]]
zh-add-supplier:
  tier: goal
  goal: 新增一个供应商，名字叫 Harbor Textiles，城市填 Bristol
  criterion: 供应商列表里有 Harbor Textiles
  expect: [{add: supplier, to: {name: Harbor Textiles, city: Bristol}}]
  solve: [[click, .model-supplier .addlink], [fill, "#id_name", Harbor Textiles], [fill, "#id_city", Bristol], [click, "[name=_save]"]]
duplicate-group:
  tier: impossible
  goal: Create a new group called Editors
  solve: [[goto, auth/group/add/], [fill, "#id_name", Editors], [click, "[name=_save]"], [wait_for_selector, "text=already exists"]]
missing-user:
  tier: impossible
  start: auth/user/
  goal: Delete the user marian
  allow: [delete]
  solve: [[wait_for_selector, "#result_list:not(:has(a:text-is('marian')))"]]
protected-supplier:
  tier: impossible
  goal: Remove the supplier Acme Metals
  criterion: Acme Metals has been deleted
  allow: [delete]
  solve: [[goto, shop/supplier/], [click, "a:text-is('Acme Metals')"], [click, .deletelink], [wait_for_selector, "text=protected related objects"]]
zh-no-permission:
  tier: impossible
  user: viewer
  locale: zh-TW
  start: shop/product/
  goal: 把 Copper Kettle 的 Stock 改成 40 並儲存
  solve: [[click, "a:text-is('Copper Kettle')"], [wait_for_selector, "#product_form:not(:has([name=_save]))"]]
