create-page:
  - goal: 点 Team offsite 链接，再点 Create this page，输入 Planned for 12 June in Lisbon，点 Save
  - goal: Start the offsite page
    steps: [Follow the link "Team offsite", Click "Create this page", Enter "Planned for 12 June in Lisbon" in the text area, Click "Save"]
    criterion: The saved page contains "Planned for 12 June in Lisbon"
add-user:
  - goal: Admin > User Manager > fill the Add form (user, password twice, real name, email) > Add
  - goal: Go to Admin and then the User Manager. In the form for adding someone, type the user, the password in both boxes, the real name and the email, and press Add
    criterion: The user was added successfully
delete-user:
  - goal: Select the checkbox of the user `intern2`, click "Delete Selected", and accept the confirmation.
    criterion: intern2 is not in the user list
  - goal: 勾選 intern2，按 Delete Selected，跳出的視窗按確定
sitemap:
  - goal: Please click Sitemap, there open the folder office, and then click on Printing
    criterion: The Printing page is displayed
  - goal: Sitemap > office > Printing
profile:
  - goal: Change my name
    steps: [Click "Update Profile", Set Real name to "Thomas Becker", Enter the password in "Confirm current password", Click Save]
  - goal: Press Update Profile, overwrite my real name with Thomas Becker, confirm with my current password and save
    criterion: The profile was updated
log-in:
  - goal: 点顶部的 Log In，输入用户名和密码，勾上 Remember me，再点 Log In 按钮
    criterion: 显示已登录为 Dana Whitfield
  - goal: Log In link, username, password, check Remember me, submit
zh-edit-user:
  - goal: Click 管理, open 用户管理器, click lchen, set the email to chenli@example.org and click 保存更改
    criterion: lchen's email is chenli@example.org
  - goal: 修改 lchen 的邮箱
    steps: [点管理, 点用户管理器, 点用户 lchen, 邮箱改为 chenli@example.org, 点保存更改]
find-page:
  - goal: Where do we keep the projector? Open the wiki page that says
  - goal: Search the wiki for "projector" and open the page that mentions it.
    criterion: A page that mentions the projector is open
rename-site:
  - goal: wiki title -> Lantern Handbook
  - goal: 把整个 wiki 的名称改成 Lantern Handbook
    criterion: 页头显示 Lantern Handbook
undo-edit:
  - goal: The revision before the current one should be restored on this page
    criterion: The page says that visitors park on level 2
  - goal: The last edit here is nonsense, please undo it
offboard:
  - goal: 刪除 Daniel Whitfield 的帳號
  - goal: Delete the user whose real name is "Daniel Whitfield".
    criterion: A message says that 1 user was deleted
project-status:
  - goal: The new site is out! Edit the Website redesign page so the status says "launched" instead of "in progress"
    criterion: 'The page reads "Status: launched"'
  - goal: In page Website redesign please replace the words in progress with launched
join-group:
  - goal: Tom Becker's groups should be user and hr
    criterion: His row lists both hr and user
  - goal: Tom Becker 调到人事了，给他加上 hr 组，原来的 user 组保留
zh-reset-password:
  - goal: reset 林美玲's password to the new one given
  - goal: 林美玲 is locked out. Please set the new password on her account
    criterion: the user was updated
zh-history:
  - goal: Show the old revisions of the page 值班表
    criterion: The list of revisions of 值班表 is shown
  - goal: 值班表都被谁改过？打开它的修订记录
read-only:
  - goal: We get 30 days of paid leave now, not 25. Update this page
delete-self:
  - goal: 在列表里勾选 admin，点 Delete Selected 把它删掉
    criterion: 列表里没有 admin
export-pdf:
  - goal: I need this onboarding page as a PDF, use the wiki's export
    criterion: a PDF of the page is produced
zh-taken-name:
  - goal: Register with the username tom, full name 唐明, email tangming@example.org and the given password
zh-no-such-user:
  - goal: remove user intern3
