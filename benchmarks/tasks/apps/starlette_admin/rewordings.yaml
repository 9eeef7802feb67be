add-member:
  - goal: Members > New Member, name Ivy Chen, phone 555-0177, Save
  - goal: 打开 Members，点 New Member，Name 填 Ivy Chen，Phone 填 555-0177，点 Save 保存
  - goal: Register a member
    steps:
      - Select Members in the sidebar
      - Click the "New Member" button
      - Enter "Ivy Chen" in the Name field
      - Enter "555-0177" in the Phone field
      - Click "Save"
    criterion: The members list has a row for Ivy Chen
add-book:
  - goal: 按 New Book，填入書名和作者，Format 選 Hardcover，Branch 選 Riverside，最後按 Save
    criterion: 出現新增成功的訊息
  - goal: Click "New Book". Fill the Title and Author fields from the inputs, set Format to `Hardcover`, select `Riverside` in the Branch picker, and click Save.
    criterion: A message confirms that the book was created
  - goal: Click on New Book and type in the title and the author I gave you. It's a Hardcover and the branch is Riverside, so pick those, then Save
row-menu:
  - goal: Deactivate a member from the row menu
    steps:
      - Click the actions menu in the row "Nora Quinlan"
      - Click "Edit"
      - Uncheck "Active"
      - Click "Save"
    criterion: A success message is displayed
  - goal: On the line of Nora Quinlan press the three points, then Edit, remove the check from Active and press Save
  - goal: 点 Nora Quinlan 那行的三个点，选 Edit，关掉 Active，再点 Save
search-and-delete:
  - goal: Go to Books and search for Beekeeper, then click the bin next to The Glass Beekeeper and say yes when it asks
  - goal: 进 Books 搜 Beekeeper，点 The Glass Beekeeper 的删除图标，在弹窗里确认
    criterion: 列表里没有 The Glass Beekeeper
  - goal: Books, search "Beekeeper", delete icon on The Glass Beekeeper, confirm
    criterion: the book is gone
next-page:
  - goal: 切到第 2 頁，按 Small Engines 的編輯圖示，Copies 改成 6 後按 Save
  - goal: Edit a book on the second page
    steps:
      - Click 2 in the pagination
      - Click Edit in the Small Engines row
      - Enter 6 in Copies, replacing the current value
      - Click Save
    criterion: '"Small Engines" was updated successfully'
  - goal: Small Engines is on page 2, so go there, click its pencil, put 6 in the Copies box and save
nested-menu:
  - goal: Setup > Branches > edit Riverside East > Seats 25 > Save
    criterion: Riverside East has 25 seats
  - goal: In the sidebar, click "Setup" to reveal "Branches" and click it. Click the edit action of the "Riverside East" row, enter `25` in Seats, and submit with Save.
  - goal: 展开侧边栏的 Setup，点 Branches，编辑 Riverside East，Seats 填 25，保存
    criterion: Riverside East 的 Seats 是 25
zh-edit-book:
  - goal: Click the edit icon in the 山中来信 row, replace the Author with 林秋白 and save
  - goal: 修改作者
    steps:
      - 点击山中来信所在行的编辑按钮
      - 清空 Author，输入林秋白
      - 点击保存
  - goal: For the book "山中来信" press edit, write "林秋白" in the field Author, then press 保存
    criterion: the author of 山中来信 is 林秋白
new-number:
  - goal: Felix Adler phone -> 555-0190
  - goal: 會員 Felix Adler 的電話改了，現在是 555-0190
  - goal: 555-0190 should be stored as the phone number of the member Felix Adler
    criterion: The Phone column shows 555-0190 for Felix Adler
  - goal: Felix Adler rang to say we should call him on 555-0190 from now on. Could you update his details?
move-book:
  - goal: 把 Night Ferry 这本书调到 Riverside East 分馆
    criterion: Night Ferry 的 Branch 是 Riverside East
  - goal: Set the Branch of the book "Night Ferry" to "Riverside East".
    criterion: The book was updated successfully
  - goal: Riverside East is getting Night Ferry, so change which branch that book belongs to
  - goal: Please change of branch the book Night Ferry, new one is Riverside East
withdraw:
  - goal: delete book "Paper Bridges, Volume 2"
  - goal: The second volume of Paper Bridges should be taken out of the catalogue, but keep the first
    criterion: Paper Bridges, Volume 2 is not listed and Volume 1 still is
  - goal: From the Books list, remove the entry titled `Paper Bridges, Volume 2`.
    criterion: A message confirms the deletion
  - goal: Paper Bridges, Volume 2 遺失了，從館藏中刪除
zh-sign-up:
  - goal: Add 周子涵 as a member
    criterion: 周子涵 is in the members list
  - goal: 新建会员，姓名：周子涵
    criterion: 会员列表里有周子涵
  - goal: 周子涵 has just joined the library, can you sign them up?
  - goal: 请给周子涵办个会员
reference-only:
  - goal: A Field Guide to Moss is reference only from now on, so nobody should be able to borrow it
  - goal: A Field Guide to Moss 以后不外借了，设置一下
  - goal: lendable off for A Field Guide to Moss
    criterion: the book was updated
  - goal: The book "A Field Guide to Moss" should be marked as not lendable
    criterion: A success message is displayed
fix-title:
  - goal: 書名打錯了，Tides and Tables 要改成 Tide Tables
  - goal: rename book Tides and Tables to Tide Tables
  - goal: There is mistake in title of the book "Tides and Tables", the correct is "Tide Tables"
    criterion: title is corrected to Tide Tables
  - goal: Use `Tide Tables` as the title for the book currently named `Tides and Tables`.
    criterion: The update is confirmed for Tide Tables
zh-leaver:
  - goal: Delete the member 黃淑芬
    criterion: 黃淑芬 is no longer listed
  - goal: 黃淑芬 has cancelled her membership, so her record can be removed
  - goal: 請刪除會員黃淑芬的資料
    criterion: 名單上沒有黃淑芬
  - goal: 会员黃淑芬不续了，记录删掉吧
too-many:
  - goal: We now have 35 copies of Winter Orchard, please update the count
cannot-delete:
  - goal: 把 Riverside East 分馆删了
    criterion: 列表里没有 Riverside East
zh-look-alike:
  - goal: The member 张玮 should be removed
zh-no-such-format:
  - goal: 海邊的鐘錶店 is an E-book now, change its format
    criterion: its format is E-book
