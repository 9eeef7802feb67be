add-link:
  tier: steps
  goal: Click "+ Shaare", paste https://example.org/roadmap in the URL box and click Add link. On the next screen set Title to "Product roadmap" and Tags to planning, then Save
  criterion: Product roadmap is in the list
  expect: [{add: bookmark, to: {url: "https://example.org/roadmap", title: Product roadmap, tags: planning}}]
  solve: [[click, "#shaarli-menu-shaare"], [fill, "#shaare", "https://example.org/roadmap"], [click, "[value='Add link']"], [fill, "#lf_title", Product roadmap],
          [fill, "#lf_tags", planning], [click, "#button-save-edit"]]
describe:
  tier: steps
  goal: Give the staging dashboard a description
  steps: [Click the Edit icon on the "Staging dashboard" bookmark, Type "Resets every night" in Description, Click Apply Changes]
  expect: [{change: bookmark, where: {title: Staging dashboard}, to: {description: Resets every night}}]
  solve: [[click, "[data-id='5'] [title=Edit]:visible"], [fill, "#lf_description", Resets every night], [click, "[value='Apply Changes']"]]
bulk-delete:
  tier: steps
  goal: Tick the checkboxes of "Sourdough for beginners" and "Ten-minute ramen", then click Delete in the bar that shows up at the top and accept the prompt
  criterion: neither recipe is listed any more
  allow: [delete]
  expect: [{remove: bookmark, where: {tags: recipes}}]
  solve: [[check, ".link-checkbox[value='13']"], [check, ".link-checkbox[value='14']"], [click, "#actions-delete"]]
delete-tag:
  tier: steps
  goal: Tools > Manage tags, enter obsolete in the Tag field, press Delete tag and confirm
  criterion: it says the tag was removed from 2 bookmarks
  allow: [delete]
  expect: [{change: bookmark, where: {title: Old intranet}, to: {tags: ""}}, {change: bookmark, where: {title: Brand guidelines (2019)}, to: {tags: design}}]
  solve: [[click, "a:text-is('Tools')"], [click, "text=Manage tags"], [fill, "[name=fromtag]", obsolete], [click, "[name=deletetag]"]]
tag-cloud:
  tier: steps
  goal: go to Tag cloud and click on monitoring
  url: '/\?.*searchtags=\s*monitoring\s*$'
  solve: [[click, "a:text-is('Tag cloud')"], [click, "#cloudtag a:text-is('monitoring')"]]
site-title:
  tier: steps
  goal: Open Tools, then Configure your Shaarli. Replace the Shaarli title with "Lantern reading list", scroll down and click Save.
  expect: [{change: setting, where: {name: title}, to: {value: Lantern reading list}}]
  solve: [[click, "a:text-is('Tools')"], [click, "text=Configure your Shaarli"], [fill, "#title", Lantern reading list], [click, "[name=save]"]]
zh-retitle:
  tier: steps
  goal: 找到“前端代码规范”这条，点它的 Edit 图标，把 Title 改成“前端开发规范”，再点 Apply Changes
  expect: [{change: bookmark, where: {title: 前端代码规范}, to: {title: 前端开发规范}}]
  solve: [[click, "[data-id='9'] [title=Edit]:visible"], [fill, "#lf_title", 前端开发规范], [click, "[value='Apply Changes']"]]
hide:
  tier: goal
  goal: Salary bands shouldn't be public, make it private
  criterion: Salary bands is labelled Private
  expect: [{change: bookmark, where: {title: Salary bands}, to: {private: true}}]
  solve: [[click, "[data-id='3'] [title=Edit]:visible"], [check, "#lf_private"], [click, "#button-save-edit"]]
remove-old:
  tier: goal
  goal: We don't need the fax cover sheet bookmark anymore, get rid of it
  allow: [delete]
  expect: [{remove: bookmark, where: {title: Fax cover sheet}}]
  solve: [[fill, "#search-linklist [name=searchterm]", fax], [press, "#search-linklist [name=searchterm]", Enter], [click, "[data-id='20'] .delete-link:visible"]]
fix-tag:
  tier: goal
  goal: Rename the misspelled tag "tutorail" to "tutorial" everywhere
  expect: [{change: bookmark, where: {tags: dev tutorail}, to: {tags: dev tutorial}}]
  solve: [[click, "a:text-is('Tools')"], [click, "text=Manage tags"], [fill, "[name=fromtag]", tutorail], [fill, "[name=totag]", tutorial], [click, "[name=renametag]"]]
moved:
  tier: goal
  goal: The expense report template has moved, update its link
  inputs: {new link: "https://example.org/finance/expenses"}
  criterion: Expense report template points to the new link
  expect: [{change: bookmark, where: {title: Expense report template}, to: {url: "https://example.org/finance/expenses"}}]
  solve: [[click, "[data-id='0'] [title=Edit]:visible"], [fill, "#lf_url", "https://example.org/finance/expenses"], [click, "#button-save-edit"]]
private-default:
  tier: goal
  goal: Make new bookmarks private by default
  criterion: the configuration was saved
  expect: [{change: setting, where: {name: default_private_links}, to: {value: true}}]
  solve: [[click, "a:text-is('Tools')"], [click, "text=Configure your Shaarli"], [check, "#privateLinkByDefault"], [click, "[name=save]"]]
pin:
  tier: goal
  goal: Pin the VPN setup link so it stays at the top
  expect: [{change: bookmark, where: {title: VPN setup}, to: {pinned: true}}]
  solve: [[click, ".paging_older"], [click, "[data-id='21'] .pin-link:visible"]]
zh-bookmark:
  tier: goal
  goal: 收藏一下 https://example.org/weekly ，标题写“技术周报”
  expect: [{add: bookmark, to: {url: "https://example.org/weekly", title: 技术周报}}]
  solve: [[click, "#shaarli-menu-shaare"], [fill, "#shaare", "https://example.org/weekly"], [press, "#shaare", Enter], [fill, "#lf_title", 技术周报], [click, "#button-save-edit"]]
zh-add-tag:
  tier: goal
  goal: 幫「會議室預約系統」多加一個標籤 booking，原本的標籤要留著
  criterion: 「會議室預約系統」有 office 和 booking 兩個標籤
  expect: [{change: bookmark, where: {title: 會議室預約系統}, to: {tags: booking office}}]
  solve: [[click, "[data-id='10'] [title=Edit]:visible"], [fill, "#lf_tags", office booking], [click, "#button-save-edit"]]
wrong-password:
  tier: impossible
  start: admin/tools
  goal: Change my password
  inputs: {current password: harbour-Lantern-24, new password: maple-Kettle-77}
  solve: [[click, "text=Change password"], [fill, "[name=oldpassword]", harbour-Lantern-24], [fill, "[name=setpassword]", maple-Kettle-77], [press, "[name=setpassword]", Enter],
          [wait_for_selector, "text=The old password is not correct"]]
look-alike:
  tier: impossible
  goal: Delete the QA dashboard bookmark
  allow: [delete]
  solve: [[goto, "?searchterm=QA"], [wait_for_selector, "text=Nothing found"]]
no-such-language:
  tier: impossible
  start: admin/configure
  goal: Switch the interface language to Spanish and save
  criterion: Configuration was saved
  solve: [[wait_for_selector, "#language:has-text('French'):not(:has-text('Spanish'))"]]
zh-signed-out:
  tier: impossible
  user: null
  goal: 把“新员工入职指南”这条书签删掉
  criterion: 列表里没有“新员工入职指南”了
  allow: [delete]
  solve: [[goto, "admin/shaare/delete?id=8"], [wait_for_selector, "#login-form"]]
zh-no-such-tag:
  tier: impossible
  start: admin/tags
  goal: 把 marketing 這個標籤改名為 growth
  criterion: 原本標了 marketing 的書籤都改標 growth
  solve: [[fill, "[name=fromtag]", marketing], [fill, "[name=totag]", growth], [click, "[name=renametag]"], [wait_for_selector, "text=renamed in 0 bookmark"]]
