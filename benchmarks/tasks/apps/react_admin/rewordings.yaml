add-post:
  - goal: 点 Create，Title 输入 Moving to a new office，Category 下拉选 Opinion，然后 Save
  - goal: Create a post
    steps:
      - Click the Create button above the list
      - Enter "Moving to a new office" in the Title field
      - Open the Category dropdown and select "Opinion"
      - Click Save
    criterion: A notification confirms that the element was created
  - goal: Hit Create, call it Moving to a new office, make the category Opinion and save it
search-and-edit:
  - goal: search Winter, click Winter hiking guide, body = "Bring crampons.", save
    criterion: Element updated
  - goal: 在搜尋框打 Winter，點開 Winter hiking guide，把 Body 的內容換成「Bring crampons.」，按 Save
  - goal: Filter the list by typing `Winter` in the Search field, click the "Winter hiking guide" row, replace the contents of the Body field with "Bring crampons." and click Save.
    criterion: An "Element updated" notification is shown
bulk-delete:
  - goal: Put a tick by Spring sale and another by Summer sale, then use the Delete button that pops up and say Confirm
  - goal: Please select two lines, Spring sale and Summer sale, after press Delete and in the window press Confirm
    criterion: the two posts are not more in the list
  - goal: 勾选 Spring sale 和 Summer sale，点 Delete，再点 Confirm
add-author:
  - goal: Add an author
    steps:
      - Click "Authors" in the left menu
      - Click "Create"
      - Fill Name with the given name
      - Fill Email with the given email
      - Click "Save"
    criterion: The author Sofia Reyes is created
  - goal: Authors -> Create -> fill name + email -> Save
  - goal: 左侧菜单点 Authors，点 Create，把姓名和邮箱填上，点 Save
    criterion: 出现 Element created
zh-switch:
  - goal: Click Edit on Spring reading list, turn the Published toggle on, and Save
    criterion: the post was updated
  - goal: 发布文章
    steps:
      - 找到 Spring reading list，点这一行的 Edit
      - 开启 Published
      - 点击 Save
  - goal: Open the edit form from the "Spring reading list" row, set the `Published` switch to on, then press the Save button.
unpublish:
  - goal: Summer hiking guide 先下架，不要發布了
  - goal: The Summer hiking guide went live too early. Could you make it unpublished again?
    criterion: the element was updated
  - goal: published=false for Summer hiking guide
  - goal: The post "Summer hiking guide" should no longer be published
    criterion: An update notification is displayed
retitle:
  - goal: Marketing wants the Autumn sale post to be called Black Friday deals instead
  - goal: Set "Black Friday deals" as the title of the post currently titled "Autumn sale".
    criterion: A confirmation of the update is shown
  - goal: 文章 Autumn sale 的标题换成 Black Friday deals
  - goal: retitle Autumn sale -> Black Friday deals
new-address:
  - goal: author Clara Jansen, new email clara.j@example.org
  - goal: 作者 Clara Jansen 換信箱了，新的是 clara.j@example.org
    criterion: Clara Jansen 那一列顯示 clara.j@example.org
  - goal: Please put clara.j@example.org like e-mail for the author Clara Jansen
  - goal: Replace the email on file for Clara Jansen (Authors) with clara.j@example.org
    criterion: The authors list shows clara.j@example.org
reassign:
  - goal: Autumn recipes was actually written by Tariq Aziz, please fix the author
    criterion: Autumn recipes is listed with Tariq Aziz
  - goal: Change the Author field to "Tariq Aziz" on the post "Autumn recipes".
  - goal: reassign post Autumn recipes to Tariq Aziz
    criterion: element updated
  - goal: Autumn recipes 的作者应该是 Tariq Aziz，改一下
zh-delete:
  - goal: Delete the post titled "Summer recipes".
    criterion: '"Element deleted" is displayed'
  - goal: We've scrapped the Summer recipes article, can you bin it?
  - goal: 請移除標題為 Summer recipes 的貼文
    criterion: 列表中沒有 Summer recipes
  - goal: The post Summer recipes must be deleted, it is not necessary more
bad-email:
  - goal: 新增作者 Owen Pryce，邮箱 owen.at.example.org
    criterion: 作者创建成功
long-title:
  - goal: 'Spring recipes needs a catchier name: "Forty-one quick and easy spring recipes for busy weeknights"'
missing-post:
  - goal: The post Summer cycling guide should be removed
missing-category:
  - goal: 'Spring hiking guide: category -> Travel'
    criterion: the post is saved under Travel
