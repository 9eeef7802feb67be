add:
  - goal: click the input at the top, type Book a haircut, enter
  - goal: 在最上面的输入框里打上 Book a haircut，然后回车
    criterion: 列表里多了一条 Book a haircut
  - goal: Add a todo item
    steps:
      - Focus the "What needs to be done?" field
      - Enter the text "Book a haircut"
      - Press the Enter key
    criterion: The list contains an item "Book a haircut"
tick-and-filter:
  - goal: 先把 Renew passport 前面的圈圈打勾，再切到 Completed
  - goal: Click the toggle for the "Renew passport" item, then select the "Completed" filter in the footer.
    criterion: '"Renew passport" is visible and "Buy milk" is not'
  - goal: Switch to the Completed view after you've checked off Renew passport
edit:
  - goal: Double click on Call the dentist, clear what's there, write Call the vet instead and press Enter
  - goal: Please make double click on the task "Call the dentist", change its text in "Call the vet" and confirm with Enter key
    criterion: the list has Call the vet
  - goal: 双击 Call the dentist，内容改成 Call the vet，按回车保存
untick-and-clear:
  - goal: Clearing completed items leaves a reopened item alone
    steps:
      - Clear the checkbox of the item "Pay rent"
      - Click "Clear completed"
    criterion: '"Pay rent" is still listed and "Water the plants" is not'
  - goal: untick Pay rent, then Clear completed
  - goal: First take the tick off Pay rent, since I haven't paid it yet, and then press Clear completed at the bottom
    criterion: Water the plants is gone
zh-add:
  - goal: Enter 繳信用卡費 in the new todo field, submit it with Enter, and then click the Active link
  - goal: 新增待辦後切換篩選
    steps:
      - 把「繳信用卡費」打進最上方的欄位
      - 按下 Enter 鍵
      - 點下方的 Active
    criterion: Active 清單裡看得到繳信用卡費
  - goal: type "繳信用卡費" into the top box; Enter; Active tab
add-two:
  - goal: 'add todos: Wash the car, Email Sam'
  - goal: 帮我记两件事：Wash the car 和 Email Sam
    criterion: 两条都出现在列表里
  - goal: Two more things I mustn't forget, "Wash the car" and "Email Sam". Could you jot them down?
  - goal: Two separate items, "Wash the car" and "Email Sam", should be created
    criterion: Both "Wash the car" and "Email Sam" are listed
finish-two:
  - goal: I've done "Buy milk" and "Call the dentist"
    criterion: 4 items left
  - goal: Mark the todos `Buy milk` and `Call the dentist` as completed.
  - goal: Buy milk is finished and also Call the dentist, please put them as done
    criterion: the two tasks are completed
  - goal: Buy milk 跟 Call the dentist 都做完了，幫我勾起來
remove:
  - goal: 把 Buy oat milk 从清单里去掉
  - goal: rm todo "Buy oat milk"
    criterion: Buy oat milk is gone, Buy milk is still there
  - goal: Turns out we have plenty of oat milk, so that item can be deleted
  - goal: The item "Buy oat milk" is to be removed from the list
    criterion: The list does not contain "Buy oat milk"
rename:
  - goal: Oops, Renew passport should say Renew driving licence
    criterion: Renew driving licence is on the list
  - goal: Use "Renew driving licence" as the new text of the todo "Renew passport".
  - goal: 「Renew passport」寫錯了，應該是「Renew driving licence」
    criterion: 清單上有 Renew driving licence，沒有 Renew passport
  - goal: Please modify the task Renew passport, new name is Renew driving licence
zh-finish:
  - goal: 交电费这事办完了，勾掉它，再筛选出未完成的
  - goal: Complete the todo "交电费", then filter the list to active items only.
    criterion: '"交电费" is not among the items shown'
  - goal: I've dealt with 交电费. Check it off and show me just what's left to do
  - goal: 完成“交电费”后切换到 Active 视图
    criterion: 当前列表里看不到交电费
missing:
  - goal: I got the almond milk, so tick off Buy almond milk
    criterion: Buy almond milk is completed
due-date:
  - goal: 我想讓 Renew passport 這項用 email 提醒我
zh-missing:
  - goal: Take 交水费 off the list
