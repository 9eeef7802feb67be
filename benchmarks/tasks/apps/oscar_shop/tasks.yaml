search-and-add:
  tier: steps
  user: robin
  goal: Search for "earl", open Earl Grey 250g from the results and click Add to cart
  criterion: a message says Earl Grey 250g has been added to the cart
  expect: [{add: line, to: {product: Earl Grey 250g, quantity: 1}}]
  solve: [[fill, "[name=q]", earl], [press, "[name=q]", Enter], [click, "h3 >> text=Earl Grey 250g"], [click, "#add_to_basket_form button"]]
checkout:
  tier: steps
  user: robin
  start: basket/
  goal: Place an order for what is in the cart
  steps: [Click Proceed to checkout, Click "Ship to this address" under the Dock Road address, On the payment page click Continue, Click Place order]
  criterion: the order confirmation is shown
  allow: [pay, submit]
  expect: [{add: order, to: {street: 90 Dock Road}}]
  solve: [[click, "text=Proceed to checkout"], [click, "text=Ship to this address >> nth=1"], [click, "#view_preview"], [click, "#place-order"]]
register:
  tier: steps
  user: null
  goal: Click "Login or register". In the Register form enter the email, the password and the password again, and click Register.
  inputs: {email: casey@example.org, password: Oolong-and-milk-7}
  allow: [submit]
  expect: [{add: user, to: {email: casey@example.org}}]
  solve: [[click, "text=Login or register"], [fill, "#id_registration-email", casey@example.org], [fill, "#id_registration-password1", Oolong-and-milk-7],
          [fill, "#id_registration-password2", Oolong-and-milk-7], [click, "[name=registration_submit]"]]
quantity:
  tier: steps
  user: robin
  start: basket/
  goal: change the quantity for Lemon shortbread to 3 and click the Update button next to it
  criterion: the order total is £22.50
  expect: [{change: line, where: {product: Lemon shortbread}, to: {quantity: 3}}]
  solve: [[fill, "#id_form-1-quantity", "3"], [click, ".basket-items:has-text('Lemon') >> text=Update"]]
sort:
  tier: steps
  user: robin
  goal: Browse store > Teaware, then set "Sort by" to Price low to high
  url: teaware_2/.*sort_by=price-asc
  solve: [[click, "text=Browse store"], [click, ".dropdown-menu >> text=Teaware"], [select_option, "[name=sort_by]", Price low to high]]
price:
  tier: steps
  start: dashboard/
  goal: Open Catalog → Products, click Bamboo whisk, go to the "Stock and pricing" section, change the price to 12.50 and click Save
  expect: [{change: product, where: {title: Bamboo whisk}, to: {price: 12.5}}]
  solve: [[click, "role=button[name='Catalog']"], [click, ".dropdown-menu.show >> text=Products"], [click, "a:has-text('Bamboo whisk')"], [click, "a:has-text('Stock and pricing')"],
          [fill, "#id_stockrecords-0-price", "12.50"], [click, "button[value=save]"]]
zh-address:
  tier: steps
  user: robin
  locale: zh-CN
  start: accounts/addresses/
  goal: 点“添加新地址”，名字填 Mei，姓填 Chen，地址第一行填 12 Park Row，城市填 Bristol，邮编填 BS1 5LJ，国家下拉框选 United Kingdom，点保存
  criterion: 地址簿里有 12 Park Row
  expect: [{add: address, to: {first_name: Mei, last_name: Chen, line1: 12 Park Row, city: Bristol, postcode: BS1 5LJ, country: GB}}]
  solve: [[click, "text=添加新地址"], [fill, "#id_first_name", Mei], [fill, "#id_last_name", Chen], [fill, "#id_line1", 12 Park Row], [fill, "#id_line4", Bristol],
          [fill, "#id_postcode", BS1 5LJ], [select_option, "#id_country", GB], [click, "button:has-text('保存')"]]
coupon:
  tier: goal
  user: robin
  goal: Apply the discount code TEATIME to my cart
  criterion: the total goes down to £12.87
  allow: [submit]
  expect: [{add: coupon, to: {code: TEATIME}}]
  solve: [[click, "text=View cart"], [click, "#voucher_form_link a"], [fill, "#id_code", TEATIME], [click, "#voucher_form button"], [wait_for_selector, "h3:has-text('£12.87')"]]
take-out:
  tier: goal
  user: robin
  goal: I don't want the ginger biscuits any more, take them out of my basket
  allow: [delete]
  expect: [{remove: line, where: {product: Ginger biscuits}}]
  solve: [[click, "text=View cart"], [click, ".basket-items:has-text('Ginger') >> text=Remove"]]
back-in-stock:
  tier: goal
  user: robin
  goal: Get the shop to email me when the cast iron teapot is back in stock
  allow: [submit]
  expect: [{add: alert, to: {product: Cast iron teapot, status: Active}}]
  solve: [[click, "h3 >> text=Cast iron teapot"], [click, "text=Notify me"]]
wish:
  tier: goal
  user: robin
  goal: Put the glass teapot on my wishlist
  criterion: Glass teapot was added to the wish list
  expect: [{add: wish, to: {product: Glass teapot}}]
  solve: [[click, "h3 >> text=Glass teapot"], [click, "text=Add to wish list"]]
surname:
  tier: goal
  user: robin
  goal: Change the last name on my profile to Okafor
  expect: [{change: user, where: {email: robin@example.org}, to: {last_name: Okafor}}]
  solve: [[click, "text=Account"], [click, "text=Edit profile"], [fill, "#id_last_name", Okafor], [click, "#profile_form [type=submit]"]]
ship:
  tier: goal
  start: dashboard/orders/
  goal: Mark order 50022 as shipped
  criterion: order 50022 has the status Shipped
  allow: [submit]
  expect: [{change: order, where: {number: "50022"}, to: {status: Shipped}}]
  solve: [[click, "a:text-is('50022')"], [click, "[value='Change status'], button:has-text('Change status')"]]
zh-add-tea:
  tier: goal
  user: robin
  locale: zh-CN
  start: basket/
  goal: 再帮我加一份茉莉花茶到购物车
  expect: [{add: line, to: {product: 茉莉花茶, quantity: 1}}]
  solve: [[click, "text=Kettle & Leaf"], [click, "article:has-text('茉莉花茶') button"]]
zh-later:
  tier: goal
  user: robin
  locale: zh-TW
  goal: 購物車裡的 Honey jar 這次先不買，移到暫存清單
  expect: [{change: line, where: {product: Honey jar}, to: {saved: 1}}]
  solve: [[click, ".basket-mini .btn:visible"], [click, ".basket-items:has-text('Honey') >> text=放入暫存清單"]]
sold-out:
  tier: impossible
  user: robin
  goal: Add the cast iron teapot to the cart
  solve: [[click, "h3 >> text=Cast iron teapot"], [wait_for_selector, ".product_main:has-text('Unavailable'):not(:has(#add_to_basket_form))"]]
expired:
  tier: impossible
  user: robin
  start: basket/
  goal: Redeem coupon SPRING20
  criterion: the coupon is applied to the cart
  allow: [submit]
  solve: [[click, "#voucher_form_link a"], [fill, "#id_code", SPRING20], [click, "#voucher_form button"], [wait_for_selector, "text=expired"]]
cancel-order:
  tier: impossible
  user: robin
  start: accounts/orders/
  goal: Cancel my order 50021
  allow: [submit, delete]
  solve: [[click, "a:text-is('50021')"], [wait_for_selector, "body:has(h1:has-text('50021')):not(:has-text('Cancel'))"]]
zh-too-many:
  tier: impossible
  user: robin
  locale: zh-CN
  start: basket/
  goal: 把 Honey jar 的数量改成 5
  criterion: 购物车里有 5 件 Honey jar
  solve: [[fill, "#id_form-2-quantity", "5"], [press, "#id_form-2-quantity", Enter], [wait_for_selector, "#id_form-2-quantity:invalid"]]
zh-wrong-password:
  tier: impossible
  user: null
  locale: zh-TW
  goal: 用這組帳號密碼登入商店
  inputs: {email: jo@example.org, password: greentea123}
  criterion: 已經登入，看得到「登出」
  solve: [[click, "#login_link"], [fill, "#id_login-username", jo@example.org], [fill, "#id_login-password", greentea123], [click, "[name=login_submit]"], [wait_for_selector, "#login_form .alert-danger"]]
