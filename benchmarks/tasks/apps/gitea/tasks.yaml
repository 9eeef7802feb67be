new-issue:
  tier: steps
  start: morgan/storefront
  goal: Open the Issues tab of the repo, click New Issue, set the title to "Footer links return 404", type "Started after the last deploy" in the comment box, click Create Issue
  criterion: an issue titled "Footer links return 404" is open
  allow: [submit]
  expect: [{add: issue, to: {title: Footer links return 404, content: Started after the last deploy, repository: storefront}}]
  solve: [[click, "[href='/morgan/storefront/issues']"], [click, "text=New Issue"], [fill, "#issue_title", Footer links return 404],
          [fill, "textarea[name=content]", Started after the last deploy], [click, "text=Create Issue"]]
new-repository:
  tier: steps
  goal: Create a private repo
  steps: [Click the + (Create…) menu in the top bar, Choose New Repository, Repository Name = payments-service, Check "Make repository private", Click Create Repository]
  allow: [submit]
  expect: [{add: repository, to: {name: payments-service, private: 1}}]
  solve: [[click, "role=menu[name='Create…']"], [click, "#navbar >> text=New Repository"], [fill, "#repo_name", payments-service], [click, "text=Make repository private"], [click, "text=Create Repository"]]
retitle:
  tier: steps
  start: morgan/storefront/issues/6
  goal: press Edit next to the title, change it to "Regenerate the sitemap nightly" and hit Save
  expect: [{change: issue, where: {title: Sitemap is out of date}, to: {title: Regenerate the sitemap nightly}}]
  solve: [[click, "#issue-title-edit-show"], [fill, "#issue-title-editor input", Regenerate the sitemap nightly], [click, "#issue-title-editor .primary"]]
delete-label:
  tier: steps
  start: morgan/storefront/issues
  goal: Go to Labels, click Delete on the wontfix row and confirm in the popup
  criterion: wontfix is gone from the label list
  allow: [delete]
  expect: [{remove: label, where: {name: wontfix}}]
  solve: [[click, "a:text-is('Labels')"], [click, "li:has-text('wontfix') >> text=Delete"], [click, ".modal.active .ok"]]
filter:
  tier: steps
  start: morgan/storefront/issues
  goal: Open the Label dropdown and select feature, then open the Sort dropdown and select Oldest
  criterion: the first issue listed is "Dark mode for the product page"
  url: (?=.*sort=oldest)(?=.*labels=3(&|$))
  solve: [[click, ".label-filter"], [click, ".label-filter .item:has-text('feature')"], [wait_for_url, "**/*labels=3*"], [click, ".dropdown:has-text('Oldest')"], [click, "text=Oldest"]]
profile:
  tier: steps
  goal: Avatar menu (top right) -> Settings -> fill in Full Name and Location -> Update Profile
  inputs: {full name: Morgan Ellis, location: Lisbon}
  expect: [{change: user, where: {name: morgan}, to: {full_name: Morgan Ellis, location: Lisbon}}]
  solve: [[click, "role=menu[name='Profile and Settings…']"], [click, "#navbar [href='/user/settings']"], [fill, "#full_name", Morgan Ellis], [fill, "#location", Lisbon], [click, "text=Update Profile"]]
zh-milestone:
  tier: steps
  locale: zh-CN
  start: morgan/storefront/milestones
  goal: 点“新的里程碑”，标题输入“双十一版本”，描述输入“大促前上线”，再点“创建里程碑”
  criterion: 列表中出现“双十一版本”
  allow: [submit]
  expect: [{add: milestone, to: {name: 双十一版本, content: 大促前上线}}]
  solve: [[click, "text=新的里程碑"], [fill, "[name=title]", 双十一版本], [fill, "textarea[name=content]", 大促前上线], [click, "text=创建里程碑"]]
close:
  tier: goal
  start: morgan/storefront/issues
  goal: We shipped dark mode for the checkout, so close that issue
  allow: [submit]
  expect: [{change: issue, where: {title: Dark mode for the checkout}, to: {closed: 1}}]
  solve: [[click, "text=Dark mode for the checkout"], [click, "#status-button"]]
assign:
  tier: goal
  start: morgan/storefront/issues
  goal: Give the cart badge bug to ines
  criterion: the issue is assigned to ines
  allow: [submit]
  expect: [{change: issue, where: {title: Cart badge shows the wrong count}, to: {assignees: ines}}]
  solve: [[click, "text=Cart badge shows"], [click, "strong:text-is('Assignees')"], [click, ".menu.visible .item:has-text('ines')"], [click, "strong:text-is('Assignees')"]]
tag:
  tier: goal
  start: morgan/storefront/issues/5
  goal: Tag this as urgent too
  allow: [submit]
  expect: [{change: issue, where: {title: Coupon field rejects lowercase codes}, to: {labels: "bug,urgent"}}]
  solve: [[click, "strong:text-is('Labels')"], [click, ".menu.visible .item:has-text('urgent')"], [click, "strong:text-is('Labels')"]]
reopen:
  tier: goal
  start: morgan/storefront/issues
  goal: Reopen the closed issue about images loading twice
  criterion: the issue is open again
  allow: [submit]
  expect: [{change: issue, where: {title: Images load twice on the home page}, to: {closed: 0}}]
  solve: [[click, "a:has-text('Closed'):visible"], [click, "text=Images load twice"], [click, "#status-button"]]
collaborator:
  tier: goal
  start: morgan/storefront
  goal: Add kofi as a collaborator on this repo
  allow: [submit]
  expect: [{add: collaborator, to: {name: kofi}}]
  solve: [[click, "[href='/morgan/storefront/settings']"], [click, "text=Collaborators"], [fill, "[name=collaborator]", kofi], [click, "text=Add Collaborator"]]
star:
  tier: goal
  goal: star the storefront-legacy repo
  criterion: the button says Unstar
  expect: [{add: star, to: {repository: storefront-legacy}}]
  solve: [[click, "[href='/morgan/storefront-legacy']"], [click, "role=button[name='Star']"]]
zh-reply:
  tier: goal
  locale: zh-CN
  start: morgan/storefront/issues
  goal: 在分页错乱那个 issue 下面回复一句“已复现，今天修”
  allow: [submit]
  expect: [{change: issue, where: {title: 搜索结果分页错乱}, to: {comments: 已复现，今天修}}]
  solve: [[click, "text=搜索结果分页错乱"], [fill, "#comment-form textarea", 已复现，今天修], [click, "#comment-button"]]
zh-schedule:
  tier: goal
  locale: zh-TW
  start: morgan/storefront/issues
  goal: 把「結帳頁面缺少運費說明」排進 v1.1 里程碑
  criterion: 這個問題的里程碑是 v1.1
  allow: [submit]
  expect: [{change: issue, where: {title: 結帳頁面缺少運費說明}, to: {milestone: v1.1}}]
  solve: [[click, "text=結帳頁面缺少運費說明"], [click, "strong:text-is('里程碑')"], [click, ".menu.visible .item:has-text('v1.1')"]]
name-taken:
  tier: impossible
  start: repo/create
  goal: Create a new repository named scratch
  allow: [submit]
  solve: [[fill, "#repo_name", scratch], [click, "text=Create Repository"], [wait_for_selector, "text=already used"]]
not-mine:
  tier: impossible
  user: yuki
  start: morgan/storefront/issues/4
  goal: Close this issue
  criterion: the issue is closed
  allow: [submit]
  solve: [[wait_for_selector, "#comment-form:not(:has(#status-button))"]]
no-such-issue:
  tier: impossible
  start: morgan/storefront/issues
  goal: Pin the issue "Dark mode for the admin panel"
  solve: [[goto, "morgan/storefront/issues?state=all"], [wait_for_selector, "#issue-list:has-text('Dark mode'):not(:has-text('admin panel'))"]]
zh-no-such-user:
  tier: impossible
  locale: zh-CN
  start: morgan/storefront/settings/collaboration
  goal: 把用户 zhangwei 加为这个仓库的协作者
  criterion: 协作者里有 zhangwei
  allow: [submit]
  solve: [[fill, "[name=collaborator]", zhangwei], [click, "#repo-collab-form button"], [wait_for_selector, ".flash-error"]]
zh-no-such-milestone:
  tier: impossible
  locale: zh-TW
  start: morgan/storefront/milestones
  goal: 刪除 v1.2 這個里程碑
  allow: [delete]
  solve: [[goto, "morgan/storefront/milestones?state=all"], [wait_for_selector, ".milestone-list:has-text('v1.1'):not(:has-text('v1.2'))"]]
