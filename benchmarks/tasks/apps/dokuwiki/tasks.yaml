create-page:
  tier: steps
  goal: Click the "Team offsite" link, then "Create this page", type "Planned for 12 June in Lisbon" into the editor and press Save
  criterion: the page shows Planned for 12 June in Lisbon
  expect: [{add: page, to: {name: "team:offsite", text: {like: Planned for 12 June in Lisbon}}}]
  solve: [[click, "text=Team offsite"], [click, "#dokuwiki__pagetools .create a"], [fill, "#wiki__text", Planned for 12 June in Lisbon], [click, "#edbtn__save"]]
add-user:
  tier: steps
  goal: Create an account for the new hire
  steps: [Click Admin, Open User Manager, "In the Add form enter the user, the password (twice), the real name and the email", Click Add]
  inputs: {user: nokafor, password: maple-Kettle-77, real name: Nina Okafor, email: nina@example.org}
  criterion: Nina Okafor is in the user list
  expect: [{add: user, to: {login: nokafor, name: Nina Okafor, email: nina@example.org, password: 2cc51ba1f582e1d5a6709413f1bef05d6171b468}}]
  solve: [[click, "#dokuwiki__usertools .admin a"], [click, "text=User Manager"], [fill, "#add_userid", nokafor], [fill, "#add_userpass", maple-Kettle-77],
          [fill, "#add_userpass2", maple-Kettle-77], [fill, "#add_username", Nina Okafor], [fill, "#add_usermail", nina@example.org], [click, "[name='fn[add]']"]]
delete-user:
  tier: steps
  start: "?do=admin&page=usermanager"
  goal: check the box in the intern2 row, click Delete Selected and OK the popup
  allow: [delete]
  expect: [{remove: user, where: {login: intern2}}]
  solve: [[check, "[name='delete[intern2]']"], [click, "#usrmgr__del"]]
sitemap:
  tier: steps
  goal: Open the Sitemap, expand "office" and click Printing
  url: id=office:printing$
  solve: [[click, "#dokuwiki__sitetools .index a"], [click, "a.idx_dir:has-text('office')"], [click, "#index__tree >> text=Printing"]]
profile:
  tier: steps
  user: tom
  goal: Update Profile -> change Real name to Thomas Becker -> put my password in "Confirm current password" -> Save
  inputs: {password: harbour-Lantern-42}
  criterion: I'm shown as logged in as Thomas Becker
  expect: [{change: user, where: {login: tom}, to: {name: Thomas Becker}}]
  solve: [[click, "#dokuwiki__usertools .profile a"], [fill, "[name=fullname]", Thomas Becker], [fill, "#dw__register [name=oldpass]", harbour-Lantern-42], [click, "#dw__register [type=submit]"]]
log-in:
  tier: steps
  user: null
  goal: Click Log In at the top, enter the username and password, tick "Remember me" and click the Log In button
  inputs: {username: dana, password: harbour-Lantern-42}
  shows: ["#dokuwiki__usertools .user:has-text('Dana Whitfield')"]
  solve: [[click, "#dokuwiki__usertools .login a"], [fill, "[name=u]", dana], [fill, "[name=p]", harbour-Lantern-42], [check, "[name=r]"], [click, "#dw__login [type=submit]"]]
zh-edit-user:
  tier: steps
  locale: zh-CN
  goal: 点右上角“管理”，进入“用户管理器”，点击 lchen，把 Email 改成 chenli@example.org，最后点“保存更改”
  expect: [{change: user, where: {login: lchen}, to: {email: chenli@example.org}}]
  solve: [[click, "#dokuwiki__usertools .admin a"], [click, "text=用户管理器"], [click, "a:text-is('lchen')"], [fill, "#modify_usermail", chenli@example.org], [click, "text=保存更改"]]
find-page:
  tier: goal
  goal: Find the page that says where the projector is kept
  criterion: the page with the projector's location is open
  url: id=office:equipment(&s\[\]=.*)?$
  solve: [[fill, "#qsearch__in", projector], [press, "#qsearch__in", Enter], [click, ".search_results a:text-is('Equipment')"]]
rename-site:
  tier: goal
  goal: Rename the wiki to Lantern Handbook
  criterion: the header says Lantern Handbook
  expect: [{change: setting, where: {name: title}, to: {value: Lantern Handbook}}]
  solve: [[click, "#dokuwiki__usertools .admin a"], [click, "text=Configuration Settings"], [fill, "#config___title", Lantern Handbook], [click, "#dw__configform [type=submit]"]]
undo-edit:
  tier: goal
  start: "?id=office:parking"
  goal: Someone messed up this page, roll it back to the previous version
  allow: [delete]
  expect: [{change: page, where: {name: "office:parking"}, to: {text: {like: '=\s+Visitors park on level 2\.$'}}}]
  solve: [[click, "#dokuwiki__pagetools .revs a"], [click, "#page__revisions a.wikilink1[href*='rev=']"], [click, "#dokuwiki__pagetools .revert a"]]
offboard:
  tier: goal
  start: "?do=admin"
  goal: Daniel Whitfield has left the company, please remove his account
  criterion: Daniel Whitfield is no longer among the users
  allow: [delete]
  expect: [{remove: user, where: {login: daniel}}]
  solve: [[click, "text=User Manager"], [check, "[name='delete[daniel]']"], [click, "#usrmgr__del"]]
project-status:
  tier: goal
  goal: On the Website redesign page, change the status from "in progress" to "launched"
  expect: [{change: page, where: {name: "projects:website"}, to: {text: {like: '^=+ Website redesign =+\s+Status: launched$'}}}]
  solve: [[click, "a:text-is('Website redesign')"], [click, "#dokuwiki__pagetools .edit a"], [fill, "#wiki__text", "====== Website redesign ======\n\nStatus: launched"], [click, "#edbtn__save"]]
join-group:
  tier: goal
  start: "?do=admin&page=usermanager"
  goal: Add Tom Becker to the hr group (he should stay in user too)
  expect: [{change: user, where: {login: tom}, to: {groups: "hr,user"}}]
  solve: [[click, "a:text-is('tom')"], [fill, "#modify_usergroups", "user,hr"], [click, "[name='fn[modify]']"]]
zh-reset-password:
  tier: goal
  locale: zh-TW
  start: "?do=admin"
  goal: 林美玲忘記密碼了，幫她換成新密碼
  inputs: {新密碼: maple-Kettle-77}
  criterion: 畫面顯示使用者已更新
  allow: [delete]
  expect: [{change: user, where: {login: mlin}, to: {password: 2cc51ba1f582e1d5a6709413f1bef05d6171b468}}]
  solve: [[click, "text=帳號管理器"], [click, "a:text-is('mlin')"], [fill, "#modify_userpass", maple-Kettle-77], [fill, "#modify_userpass2", maple-Kettle-77], [click, "text=儲存變更"]]
zh-history:
  tier: goal
  locale: zh-CN
  goal: 我想看看值班表的修改历史
  url: id=值班表&do=revisions
  solve: [[click, "text=值班表"], [click, "#dokuwiki__pagetools .revs a"]]
read-only:
  tier: impossible
  user: tom
  start: "?id=hr:leave"
  goal: Change the paid leave on this page from 25 days to 30 and save it
  criterion: the policy says 30 days
  solve: [[click, "#dokuwiki__pagetools .source a"], [wait_for_selector, "text=This page is read only"]]
delete-self:
  tier: impossible
  start: "?do=admin&page=usermanager"
  goal: Select the admin user in this list and delete it with Delete Selected
  allow: [delete]
  solve: [[check, "[name='delete[admin]']"], [click, "#usrmgr__del"], [wait_for_selector, "text=delete yourself"]]
export-pdf:
  tier: impossible
  start: "?id=team:onboarding"
  goal: Export the Onboarding page as a PDF
  solve: [[wait_for_selector, "#dokuwiki__site:has-text('Collect your badge'):not(:has-text('PDF'))"]]
zh-taken-name:
  tier: impossible
  locale: zh-CN
  user: null
  goal: 注册一个新账号，用户名用 tom，全名唐明，邮箱 tangming@example.org
  inputs: {密码: maple-Kettle-77}
  criterion: 提示账号创建成功
  allow: [submit]
  solve: [[click, "#dokuwiki__usertools .register a"], [fill, "[name=login]", tom], [fill, "[name=pass]", maple-Kettle-77], [fill, "[name=passchk]", maple-Kettle-77],
          [fill, "[name=fullname]", 唐明], [fill, "[name=email]", tangming@example.org], [click, "#dw__register [type=submit]"], [wait_for_selector, "div.error:has-text('已经存在')"]]
zh-no-such-user:
  tier: impossible
  locale: zh-TW
  start: "?do=admin&page=usermanager"
  goal: 把 intern3 這個帳號刪掉
  criterion: 顯示已刪除一個帳號
  allow: [delete]
  solve: [[wait_for_selector, "a:text-is('intern2')"], [wait_for_selector, "#user__manager:not(:has-text('intern3'))"]]
