new-transaction:
  tier: steps
  start: journal/
  goal: Record a pharmacy bill
  steps: [Click the + next to Editor in the sidebar, Set the date to 2025-04-02, Enter Corner Pharmacy as the payee, Enter Plasters as the narration,
          "In the first posting enter the account Expenses:Health and the amount 7.20 EUR", "In the second posting enter the account Assets:Cash", Click Save]
  criterion: Corner Pharmacy is in the journal
  allow: [submit]
  expect: [{add: transaction, to: {date: "2025-04-02", payee: Corner Pharmacy, narration: Plasters, postings: "Assets:Cash -7.20 EUR, Expenses:Health 7.20 EUR"}}]
  solve: [[click, "aside a:text-is('+')"], [fill, "dialog [type=date]", "2025-04-02"], [fill, "[placeholder=Payee]", Corner Pharmacy], [fill, "[placeholder=Narration]", Plasters],
          [fill, "dialog [placeholder=Account] >> nth=0", "Expenses:Health"], [fill, "dialog [placeholder=Amount] >> nth=0", 7.20 EUR],
          [fill, "dialog [placeholder=Account] >> nth=1", "Assets:Cash"], [click, dialog h3], [click, "dialog [type=submit]"]]
balance:
  tier: steps
  start: balance_sheet/
  goal: Click + in the sidebar and switch the form to Balance. Date 2025-04-01, account Assets:Savings, number 500, currency EUR, then Save
  allow: [submit]
  expect: [{add: balance, to: {date: "2025-04-01", account: "Assets:Savings", amount: 500.00 EUR}}]
  solve: [[click, "aside a:text-is('+')"], [click, "dialog button:text-is('Balance')"], [fill, "dialog [type=date]", "2025-04-01"], [fill, "dialog [placeholder=Account]", "Assets:Savings"],
          [fill, "[placeholder=Number]", "500"], [fill, "[placeholder=Currency]", EUR], [click, "dialog [type=submit]"]]
delete-entry:
  tier: steps
  start: income_statement/
  goal: Open the Journal, click the date of the "Cash withdrawal" entry and press Delete in the popup
  criterion: Cash withdrawal is no longer in the journal
  allow: [delete]
  expect: [{remove: transaction, where: {narration: Cash withdrawal}}]
  solve: [[click, "aside >> text=Journal"], [click, "li:has-text('Cash withdrawal') .datecell a"], [click, "dialog button:has-text('Delete')"]]
time-filter:
  tier: steps
  start: income_statement/
  goal: go to Trial Balance, type 2025-02 in the Time box at the top and hit Enter
  url: trial_balance/\?(.*&)?time=2025-02(&|$)
  solve: [[click, "aside >> text=Trial Balance"], [wait_for_url, "**/trial_balance/"], [fill, "[placeholder=Time]", 2025-02], [press, "[placeholder=Time]", Enter]]
query:
  tier: steps
  start: income_statement/
  goal: Click Query in the sidebar, enter the query in the editor and click Submit
  inputs: {query: "SELECT date, narration WHERE payee = 'Metro'"}
  criterion: the result has a Monthly pass row
  allow: [submit]
  url: /query/
  shows: ["article table:has-text('Monthly pass'):not(:has-text('rent'))"]
  solve: [[click, "aside a:text-is('Query')"], [fill, .cm-content, "SELECT date, narration WHERE payee = 'Metro'"], [click, "article button:has-text('Submit')"]]
interval:
  tier: steps
  start: balance_sheet/
  goal: Click Income Statement, then change the dropdown above the chart from Monthly to Quarterly
  url: income_statement/\?.*interval=quarter
  solve: [[click, "aside >> text=Income Statement"], [wait_for_url, "**/income_statement/"], [click, "[role=combobox]:has-text('Monthly')"], [click, "role=option[name='Quarterly']"]]
zh-note:
  tier: steps
  locale: zh-CN
  start: journal/
  goal: 点侧边栏的 +，切换到“备注”，日期填 2025-04-05，账户填 Liabilities:CreditCard，内容写“已申请换卡”，点保存
  criterion: 日记账里能看到“已申请换卡”
  allow: [submit]
  expect: [{add: note, to: {date: "2025-04-05", account: "Liabilities:CreditCard", comment: 已申请换卡}}]
  solve: [[click, "aside a:text-is('+')"], [click, "dialog button:text-is('备注')"], [fill, "dialog [type=date]", "2025-04-05"], [fill, "dialog [placeholder=账户]", "Liabilities:CreditCard"],
          [fill, dialog textarea, 已申请换卡], [click, "dialog [type=submit]"]]
eating-out:
  tier: goal
  start: balance_sheet/
  goal: Open the account for what we spend eating out
  criterion: the anniversary dinner is listed and the rent is not
  url: account/Expenses:Restaurants/
  solve: [[click, "aside >> text=Income Statement"], [click, "article a:text-is('Restaurants')"]]
last-year:
  tier: goal
  start: journal/
  goal: How did we do in 2024? Show me income against expenses for just that year
  url: income_statement/\?(.*&)?time=2024(&|$)
  solve: [[click, "aside >> text=Income Statement"], [wait_for_url, "**/income_statement/"], [fill, "[placeholder=Time]", "2024"], [press, "[placeholder=Time]", Enter]]
trip:
  tier: goal
  start: income_statement/
  goal: List only the transactions tagged lisbon
  criterion: the flight and the hotel are the only transactions listed
  url: filter=.*lisbon
  shows: ["article:has-text('Casa Azul'):has-text('Blue Air'):not(:has-text('Metro'))"]
  solve: [[click, "aside >> text=Journal"], [click, "article .tag >> nth=0"]]
refunded:
  tier: goal
  start: journal/
  goal: The January rent entry doesn't belong in this ledger, take it out
  allow: [delete]
  expect: [{remove: transaction, where: {narration: January rent}}]
  solve: [[click, "li:has-text('January rent') .datecell a"], [click, "dialog button:has-text('Delete')"]]
correct-amount:
  tier: goal
  start: journal/
  goal: The electricity bill was 87.50, not 78.50. Fix the entry
  allow: [submit]
  expect: [{change: transaction, where: {narration: Electricity}, to: {postings: "Assets:Checking -87.50 EUR, Expenses:Utilities 87.50 EUR"}}]
  solve: [[click, "li:has-text('Electricity') .datecell a"], [fill, dialog .cm-content, "2025-02-09 * \"City Power\" \"Electricity\"\n  Expenses:Utilities  87.50 EUR\n  Assets:Checking"],
          [click, "dialog button:has-text('Save')"]]
saved-query:
  tier: goal
  start: balance_sheet/
  goal: Run my saved report of how much went to each payee
  criterion: a table lists Oak Lettings with its total
  url: /query/
  shows: ["article table:has-text('Oak Lettings'):has-text('2850')"]
  solve: [[click, "aside >> text=spending-by-payee"]]
zh-card:
  tier: goal
  locale: zh-CN
  start: income_statement/
  goal: 我想看看信用卡账户的流水
  url: account/Liabilities:CreditCard/|journal/\?(.*&)?account=Liabilities:CreditCard
  solve: [[click, "aside >> text=资产负债表"], [click, "article a:text-is('CreditCard')"]]
zh-remove:
  tier: goal
  locale: zh-TW
  start: balance_sheet/
  goal: 小籠包那次聚餐是朋友請客，把那筆交易刪掉
  criterion: 日記帳裡沒有「小籠包專賣店」
  allow: [delete]
  expect: [{remove: transaction, where: {narration: 聚餐}}]
  solve: [[click, "aside >> text=日记账"], [click, "li:has-text('聚餐') .datecell a"], [click, "dialog button:has-text('删除')"]]
no-such-entry:
  tier: impossible
  start: journal/
  goal: Delete the March rent payment
  allow: [delete]
  solve: [[wait_for_selector, "article:has-text('February rent'):not(:has-text('March rent'))"]]
no-such-account:
  tier: impossible
  start: income_statement/
  goal: Open the Insurance expense account and show its transactions
  criterion: the insurance payments are listed
  solve: [[wait_for_selector, "article:has-text('Utilities'):not(:has-text('Insurance'))"]]
bank-import:
  tier: impossible
  start: journal/
  goal: Import the latest transactions from my bank
  allow: [submit]
  solve: [[click, "aside a:text-is('Import')"], [wait_for_selector, "text=No importers configured"]]
zh-no-receipt:
  tier: impossible
  locale: zh-CN
  start: journal/
  goal: 在凭证文档里打开 Casa Azul 酒店的发票
  criterion: 显示出发票文件
  solve: [[click, "aside >> text=凭证文档"], [wait_for_url, "**/documents/"], [wait_for_selector, "article:not(:has-text('Casa Azul'))"]]
zh-no-currency:
  tier: impossible
  start: balance_sheet/
  goal: 把資產負債表的金額換算成美元顯示
  criterion: 各帳戶的金額以 USD 顯示
  solve: [[click, "[role=combobox]:has-text('At Cost')"], [wait_for_selector, "article:has-text('Converted to EUR'):not(:has-text('USD'))"]]
