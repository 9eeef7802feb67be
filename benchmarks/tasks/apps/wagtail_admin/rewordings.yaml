new-article:
  - goal: Draft a news article
    steps: [Click "Add child page", Pick the Article page type, Type "Night at the museum" as the title, Type "Open until midnight" in Summary, Click "Save draft"]
  - goal: 点 Add child page，选 Article，标题填 Night at the museum，Summary 填 Open until midnight，点 Save draft
    criterion: 提示页面已创建
title-tag:
  - goal: Ships in bottles > Promote > Title tag "Miniature ships exhibition" > Save draft
    criterion: the page has been updated
  - goal: Please click on Ships in bottles, go in the tab Promote, write Miniature ships exhibition in Title tag and after press Save draft
redirect:
  - goal: Under Settings open Redirects and click Add redirect. It goes from /tickets to the URL https://example.org/book. Clear the Permanent box, then Create
  - goal: In Settings > Redirects, click "Add redirect", set "Redirect from" to `/tickets` and "Redirect to any URL" to `https://example.org/book`, uncheck "Permanent", and click "Create".
    criterion: A temporary redirect from /tickets is listed
delete-page:
  - goal: 打開 Annual report 2019 那一列的「...」選單，選 Delete，再按 Yes, delete it
  - goal: Delete an old report
    steps: [Open the more options menu of "Annual report 2019", Click Delete, 'Click "Yes, delete it"']
    criterion: A message says that the page was deleted
role:
  - goal: open Nora Lind, Roles tab, Editors off, Moderators on, Save
  - goal: Go into Nora Lind's account and, on the Roles tab, tick Moderators and untick Editors, then save
    criterion: The user was updated
body:
  - goal: Update the draft
    steps: ['Enter "The east wing is closed until May." in the Body field', Check the Featured checkbox, Click "Save draft"]
    criterion: A message confirms that the page was updated
  - goal: 在 Body 里输入“The east wing is closed until May.”，勾上 Featured，点 Save draft
zh-add-author:
  - goal: Click 片段 in the sidebar, then Authors, then 添加 author. Fill in the given name and email and click 保存
  - goal: 新增一位作者
    steps: [点侧边栏的片段, 点 Authors, 点添加 author, 填写 Name, 填写 Email, 点保存]
    criterion: 作者陈思远已创建
go-live:
  - goal: publish Ships in bottles
  - goal: Ships in bottles 审核过了，发布上线吧
    criterion: 提示页面已发布
take-down:
  - goal: Unpublish the page "Winter opening hours".
    criterion: A message says that the page was unpublished
  - goal: Winter's over, so visitors shouldn't see the winter opening hours any more. Keep the page for next year though
deactivate:
  - goal: The account of Eddie Novak should be set to inactive
    criterion: His status is Inactive
  - goal: 停用 Eddie Novak 的帳號
author-email:
  - goal: Omar Hassan, one of our authors, has a new address, o.hassan@example.org. Could you put it in?
    criterion: the author was updated
  - goal: 'authors: Omar Hassan email -> o.hassan@example.org'
credit:
  - goal: This article is written by Omar Haddad, please put him as author and save the draft
  - goal: Set the Author field to "Omar Haddad" and save the page as a draft.
    criterion: The draft is saved with Omar Haddad as its author
find:
  - goal: 找到讲 lighthouse keepers 的那篇文章，进入编辑页
  - goal: I need to edit the piece about the lighthouse keepers, bring it up for me
    criterion: The editor for the lighthouse keepers article is open
zh-retitle:
  - goal: Retitle 春节闭馆通知 to 春节开放安排 and save it as a draft only
    criterion: the page has been updated
  - goal: “春节闭馆通知”改名叫“春节开放安排”，保存草稿就行
zh-remove:
  - goal: delete the page 燈塔攝影展
  - goal: The exhibition 燈塔攝影展 is not going ahead, so its page should be deleted
    criterion: 燈塔攝影展 is no longer in the list
editor-publishes:
  - goal: Roof repairs is ready, make it live on the site now
author-in-use:
  - goal: 把作者 Hana Sato 删掉，她的文章不要改
    criterion: 作者列表里没有 Hana Sato
no-such-page:
  - goal: take the spring opening hours page offline
zh-bad-email:
  - goal: Set Nora Lind's email to exactly `nora.example.org` and save.
zh-no-users:
  - goal: The user nora should be added to the Moderators group
    criterion: nora is a moderator
