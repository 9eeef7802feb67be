new-bill:
  - goal: Add a new bill; What? = Light bulbs; payer = Chloe; How much? = 12.50; Submit
  - goal: Enter a bill
    steps: [Press "Add a new bill", 'Type "Light bulbs" in the What? field', Select Chloe as the payer, "Type 12.50 in How much?", Press Submit]
    criterion: The table has a Light bulbs row paid by Chloe
delete-bill:
  - goal: 点 Internet February 那一行的删除图标，再点 Are you sure? 确认
    criterion: 列表里没有 Internet February 了
  - goal: Find Internet February in the list and hit its little bin. It'll ask "Are you sure?", click that too
filter:
  - goal: Click "Show filters", select "Amara" as the payer, enter 50 as the minimum amount, and click "Filter".
    criterion: Only bills paid by Amara of at least 50 are listed
  - goal: Please open the filters, for payer choose Amara, in the min amount write 50, after push Filter
rename-project:
  - goal: Go to Settings from the Maple Street flat menu, change the project name to Oak Road flat, put my code in Current private code and save the changes
    criterion: The project is called Oak Road flat
  - goal: 點右上角 Maple Street flat 選單裡的 Settings，把專案名稱改成 Oak Road flat，在 Current private code 填入我給的 code，按 Save changes
weight:
  - goal: Give Ben a double share
    steps: [Move the mouse over Ben in the list of participants, Click the edit button that appears, Set Weight to 2, Click Save]
    criterion: Ben's weight is 2
  - goal: sidebar > hover Ben > edit > weight 2 > save
log-in:
  - goal: Type the provided project identifier and private code into the log-in form for an existing project, then click "Log in".
  - goal: 在 Log in to an existing project 下面填好项目标识和私有代码，点 Log in
    criterion: 能看到 Maple Street flat 的账单
zh-new-bill:
  - goal: Click 添加新帐单, enter 桶装水 as what it was, choose 小林 as the payer and 36 as the amount, untick Benedict, then click 确定
    criterion: 桶装水 is in the list of bills
  - goal: 记一笔桶装水
    steps: [点添加新帐单, 在“什么？”里输入桶装水, 付款人选小林, 金额输入 36, 去掉 Benedict 前面的勾, 点确定]
new-flatmate:
  - goal: 'new participant: Dmitri'
  - goal: 来了个新室友叫 Dmitri，把他加进来
    criterion: 成员里有 Dmitri
correct-amount:
  - goal: Update the amount of the "Plumber" bill to 210.
    criterion: The Plumber bill shows 210.00
  - goal: I wrote wrong sum for the plumber, the right one is 210, please fix
log-expense:
  - goal: Ben picked up the 27 tab for Pizza night, can you put that in as "Pizza night"?
  - goal: A bill named "Pizza night" should be created with amount 27 and payer Ben
    criterion: Pizza night is listed as paid by Ben
paid-back:
  - goal: settle Chloe's debt to Amara
  - goal: Chloe 欠 Amara 的錢已經還清了，幫我登記結清
    criterion: Chloe 不再欠 Amara 錢
leave-out:
  - goal: Ben shouldn't have to chip in for the cinema tickets. Split them without him
  - goal: Edit the "Cinema tickets" bill so that Ben is no longer one of the people it is for.
    criterion: The Cinema tickets row does not name Ben
drop-one-of-two:
  - goal: There are two Groceries bills. Delete Chloe's
    criterion: No Groceries bill paid by Chloe is left
  - goal: Chloe 付的那笔 Groceries 不要了，删掉
zh-wrong-payer:
  - goal: change the payer of 火锅 to Amara
  - goal: It was Amara who paid for 火锅, please correct the bill
    criterion: 火锅 shows Amara as the payer
zh-returned:
  - goal: Delete the bill named "電鍋".
    criterion: 電鍋 is no longer listed
  - goal: 删除“電鍋”这条账单
no-such-bill:
  - goal: April's internet bill was entered by mistake, get rid of it
wrong-code:
  - goal: Set the project email to ben@example.org and save, confirming with the private code given
    criterion: The settings are saved without an error
unknown-payer:
  - goal: 筛选出付款人是 Benjamin 的账单
zh-duplicate:
  - goal: We have a second 小林 now, add another participant with exactly that name
    criterion: two participants are called 小林
zh-zero-weight:
  - goal: set Chloe's weight to 0 and save
