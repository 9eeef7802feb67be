search-and-add:
  - goal: 搜索 earl，在结果里点开 Earl Grey 250g，点 Add to cart
  - goal: Add a tea to the cart
    steps: [Type "earl" in the search field, Press Enter, Click "Earl Grey 250g", Click "Add to cart"]
    criterion: Earl Grey 250g is in the cart
checkout:
  - goal: Proceed to checkout, choose "Ship to this address" for Dock Road, Continue past payment, Place order
  - goal: Click Proceed to checkout and pick the Dock Road address with its Ship to this address button. Press Continue on the payment page and finish with Place order
    criterion: An order number is shown
register:
  - goal: Sign up
    steps: [Open "Login or register", Enter the email in the Register form, Enter the password there, Enter it again to confirm, Click Register]
    criterion: The shop thanks me for registering
  - goal: 點 Login or register，在 Register 表單填入 email 和兩次密碼，按 Register
quantity:
  - goal: In the row of Lemon shortbread please write 3 for quantity and push Update
  - goal: Set the quantity input of "Lemon shortbread" to `3`, then click the "Update" button in that row.
    criterion: The cart holds 3 of Lemon shortbread
sort:
  - goal: Open the Browse store menu and click Teaware. In the Sort by list, choose Price low to high
    criterion: Teaware is listed with the cheapest first
  - goal: 从 Browse store 进 Teaware，Sort by 选 Price low to high
price:
  - goal: Reprice the whisk
    steps: [Open the Catalog menu, Click Products, Click "Bamboo whisk", Click "Stock and pricing", Set the price to 12.50, Click Save]
    criterion: A message says that the product was updated
  - goal: catalog > products > Bamboo whisk > Stock and pricing > price 12.50 > Save
zh-address:
  - goal: Click 添加新地址 and enter first name Mei, last name Chen, first line 12 Park Row, city Bristol, postcode BS1 5LJ and country United Kingdom, then click 保存
  - goal: 新增收货地址
    steps: [点添加新地址, 名字输入 Mei, 姓输入 Chen, 地址第一行输入 12 Park Row, 城市输入 Bristol, 邮编输入 BS1 5LJ, 国家选 United Kingdom, 点保存]
    criterion: 新地址出现在地址簿里
coupon:
  - goal: I've got a voucher, TEATIME. Can you use it on my basket?
  - goal: The coupon TEATIME should be added to the cart
    criterion: The cart shows the coupon's discount
take-out:
  - goal: remove Ginger biscuits from cart
    criterion: Ginger biscuits is not in the cart
  - goal: 购物车里的 Ginger biscuits 不要了
back-in-stock:
  - goal: Create a stock alert for the product "Cast iron teapot".
    criterion: The page says that I will be notified
  - goal: The cast iron teapot is finished now. I want to receive notice when it comes again
wish:
  - goal: 把 Glass teapot 加到願望清單
  - goal: I'm not buying the glass teapot yet, just add it to my wish list
    criterion: The wish list has Glass teapot
surname:
  - goal: I got married and my surname is Okafor now, please update my account
    criterion: My profile shows Okafor
  - goal: 'profile: last name Okafor'
ship:
  - goal: Order 50022 went out this morning, update its status to say so
  - goal: Change the status of order `50022` to "Shipped".
    criterion: The order's status reads Shipped
zh-add-tea:
  - goal: Add one 茉莉花茶 to my cart
    criterion: 茉莉花茶 is in the cart
  - goal: 我还想要一份茉莉花茶，放进购物车
zh-later:
  - goal: Save the Honey jar in my cart for later
  - goal: 把購物車的 Honey jar 放入暫存清單，下次再買
    criterion: Honey jar 出現在暫存清單
sold-out:
  - goal: I'd like one cast iron teapot, put it in my basket
    criterion: Cast iron teapot is in the cart
expired:
  - goal: 用一下优惠码 SPRING20
cancel-order:
  - goal: I changed my mind about order 50021, please call it off
    criterion: The order is cancelled
zh-too-many:
  - goal: make it 5 Honey jars in the cart
zh-wrong-password:
  - goal: Log in to the shop with the provided email and password.
