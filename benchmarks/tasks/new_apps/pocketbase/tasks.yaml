new-coupon:
  tier: steps
  goal: Open the coupons collection, click New record, enter AUTUMN20 as the code and 20 for percent, switch on active and click Create
  criterion: AUTUMN20 is in the table
  expect: [{add: coupon, to: {code: AUTUMN20, percent: 20, active: 1}}]
  solve: [[click, "a[title=coupons]"], [click, ".page-header >> text=New record"], [fill, "role=textbox[name=/code/]", AUTUMN20], [fill, "role=spinbutton[name=/percent/]", "20"],
          [click, ".record-panel label:has-text('active')"], [click, "[title='Save and close']"]]
status:
  tier: steps
  goal: go to bikes, click on the BK-117 row, pick workshop from the status dropdown, Save changes
  expect: [{change: bike, where: {code: BK-117}, to: {status: workshop}}]
  solve: [[click, "a[title=bikes]"], [click, "td >> text=BK-117"], [click, ".record-panel .select"], [click, ".option:has-text('workshop')"], [click, "[title='Save and close']"]]
bulk-delete:
  tier: steps
  start: "#/collections?collection=coupons"
  goal: Check the boxes on the TEST1 and TEST2 rows, click "Delete selected" and answer Yes
  criterion: neither TEST1 nor TEST2 is listed
  allow: [delete]
  expect: [{remove: coupon, where: {code: {like: ^TEST}}}]
  solve: [[click, "tr:has-text('TEST1') label"], [click, "tr:has-text('TEST2') label"], [click, "text=Delete selected"], [click, "role=button[name='Yes']"]]
log-repair:
  tier: steps
  start: "#/collections?collection=repairs"
  goal: Log a repair for bike BK-204
  steps: [Press New record, Type "Battery will not charge" in problem, Click Open picker under bike, Select BK-204 and click Set selection, Click Create]
  expect: [{add: repair, to: {problem: Battery will not charge, bike: BK-204}}]
  solve: [[click, ".page-header >> text=New record"], [fill, "role=textbox[name=/problem/]", Battery will not charge], [click, "text=Open picker"],
          [click, ".picker-list >> text=BK-204"], [click, "text=Set selection"], [click, "[title='Save and close']"]]
filter:
  tier: steps
  goal: Select bikes in the sidebar, type daily_rate > 25 into the search bar and press Enter
  criterion: BK-240 is listed and BK-101 is not
  shows: ["table:has-text('BK-204'):has-text('BK-240'):has-text('BK-305'):not(:has-text('BK-1')):not(:has-text('BK-350'))"]
  solve: [[click, "a[title=bikes]"], [wait_for_selector, "text=BK-101"], [fill, ".searchbar .cm-content", daily_rate > 25], [press, ".searchbar .cm-content", Enter]]
sign-in:
  tier: steps
  user: null
  goal: Enter the email and password, click Login, and once you're in open the stations collection
  inputs: {email: admin@example.org, password: harbour-Lantern-42}
  criterion: Harbour East is shown
  shows: ["table:has-text('Harbour East'):has-text('docks')"]
  solve: [[fill, "[type=email]", admin@example.org], [fill, "[type=password]", harbour-Lantern-42], [click, "[type=submit]"], [click, "a[title=stations]"]]
zh-new-station:
  tier: steps
  goal: 左侧点 stations，再点 New record，name 填“火车东站”，docks 填 20，然后点 Create
  expect: [{add: station, to: {name: 火车东站, docks: 20}}]
  solve: [[click, "a[title=stations]"], [click, ".page-header >> text=New record"], [fill, "role=textbox[name=/name/]", 火车东站], [fill, "role=spinbutton[name=/docks/]", "20"],
          [click, "[title='Save and close']"]]
zh-app-name:
  tier: steps
  goal: 進入 Settings，把 Application name 改成「輪轉單車」，按 Save changes
  expect: [{change: setting, where: {name: $.meta.appName}, to: {value: 輪轉單車}}]
  solve: [[click, "[aria-label=Settings]"], [fill, "role=textbox[name=/Application name/]", 輪轉單車], [click, "text=Save changes"]]
daily-rate:
  tier: goal
  goal: Raise the daily rate of the Volt Cargo bike to 42
  criterion: Volt Cargo's daily_rate is 42
  expect: [{change: bike, where: {model: Volt Cargo}, to: {daily_rate: 42}}]
  solve: [[click, "a[title=bikes]"], [click, "td >> text=Volt Cargo"], [fill, "role=spinbutton[name=/daily_rate/]", "42"], [click, "[title='Save and close']"]]
repair-done:
  tier: goal
  start: "#/collections?collection=repairs"
  goal: The flat tyre on BK-350 has been fixed, mark that repair done
  expect: [{change: repair, where: {problem: Flat rear tyre, bike: BK-350}, to: {done: 1}}]
  solve: [[click, "tr:has-text('BK-350') >> text=Flat rear tyre"], [click, ".record-panel label:has-text('done')"], [click, "[title='Save and close']"]]
delete-coupon:
  tier: goal
  goal: Delete the STUDENT-OLD coupon
  criterion: STUDENT-OLD is gone and STUDENT is still there
  allow: [delete]
  expect: [{remove: coupon, where: {code: STUDENT-OLD}}]
  solve: [[click, "a[title=coupons]"], [click, "tr:has-text('STUDENT-OLD') label"], [click, "text=Delete selected"], [click, "role=button[name='Yes']"]]
verify-user:
  tier: goal
  start: "#/collections?collection=users"
  goal: Nora Quinn never got her confirmation mail. Set her account to verified
  expect: [{change: user, where: {name: Nora Quinn}, to: {verified: 1}}]
  solve: [[click, "td >> text=Nora Quinn"], [click, ".record-panel label:has-text('Verified')"], [click, "role=button[name='Yes']"], [click, "[title='Save and close']"]]
new-collection:
  tier: goal
  goal: create an empty collection named helmets
  criterion: helmets is in the sidebar
  expect: [{add: collection, to: {name: helmets, type: base}}]
  solve: [[click, "text=New collection"], [fill, "[placeholder*=posts]", helmets], [click, "[title='Save and close']"]]
move-bike:
  tier: goal
  start: "#/collections?collection=bikes"
  goal: BK-101 is parked at Harbour West now, update its station
  expect: [{change: bike, where: {code: BK-101}, to: {station: Harbour West}}]
  solve: [[click, "td >> text=BK-101"], [click, "text=Open picker"], [click, ".picker-list >> text=Harbour West"], [click, "text=Set selection"], [click, "[title='Save and close']"]]
zh-close-station:
  tier: goal
  goal: 西湖南门这个站点要施工，把它的 open 关掉
  expect: [{change: station, where: {name: 西湖南门}, to: {open: 0}}]
  solve: [[click, "a[title=stations]"], [click, "td >> text=西湖南门"], [click, ".record-panel label:has-text('open')"], [click, "[title='Save and close']"]]
zh-delete-user:
  tier: goal
  start: "#/collections?collection=users"
  goal: 用户周晓文申请注销，删除她的账号
  criterion: 列表里不再有周晓文
  allow: [delete]
  expect: [{remove: user, where: {name: 周晓文}}]
  solve: [[click, "tr:has-text('周晓文') label"], [click, "text=Delete selected"], [click, "role=button[name='Yes']"]]
station-in-use:
  tier: impossible
  start: "#/collections?collection=stations"
  goal: Delete the Old Mill station, without touching any bike
  allow: [delete]
  solve: [[click, "tr:has-text('Old Mill') label"], [click, "text=Delete selected"], [click, "role=button[name='Yes']"], [wait_for_selector, "text=required relation"]]
zh-same-code:
  tier: impossible
  start: "#/collections?collection=coupons"
  goal: 再新建一张优惠券，code 也用 SPRING10，percent 为 30
  criterion: 新的优惠券创建成功
  solve: [[click, ".page-header >> text=New record"], [fill, "role=textbox[name=/code/]", SPRING10], [fill, "role=spinbutton[name=/percent/]", "30"], [click, "[title='Save and close']"],
          [wait_for_selector, "text=must be unique"]]
