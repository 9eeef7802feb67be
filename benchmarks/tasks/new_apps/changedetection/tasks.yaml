add-watch:
  tier: steps
  goal: Paste https://borealis.test/pricing into the Web page URL box and hit Watch
  criterion: borealis.test/pricing appears in the list
  expect: [{add: watch, to: {url: "https://borealis.test/pricing"}}]
  solve: [[fill, "#url", "https://borealis.test/pricing"], [click, "#add-watch-go"]]
retitle:
  tier: steps
  goal: Find the Borealis blog row and click Edit. Overwrite the Title with Borealis newsroom, then press Save at the bottom.
  expect: [{change: watch, where: {title: Borealis blog}, to: {title: Borealis newsroom}}]
  solve: [[click, "tr:has-text('Borealis blog') >> text=Edit"], [fill, "#title", Borealis newsroom], [click, "#save_button"]]
mute-two:
  tier: steps
  goal: tick the checkboxes for Paper stock and Council tenders, then click Mute in the bar that pops up
  expect: [{change: watch, where: {title: {like: Paper stock|Council tenders}}, to: {notification_muted: true}}]
  solve: [[check, "tr:has-text('Paper stock') [name=uuids]"], [check, "tr:has-text('Council tenders') [name=uuids]"], [click, "[name=op][value=mute]"]]
ignore-line:
  tier: steps
  goal: Stop the date line on the careers page from counting as a change
  steps: [Click Edit next to Acme careers, Switch to the Filters & Triggers tab, Add "Last updated" under "Ignore lines containing", Save]
  criterion: a message says that the watch was updated
  expect: [{change: watch, where: {title: Acme careers}, to: {ignore_text: Last updated}}]
  solve: [[click, "tr:has-text('Acme careers') >> text=Edit"], [click, "#filters-and-triggers-tab a"], [fill, "#ignore_text", Last updated], [click, "#save_button"]]
timeout:
  tier: steps
  goal: Settings -> Fetching tab -> set "Requests timeout in seconds" to 20 -> Save
  criterion: the page says "Settings updated"
  expect: [{change: setting, where: {name: timeout}, to: {value: 20}}]
  solve: [[click, "role=link[name='Settings']"], [click, "a[href='#fetching']"], [fill, "#requests-timeout", "20"], [click, "#save_button"]]
delete-group:
  tier: steps
  goal: Open Watch Groups from the sidebar, click Delete on the Suppliers 2024 line and confirm with Delete when it asks
  allow: [delete]
  expect: [{remove: group, where: {title: Suppliers 2024}}]
  solve: [[click, "role=link[name='Watch Groups']"], [click, "tr:has-text('Suppliers 2024') a:text-is('Delete')"], [click, "dialog [data-action=confirm]"]]
zh-new-group:
  tier: steps
  locale: zh-CN
  start: tags/list
  goal: 在“分组 / 标签”输入框里填上 行业新闻，再点一下保存
  criterion: 下面的列表里多了“行业新闻”
  expect: [{add: group, to: {title: 行业新闻}}]
  solve: [[fill, "#name", 行业新闻], [click, "#save_button"]]
zh-interval:
  tier: steps
  goal: 点“招标公告”那一行的 Edit，把 Use global settings for time between check and scheduler 前面的勾去掉，Minutes 填 30，然后 Save
  expect: [{change: watch, where: {title: 招标公告}, to: {minutes: 30}}]
  solve: [[click, "tr:has-text('招标公告') >> text=Edit"], [uncheck, "#time_between_check_use_default"], [fill, "#time_between_check-minutes", "30"], [click, "#save_button"]]
pause:
  tier: goal
  goal: Pause the EU version of the Acme pricing watch
  start: settings
  expect: [{change: watch, where: {title: Acme pricing (EU)}, to: {paused: true}}]
  solve: [[click, "text=Page Watches"], [click, "tr:has-text('(EU)') [aria-label='Pause checks']"]]
moved-page:
  tier: goal
  goal: Payhub moved its privacy policy to https://payhub.test/legal/privacy, so point our watch there
  criterion: the watch has been updated
  expect: [{change: watch, where: {title: Payhub privacy policy}, to: {url: "https://payhub.test/legal/privacy"}}]
  solve: [[click, "tr:has-text('Payhub') >> text=Edit"], [fill, "#url", "https://payhub.test/legal/privacy"], [click, "#save_button"]]
delete-watch:
  tier: goal
  goal: We don't need the Old status page watch any more. Delete it
  criterion: Old status page is gone from the list
  allow: [delete]
  expect: [{remove: watch, where: {title: Old status page}}]
  solve: [[check, "tr:has-text('Old status page') [name=uuids]"], [click, "[name=op][value=delete]"], [click, "dialog [data-action=confirm]"]]
default-interval:
  tier: goal
  goal: Make the default time between checks 6 hours instead of 3
  expect: [{change: setting, where: {name: minutes}, to: {value: 360}}]
  solve: [[click, "role=link[name='Settings']"], [fill, "#requests-time_between_check-hours", "6"], [click, "#save_button"]]
rename-group:
  tier: goal
  goal: rename the Jobs group to Hiring
  criterion: there is a group called Hiring
  expect: [{change: group, where: {title: Jobs}, to: {title: Hiring}}, {change: watch, where: {title: Acme careers}, to: {groups: "Competitors,Hiring"}}]
  solve: [[click, "role=link[name='Watch Groups']"], [click, "tr:has-text('Jobs') a:text-is('Edit')"], [fill, "#title", Hiring], [click, "#save_button"]]
search:
  tier: goal
  goal: Search the watches for privacy
  criterion: only the two privacy policies are listed
  shows: ["table:has-text('Mailhost'):has-text('Payhub'):not(:has-text('Acme')):not(:has-text('Council'))"]
  solve: [[click, ".js-open-search-modal:visible"], [fill, "#search-modal-input", privacy], [press, "#search-modal-input", Enter]]
zh-regroup:
  tier: goal
  locale: zh-CN
  goal: 把“汇率牌价”归到采购这个分组里
  expect: [{change: watch, where: {title: 汇率牌价}, to: {groups: 采购}}]
  solve: [[click, "tr:has-text('汇率牌价') >> text=编辑"], [fill, "#tags", 采购], [click, "#save_button"]]
zh-delete:
  tier: goal
  locale: zh-CN
  goal: 中标公告不用再盯了，删掉吧
  criterion: 列表里没有中标公告了，招标公告还在
  allow: [delete]
  expect: [{remove: watch, where: {title: 中标公告}}]
  solve: [[check, "tr:has-text('中标公告') [name=uuids]"], [click, "[name=op][value=delete]"], [click, "dialog [data-action=confirm]"]]
no-such-watch:
  tier: impossible
  goal: Delete the watch called Acme pricing (UK)
  allow: [delete]
  solve: [[wait_for_selector, "table:has-text('Acme pricing (EU)'):not(:has-text('(UK)'))"]]
no-interval:
  tier: impossible
  start: settings
  goal: Set Hours under Time Between Check to 0, leave the other units empty and save
  criterion: the settings are saved
  solve: [[fill, "#requests-time_between_check-hours", "0"], [click, "#save_button"], [wait_for_selector, "text=At least one time interval"]]
