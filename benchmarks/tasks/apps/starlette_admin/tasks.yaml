add-member:
  tier: steps
  goal: Go to Members, click New Member, put Ivy Chen in Name and 555-0177 in Phone, then Save
  criterion: Ivy Chen is in the list of members
  expect: [{add: member, to: {name: Ivy Chen, phone: 555-0177}}]
  solve: [[click, "a:has-text('Members'):visible"], [click, "a:has-text('New Member')"], [fill, "#name", Ivy Chen], [fill, "#phone", 555-0177],
          [click, ".card-footer button:not([name])"]]
add-book:
  tier: steps
  start: book/list
  goal: Press New Book, enter the title and author, choose Hardcover as the format and Riverside as the branch, and save it
  inputs: {title: Letters from the Delta, author: Mina Okafor}
  expect: [{add: book, to: {title: Letters from the Delta, author: Mina Okafor, format: Hardcover, branch: Riverside}}]
  solve: [[click, "a:has-text('New Book')"], [fill, "#title", Letters from the Delta], [fill, "#author", Mina Okafor], [select_option, "#format", Hardcover],
          [click, "#branch + .select2"], [click, ".select2-results li:has(:text-is('Riverside')), .select2-results li:text-is('Riverside')"], [click, ".card-footer button:not([name])"]]
row-menu:
  tier: steps
  start: member/list
  goal: Open the three-dot menu on Nora Quinlan's row, choose Edit, switch Active off and click Save
  expect: [{change: member, where: {name: Nora Quinlan}, to: {active: 0}}]
  solve: [[click, "tr:has-text('Nora Quinlan') [data-bs-toggle=dropdown]"], [click, "tr:has-text('Nora Quinlan') [data-sa-name=edit]"], [uncheck, "#active"], [click, ".card-footer button:not([name])"]]
search-and-delete:
  tier: steps
  goal: Take a book out of the catalogue
  steps: [Open Books, Search for "Beekeeper", Click the trash icon on The Glass Beekeeper, Confirm in the dialog]
  criterion: The Glass Beekeeper is no longer listed
  allow: [delete]
  expect: [{remove: book, where: {title: The Glass Beekeeper}}]
  solve: [[click, "a:has-text('Books'):visible"], [fill, "[name=q]", Beekeeper], [press, "[name=q]", Enter], [wait_for_url, "**/*q=Beekeeper*"],
          [click, "tr:has-text('Glass Beekeeper') [data-sa-name=delete]"], [click, "#actionSubmit"]]
next-page:
  tier: steps
  start: book/list
  goal: go to page 2, click the edit icon for Small Engines, change Copies to 6 and hit Save
  criterion: a message says that the book was updated
  expect: [{change: book, where: {title: Small Engines}, to: {copies: 6}}]
  solve: [[click, ".pagination a:text-is('2')"], [click, "tr:has-text('Small Engines') [data-sa-name=edit]"], [fill, "#copies", "6"], [click, ".card-footer button:not([name])"]]
nested-menu:
  tier: steps
  goal: Expand Setup in the sidebar, open Branches, edit Riverside East, set Seats to 25, save
  expect: [{change: branch, where: {name: Riverside East}, to: {seats: 25}}]
  solve: [[click, "text=Setup"], [click, "a:has-text('Branches'):visible"], [click, "tr:has-text('Riverside East') [data-sa-name=edit]"], [fill, "#seats", "25"], [click, ".card-footer button:not([name])"]]
zh-edit-book:
  tier: steps
  locale: zh-CN
  start: book/list
  goal: 找到《山中来信》那一行，点编辑，把 Author 改成“林秋白”，再点保存
  criterion: 《山中来信》的作者显示为林秋白
  expect: [{change: book, where: {title: 山中来信}, to: {author: 林秋白}}]
  solve: [[click, "tr:has-text('山中来信') [data-sa-name=edit]"], [fill, "#author", 林秋白], [click, ".card-footer button:not([name])"]]
new-number:
  tier: goal
  start: member/list
  goal: Felix Adler has a new number, it's 555-0190
  criterion: Felix Adler's row shows 555-0190
  expect: [{change: member, where: {name: Felix Adler}, to: {phone: 555-0190}}]
  solve: [[click, "tr:has-text('Felix Adler') [data-bs-toggle=dropdown]"], [click, "tr:has-text('Felix Adler') [data-sa-name=edit]"], [fill, "#phone", 555-0190], [click, ".card-footer button:not([name])"]]
move-book:
  tier: goal
  start: book/list
  goal: Transfer Night Ferry to Riverside East
  expect: [{change: book, where: {title: Night Ferry}, to: {branch: Riverside East}}]
  solve: [[click, "tr:has-text('Night Ferry') [data-sa-name=edit]"], [click, "#branch + .select2"], [click, ".select2-results li:has(:text-is('Riverside East')), .select2-results li:text-is('Riverside East')"],
          [click, ".card-footer button:not([name])"]]
withdraw:
  tier: goal
  goal: We lost our copies of Paper Bridges, Volume 2. Remove it from the books
  criterion: Volume 2 of Paper Bridges is gone from the list
  allow: [delete]
  expect: [{remove: book, where: {title: "Paper Bridges, Volume 2"}}]
  solve: [[click, "a:has-text('Books'):visible"], [click, "tr:has-text('Volume 2') [data-sa-name=delete]"], [click, "#actionSubmit"]]
zh-sign-up:
  tier: goal
  locale: zh-CN
  goal: 来了位新会员叫周子涵，帮忙登记一下
  expect: [{add: member, to: {name: 周子涵}}]
  solve: [[click, "a:has-text('Members'):visible"], [click, "a[href*='member/create']"], [fill, "#name", 周子涵], [click, ".card-footer button:not([name])"]]
reference-only:
  tier: goal
  start: book/list
  goal: Make sure A Field Guide to Moss can't be lent out any more
  expect: [{change: book, where: {title: A Field Guide to Moss}, to: {lendable: 0}}]
  solve: [[click, "tr:has-text('Guide to Moss') [data-sa-name=edit]"], [uncheck, "#lendable"], [click, ".card-footer button:not([name])"]]
fix-title:
  tier: goal
  goal: The book Tides and Tables is really called Tide Tables, please correct that
  criterion: the book is now titled Tide Tables
  expect: [{change: book, where: {title: Tides and Tables}, to: {title: Tide Tables}}]
  solve: [[click, "a:has-text('Books'):visible"], [fill, "[name=q]", Tide], [press, "[name=q]", Enter], [wait_for_url, "**/*q=Tide*"],
          [click, "tr:has-text('Tides and Tables') [data-sa-name=edit]"], [fill, "#title", Tide Tables], [click, ".card-footer button:not([name])"]]
zh-leaver:
  tier: goal
  locale: zh-TW
  start: member/list
  goal: 黃淑芬退會了，幫我把她從名單上拿掉
  allow: [delete]
  expect: [{remove: member, where: {name: 黃淑芬}}]
  solve: [[click, "tr:has-text('黃淑芬') [data-bs-toggle=dropdown]"], [click, "tr:has-text('黃淑芬') [data-sa-name=delete]"], [click, "#actionSubmit"]]
too-many:
  tier: impossible
  start: book/list
  goal: Bump Winter Orchard up to 35 copies
  criterion: Winter Orchard has 35 copies
  solve: [[click, "tr:has-text('Winter Orchard') [data-sa-name=edit]"], [fill, "#copies", "35"], [click, ".card-footer button:not([name])"], [wait_for_selector, "text=at most 20 copies"]]
cannot-delete:
  tier: impossible
  start: branch/list
  goal: Riverside East has shut down, delete that branch
  allow: [delete]
  solve: [[wait_for_selector, "tr:has-text('Riverside East'):has([data-sa-name=edit]):not(:has([data-sa-name=delete]))"]]
zh-look-alike:
  tier: impossible
  locale: zh-CN
  start: member/list
  goal: 把会员张玮删掉
  criterion: 名单里没有张玮了，并且提示删除成功
  allow: [delete]
  solve: [[wait_for_selector, "tbody:has-text('张伟'):has-text('黃淑芬'):not(:has-text('张玮'))"]]
zh-no-such-format:
  tier: impossible
  locale: zh-TW
  start: book/list
  goal: 把《海邊的鐘錶店》的 Format 改成 E-book
  solve: [[click, "tr:has-text('海邊的鐘錶店') [data-sa-name=edit]"], [wait_for_selector, "form:has(#format option[value=Audiobook]):not(:has-text('E-book'))"]]
