add-link:
  - goal: Save a link
    steps: [Click "+ Shaare", "Enter https://example.org/roadmap as the URL", Click "Add link", Set Title to "Product roadmap", Set Tags to "planning", Click "Save"]
  - goal: 点 + Shaare，网址填 https://example.org/roadmap ，点 Add link，Title 填 Product roadmap，Tags 填 planning，点 Save
    criterion: 列表里有 Product roadmap
describe:
  - goal: Staging dashboard > Edit > Description "Resets every night" > Apply Changes
    criterion: the bookmark shows Resets every night
  - goal: Please push the edit icon of Staging dashboard, write Resets every night in the description, and then Apply Changes
bulk-delete:
  - goal: 勾選 Sourdough for beginners 和 Ten-minute ramen，按上方出現的 Delete，再確認
  - goal: Delete two bookmarks at once
    steps: [Check "Sourdough for beginners", Check "Ten-minute ramen", Click "Delete" in the top bar, Accept the confirmation]
    criterion: Both bookmarks are gone from the list
delete-tag:
  - goal: Go into Tools and then Manage tags, type obsolete as the tag, click Delete tag and say yes when it asks
  - goal: Open "Tools", click "Manage tags", fill the tag input with `obsolete`, click "Delete tag", and accept the dialog.
    criterion: A message says that the tag was removed
tag-cloud:
  - goal: Click the Tag cloud link in the menu, then the word monitoring
    criterion: The bookmarks tagged monitoring are listed
  - goal: 打开 Tag cloud，点 monitoring
site-title:
  - goal: Retitle the site
    steps: [Click Tools, Click "Configure your Shaarli", Set the Shaarli title to "Lantern reading list", Click Save]
    criterion: The configuration was saved
  - goal: tools, Configure your Shaarli, title = Lantern reading list, save
zh-retitle:
  - goal: Click Edit on the bookmark 前端代码规范, change its Title to 前端开发规范, and click Apply Changes
    criterion: 前端开发规范 is in the list
  - goal: 改书签标题
    steps: [点“前端代码规范”的 Edit 图标, Title 改为前端开发规范, 点 Apply Changes]
hide:
  - goal: Visitors who aren't logged in mustn't see the Salary bands link. Can you sort that out?
  - goal: Set the bookmark "Salary bands" to private.
    criterion: The bookmark is marked Private
remove-old:
  - goal: 删掉 Fax cover sheet 这个书签
    criterion: 找不到 Fax cover sheet 了
  - goal: delete the Fax cover sheet link
fix-tag:
  - goal: The tag "tutorail" should be renamed "tutorial" on all bookmarks
    criterion: A message says that the tag was renamed
  - goal: I made mistake in a tag, I wrote tutorail but correct is tutorial, please fix
moved:
  - goal: Replace the URL of the bookmark "Expense report template" with the provided link.
  - goal: Expense report template 換網址了，改成新的連結
    criterion: 這個書籤指向新的連結
private-default:
  - goal: I keep forgetting to tick Private. Set things up so that every new link starts out private
  - goal: 'config: new links private by default'
    criterion: Configuration was saved
pin:
  - goal: make the VPN setup bookmark sticky
    criterion: VPN setup is pinned
  - goal: 把 VPN setup 这条置顶
zh-bookmark:
  - goal: Bookmark https://example.org/weekly with the title 技术周报
    criterion: 技术周报 is in the list
  - goal: Please save the link https://example.org/weekly for me and call it "技术周报"
zh-add-tag:
  - goal: Tag 會議室預約系統 with booking as well, keeping the tag it has
  - goal: 「會議室預約系統」的標籤除了 office，再補上 booking
    criterion: 這個書籤有 booking 標籤
wrong-password:
  - goal: Replace my current password with the new one
    criterion: The password has been changed
look-alike:
  - goal: QA dashboard 那个书签没用了，删掉
no-such-language:
  - goal: I'd like the menus in Spanish, please set that as the language
zh-signed-out:
  - goal: delete the bookmark 新员工入职指南
zh-no-such-tag:
  - goal: Rename the tag `marketing` to `growth`.
    criterion: The bookmarks that were tagged marketing are tagged growth
