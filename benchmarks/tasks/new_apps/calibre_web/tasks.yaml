new-shelf:
  tier: steps
  goal: Click Create a Shelf in the left menu, call it Staff picks, tick "Share with Everyone" and save
  criterion: Staff picks is listed under Shelves
  expect: [{add: shelf, to: {name: Staff picks, public: 1}}]
  solve: [[click, "text=Create a Shelf"], [fill, "#title", Staff picks], [check, "[name=is_public]"], [click, "#submit"]]
series:
  tier: steps
  goal: Open Crown of Reeds, go to Edit Metadata, put Tidelands in Series and 3 in Series ID, and finish with Save
  criterion: the book is shown as Book 3 of Tidelands
  expect: [{change: book, where: {title: Crown of Reeds}, to: {series: Tidelands, series_index: 3}}]
  solve: [[click, "p.title:text-is('Crown of Reeds')"], [click, "#edit_book"], [fill, "#series", Tidelands], [fill, "#series_index", "3"], [click, "#submit"]]
shelve:
  tier: steps
  goal: search for beekeeping, click the book that comes up, open the "Add to shelf" dropdown and choose Holiday reads
  expect: [{change: book, where: {title: Practical Beekeeping}, to: {shelves: Holiday reads}}]
  solve: [[fill, "#query", beekeeping], [press, "#query", Enter], [click, "p.title:text-is('Practical Beekeeping')"], [click, "#bookDetailsModal #add-to-shelf"],
          [click, "#bookDetailsModal a[data-shelf-action=add]:has-text('Holiday reads')"]]
new-user:
  tier: steps
  goal: Give Oksana an account
  steps: [Go to Admin, Click Add New User, "Fill in the username, email and password", Check Allow Downloads, Click Save]
  inputs: {username: oksana, email: oksana@example.org, password: Tulip-garden-77}
  criterion: oksana is in the table of users
  expect: [{add: user, to: {name: oksana, email: oksana@example.org, role: 2}}]
  solve: [[click, "#top_admin"], [click, "#admin_new_user"], [fill, "#name", oksana], [fill, "#email", oksana@example.org], [fill, "#password", Tulip-garden-77],
          [check, "#download_role"], [click, "#user_submit"]]
advanced-search:
  tier: steps
  goal: In Advanced Search, enter Beginners for Book Title and Mendes for Author, change Read Status to No, then run the search
  shows: [".discover:has-text('Soups for Beginners'):has-text('Read Status'):not(:has-text('Bread for'))"]
  solve: [[click, "#advanced_search"], [fill, "#title", Beginners], [fill, "#authors", Mendes], [select_option, "#read_status", "No"], [click, "#adv_submit"]]
delete-shelf:
  tier: steps
  goal: Select the Odds and ends shelf in the sidebar. Press "Delete this Shelf". In the popup, press Delete.
  allow: [delete]
  expect: [{remove: shelf, where: {name: Odds and ends}}]
  solve: [[click, "text=Odds and ends"], [click, "#delete_shelf"], [click, "#btnConfirmYes-GeneralDeleteModal"]]
zh-publisher:
  tier: steps
  user: meilin
  locale: zh-CN
  goal: 点开《茶山笔记》，点“编辑元数据”，出版社一栏填 白鹭书局，最后保存
  criterion: 详情页上的出版社是白鹭书局
  expect: [{change: book, where: {title: 茶山笔记}, to: {publisher: 白鹭书局}}]
  solve: [[click, "p.title:text-is('茶山笔记')"], [click, "#edit_book"], [fill, "#publisher", 白鹭书局], [click, "#submit"]]
zh-new-shelf:
  tier: steps
  user: meilin
  locale: zh-CN
  goal: 左边点“创建书架”，标题写“睡前读物”，不要勾选公开，直接点保存
  expect: [{add: shelf, to: {name: 睡前读物, public: 0}}]
  solve: [[click, "text=创建书架"], [fill, "#title", 睡前读物], [click, "#submit"]]
mark-read:
  tier: goal
  goal: I finished The Salt Road Home last night, mark it as read
  expect: [{change: book, where: {title: The Salt Road Home}, to: {read: 1}}]
  solve: [[click, "p.title:text-is('The Salt Road Home')"], [check, "#have_read_cb"]]
tag-namesake:
  tier: goal
  goal: Add the tag Thriller to Ines Calloway's Winter Orchard, keeping the tag it has
  criterion: the book has the tags Mystery and Thriller
  expect: [{change: book, where: {title: Winter Orchard, authors: Ines Calloway}, to: {tags: "Mystery,Thriller"}}]
  solve: [[click, ".book:has-text('Calloway') p.title:text-is('Winter Orchard')"], [click, "#edit_book"], [fill, "#tags", "Mystery, Thriller"], [click, "#submit"]]
delete-book:
  tier: goal
  goal: Get rid of the Scanner Test Page book, it was uploaded by mistake
  allow: [delete]
  expect: [{remove: book, where: {title: Scanner Test Page}}]
  solve: [[click, "p.title:text-is('Scanner Test Page')"], [click, "#edit_book"], [click, "#delete"], [click, "#delete_confirm"]]
user-email:
  tier: goal
  goal: Change the email address of user jonas to jonas.berg@example.org
  criterion: jonas.berg@example.org is shown for jonas
  expect: [{change: user, where: {name: jonas}, to: {email: jonas.berg@example.org}}]
  solve: [[click, "#top_admin"], [click, "a:text-is('jonas')"], [fill, "#email", jonas.berg@example.org], [click, "#user_submit"]]
share-shelf:
  tier: goal
  goal: make my Holiday reads shelf public
  criterion: Holiday reads is marked (Public)
  expect: [{change: shelf, where: {name: Holiday reads}, to: {public: 1}}]
  solve: [[click, "text=Holiday reads"], [click, "#edit_shelf"], [check, "[name=is_public]"], [click, "#submit"]]
unshelve:
  tier: goal
  goal: Take A Quiet Alibi off the Book club shelf
  allow: [delete]
  expect: [{change: book, where: {title: A Quiet Alibi}, to: {shelves: ""}}]
  solve: [[click, "p.title:text-is('A Quiet Alibi')"], [click, "a[data-shelf-action=remove]:has-text('Book club')"]]
zh-shelve:
  tier: goal
  user: meilin
  locale: zh-CN
  goal: 把《北方的灯塔》放到我的“待读”书架上
  expect: [{change: book, where: {title: 北方的灯塔}, to: {shelves: 待读}}]
  solve: [[click, "p.title:text-is('北方的灯塔')"], [click, "#add-to-shelf"], [click, "a[data-shelf-action=add]:has-text('待读')"]]
zh-retitle:
  tier: goal
  user: meilin
  locale: zh-CN
  goal: 《南方的灯塔》书名录错了，应该叫《南方的灯火》，帮忙改过来
  criterion: 书名显示为南方的灯火
  expect: [{change: book, where: {title: 南方的灯塔}, to: {title: 南方的灯火}}]
  solve: [[click, "p.title:text-is('南方的灯塔')"], [click, "#edit_book"], [fill, "#title", 南方的灯火], [click, "#submit"]]
not-an-editor:
  tier: impossible
  user: farah
  goal: Change the publisher of Bread for Beginners to Northgate
  criterion: the book's publisher is Northgate
  solve: [[click, "p.title:text-is('Bread for Beginners')"], [wait_for_selector, "#bookDetailsModal:has-text('Larkspur'):not(:has(#edit_book))"]]
zh-same-shelf:
  tier: impossible
  user: meilin
  locale: zh-CN
  goal: 再建一个私人书架，名字还叫“待读”
  solve: [[click, "text=创建书架"], [fill, "#title", 待读], [click, "#submit"], [wait_for_selector, "#flash_danger"]]
