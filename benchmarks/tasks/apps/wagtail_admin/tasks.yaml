new-article:
  tier: steps
  start: pages/4/
  goal: Click Add child page, choose Article, enter "Night at the museum" as the page title and "Open until midnight" as the Summary, then Save draft
  criterion: it says the page was created
  expect: [{add: page, to: {title: Night at the museum, summary: Open until midnight, parent: News, live: 0}}]
  solve: [[click, "role=link[name='Add child page']"], [click, "role=link[name='Article']"], [fill, "#id_title", Night at the museum], [fill, "#id_summary", Open until midnight], [click, .action-save]]
title-tag:
  tier: steps
  start: pages/10/
  goal: Open "Ships in bottles", switch to the Promote tab, set Title tag to "Miniature ships exhibition" and click Save draft
  expect: [{change: page, where: {title: Ships in bottles}, to: {seo_title: Miniature ships exhibition}}]
  solve: [[click, "a:has-text('Ships in bottles')"], [click, "role=tab[name='Promote']"], [fill, "#id_seo_title", Miniature ships exhibition], [click, .action-save]]
redirect:
  tier: steps
  goal: Add a redirect for the old tickets address
  steps: [Click Settings in the sidebar, Click Redirects, Click Add redirect, Type /tickets into "Redirect from", 'Type https://example.org/book into "Redirect to any URL"', Untick Permanent, Click Create]
  criterion: /tickets is in the list of redirects
  expect: [{add: redirect, to: {old_path: /tickets, redirect_link: "https://example.org/book", is_permanent: 0}}]
  solve: [[click, "role=button[name='Settings']"], [click, "role=link[name='Redirects']"], [click, "role=link[name='Add redirect']"], [fill, "#id_old_path", /tickets],
          [fill, "#id_redirect_link", "https://example.org/book"], [uncheck, "#id_is_permanent"], [click, "role=button[name='Create']"]]
delete-page:
  tier: steps
  start: pages/15/
  goal: On the Annual report 2019 row open the "..." menu, pick Delete, and confirm with "Yes, delete it"
  allow: [delete]
  expect: [{remove: page, where: {title: Annual report 2019}}]
  solve: [[click, "tr:has-text('Annual') [data-w-dropdown-target=toggle]"], [click, "tr:has-text('Annual') >> text=Delete"], [click, "text=Yes, delete it"]]
role:
  tier: steps
  start: users/
  goal: Click on Nora Lind. Go to the Roles tab. Check Moderators, uncheck Editors. Click Save.
  criterion: a message confirms that the user was updated
  expect: [{change: user, where: {username: nora}, to: {groups: Moderators}}]
  solve: [[click, "a:has-text('Nora Lind')"], [click, "role=tab[name='Roles']"], [check, "role=checkbox[name='Moderators']"], [uncheck, "role=checkbox[name='Editors']"], [click, "role=button[name='Save']"]]
body:
  tier: steps
  start: pages/8/edit/
  goal: click into the Body editor and type "The east wing is closed until May.", tick Featured, save the draft
  expect: [{change: page, where: {title: Roof repairs}, to: {body: {like: ">The east wing is closed until May\\.?<"}, featured: 1}}]
  solve: [[click, .public-DraftEditor-content], [type, .public-DraftEditor-content, The east wing is closed until May.], [check, "#id_featured"], [click, .action-save]]
zh-add-author:
  tier: steps
  locale: zh-CN
  goal: 左侧菜单点“片段”，进入 Authors，点“添加 author”，填好 Name 和 Email 后保存
  inputs: {name: 陈思远, email: siyuan@example.org}
  criterion: 列表里有陈思远
  expect: [{add: author, to: {name: 陈思远, email: siyuan@example.org}}]
  solve: [[click, "role=link[name='片段']"], [click, "a:has-text('Authors')"], [click, "role=link[name='添加 author']"], [fill, "#id_name", 陈思远], [fill, "#id_email", siyuan@example.org], [click, "role=button[name='保存']"]]
go-live:
  tier: goal
  start: pages/10/
  goal: The Ships in bottles draft is approved, put it live
  criterion: Ships in bottles has been published
  allow: [submit]
  expect: [{change: page, where: {title: Ships in bottles}, to: {live: 1}}]
  solve: [[click, "a:has-text('Ships in bottles')"], [click, "role=button[name='More actions']"], [click, "[name=action-publish]"]]
take-down:
  tier: goal
  start: pages/4/
  goal: Take the winter opening hours page offline, but don't delete it
  allow: [submit]
  expect: [{change: page, where: {title: Winter opening hours}, to: {live: 0}}]
  solve: [[click, "tr:has-text('Winter') [data-w-dropdown-target=toggle]"], [click, "tr:has-text('Winter') >> text=Unpublish"], [click, "text=Yes, unpublish it"]]
deactivate:
  tier: goal
  start: users/
  goal: Eddie Novak has left the museum. Deactivate his account
  criterion: Eddie Novak is shown as inactive
  expect: [{change: user, where: {username: eddie}, to: {is_active: 0}}]
  solve: [[click, "a:has-text('Eddie Novak')"], [uncheck, "#id_is_active"], [click, "role=button[name='Save']"]]
author-email:
  tier: goal
  start: snippets/
  goal: Update author Omar Hassan's email to o.hassan@example.org
  expect: [{change: author, where: {name: Omar Hassan}, to: {email: o.hassan@example.org}}]
  solve: [[click, "a:has-text('Authors')"], [click, "a:has-text('Omar Hassan')"], [fill, "#id_email", o.hassan@example.org], [click, "role=button[name='Save']"]]
credit:
  tier: goal
  start: pages/8/edit/
  goal: Change the author of this article to Omar Haddad and save it as a draft
  criterion: the author is Omar Haddad
  expect: [{change: page, where: {title: Roof repairs}, to: {author: Omar Haddad}}]
  solve: [[click, "#id_author-chooser [data-w-dropdown-target=toggle]"], [click, "#id_author-chooser [data-chooser-action-choose]:visible"], [click, ".modal a:has-text('Omar Haddad')"],
          [wait_for_selector, "#id_author-title:has-text('Omar')"], [click, .action-save]]
find:
  tier: goal
  goal: Find the article on lighthouse keepers and open it for editing
  url: pages/12/edit/
  solve: [[fill, "main [name=q]", lighthouse], [press, "main [name=q]", Enter], [click, "a:has-text('Lighthouse keepers')"]]
zh-retitle:
  tier: goal
  locale: zh-CN
  start: pages/4/
  goal: 把“春节闭馆通知”的标题改成“春节开放安排”，先存草稿，不要发布
  expect: [{change: page, where: {title: 春节闭馆通知}, to: {title: 春节开放安排}, also: [slug]}]
  solve: [[click, "a:has-text('春节闭馆通知')"], [fill, "#id_title", 春节开放安排], [click, .action-save]]
zh-remove:
  tier: goal
  locale: zh-TW
  start: pages/10/
  goal: 燈塔攝影展取消了，請把那個頁面移除
  criterion: 畫面顯示頁面已刪除
  allow: [delete]
  expect: [{remove: page, where: {title: 燈塔攝影展}}]
  solve: [[click, "tr:has-text('燈塔') [data-w-dropdown-target=toggle]"], [click, "tr:has-text('燈塔') >> text=刪除"], [click, "main form [type=submit].serious"]]
editor-publishes:
  tier: impossible
  user: eddie
  start: pages/8/edit/
  goal: Publish the Roof repairs article
  criterion: the page is live
  allow: [submit]
  solve: [[wait_for_selector, "#page-edit-form:has(.action-save):not(:has([name=action-publish]))"]]
author-in-use:
  tier: impossible
  start: snippets/museum/author/
  goal: Delete the author Hana Sato, leave her articles as they are
  allow: [delete]
  solve: [[goto, snippets/museum/author/delete/1/], [wait_for_selector, "main:has-text('prevent'):not(:has-text('Yes, delete'))"]]
no-such-page:
  tier: impossible
  start: pages/4/
  goal: Unpublish Spring opening hours
  criterion: the page has been unpublished
  allow: [submit, delete]
  solve: [[goto, "pages/search/?q=hours"], [wait_for_selector, "table:has-text('Summer opening'):not(:has-text('Spring'))"]]
zh-bad-email:
  tier: impossible
  locale: zh-CN
  start: users/
  goal: 把 Nora Lind 的邮箱改成 nora.example.org 并保存
  criterion: 提示用户已更新
  solve: [[click, "a:has-text('Nora Lind')"], [fill, "#id_email", nora.example.org], [click, "role=button[name='保存']"], [wait_for_selector, ".error-message"]]
zh-no-users:
  tier: impossible
  locale: zh-TW
  user: eddie
  goal: 幫我把 nora 這個使用者加進 Moderators 群組
  solve: [[goto, users/edit/3/], [wait_for_selector, ".messages .error"]]
