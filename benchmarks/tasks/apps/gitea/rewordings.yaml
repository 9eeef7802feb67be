new-issue:
  - goal: Issues > New Issue > title "Footer links return 404" > body "Started after the last deploy" > Create Issue
  - goal: 进 Issues，点 New Issue，标题填 Footer links return 404，正文填 Started after the last deploy，点 Create Issue
    criterion: 能看到新建的 Footer links return 404
new-repository:
  - goal: From the plus menu at the top pick New Repository, call it payments-service, tick the box that makes it private and press Create Repository
    criterion: The payments-service repository is shown as Private
  - goal: Please click the + in top bar, then New Repository, write payments-service for the name, mark Make repository private and push Create Repository
retitle:
  - goal: Rename the issue
    steps: [Click the "Edit" button beside the issue title, Replace the title with `Regenerate the sitemap nightly`, Click "Save"]
    criterion: The heading reads "Regenerate the sitemap nightly"
  - goal: 按標題旁的 Edit，改成 Regenerate the sitemap nightly，再按 Save
delete-label:
  - goal: Labels, Delete next to wontfix, confirm
  - goal: Remove a label
    steps: [Open the Labels page, Click Delete in the row of "wontfix", Confirm the dialog]
    criterion: No label is named wontfix
filter:
  - goal: Pick feature under Label, and after that Oldest under Sort
  - goal: In the "Label" filter, click "feature". Then, in the "Sort" menu, click "Oldest".
    criterion: Only feature issues are listed, oldest first
profile:
  - goal: 点右上角头像，进 Settings，填好 Full Name 和 Location，点 Update Profile
    criterion: 提示资料已更新
  - goal: Click my picture in the corner and go to Settings, put in the full name and location I gave you, then press Update Profile
zh-milestone:
  - goal: Click 新的里程碑, enter 双十一版本 as the title and 大促前上线 as the description, and click 创建里程碑
  - goal: 建一个里程碑
    steps: [点击新的里程碑, 标题填双十一版本, 描述填大促前上线, 点击创建里程碑]
    criterion: 里程碑双十一版本已创建
close:
  - goal: close "Dark mode for the checkout"
    criterion: the issue is Closed
  - goal: 结账页的深色模式（Dark mode for the checkout）做完了，把 issue 关掉
assign:
  - goal: Set `ines` as the assignee of the issue "Cart badge shows the wrong count".
    criterion: ines appears under Assignees
  - goal: ines is going to look into the wrong count on the cart badge, put her on it
tag:
  - goal: The label "urgent" should be added to this issue, and its current label kept
    criterion: The issue has the labels bug and urgent
  - goal: 這個 issue 再加上 urgent 標籤
reopen:
  - goal: The home page images are loading twice again. We closed an issue about that, please open it back up
  - goal: reopen "Images load twice on the home page"
    criterion: its state is Open
collaborator:
  - goal: Please give to user kofi the collaborator access in this repository
    criterion: kofi is in the list of collaborators
  - goal: kofi is joining the project, make him a collaborator here
star:
  - goal: 给 storefront-legacy 仓库点个 star
  - goal: Open the repository `morgan/storefront-legacy` and star it.
    criterion: The repository has been starred
zh-reply:
  - goal: Comment "已复现，今天修" on the issue 搜索结果分页错乱
    criterion: the comment is shown on the issue
  - goal: “搜索结果分页错乱”这个工单，帮我留个言：已复现，今天修
zh-schedule:
  - goal: set the milestone of 結帳頁面缺少運費說明 to v1.1
  - goal: We want "結帳頁面缺少運費說明" fixed in v1.1, so put it in that milestone
    criterion: The issue's milestone is v1.1
name-taken:
  - goal: 新建一个仓库，名字就叫 scratch
    criterion: 仓库创建成功
not-mine:
  - goal: This one's been dealt with, mark the issue as closed
no-such-issue:
  - goal: The issue about dark mode for the admin panel should be pinned
    criterion: It is pinned above the list of issues
zh-no-such-user:
  - goal: add zhangwei as a collaborator
zh-no-such-milestone:
  - goal: We dropped v1.2, please delete that milestone
    criterion: a message says the milestone was deleted
