# What shows that each task was done, as model-written patterns over the lines of a request.
#   outcome    A pattern or a list of them, all of which must be borne out. The line at which the first one
#              ends is the witness. One that starts with ! must match no line. A bare value is an outcome.
#   criterion  The same for the task's criterion, where the outcome's line does not show that too.
#   already    For each of the task's `steps` that needs no action, by its number, what shows that.
#   calls      How many calls of the solution belong to each of the task's `steps`, if not one to each.
django:
  sign-in: 'heading: Site administration'
  add-group: Reviewers” was added
  add-product: {outcome: Linen Apron” was added, calls: [1, 1, 3, 1, 1, 1]}
  bulk-delete: deleted 2 orders
  zh-edit-email: 成功修改了 用户“li.wen”
  new-account: priya” was added
  deactivate: tom.barker” was changed
  reprice: Walnut Mug” was changed
  ship-order: SO-1044” was changed
  zh-remove-group: 成功删除了 群組“Support”
  zh-add-supplier: {outcome: Harbor Textiles” was added, criterion: link "Harbor Textiles"}
todomvc:
  add: ^Book a haircut$
  tick-and-filter: ['Renew passport \[struck', 'link "Completed" \[selected']
  edit: [^Call the vet$, '!Call the dentist']
  untick-and-clear: [^Pay rent$, '!struck']
  zh-add: ^繳信用卡費$
  add-two: {outcome: [^Email Sam$, ^Wash the car$], criterion: 8 items left}
  finish-two: ['Call the dentist \[struck', 'Buy milk \[struck']
  remove: ['fact: .*Buy oat milk|5 items left', '!Buy oat milk']
  rename: ^Renew driving licence$
  zh-finish: ['link "Active" \[selected', 5 items left, '!交电费']
pydocs:
  tutorial-chapter: 'heading: 5. Data Structures'
  search-and-open: 'heading: heapq —'
  module-index: 'heading: sqlite3 —'
  next-twice: 'heading: 3. An Informal Introduction'
  zh-faq: ['link "Programming FAQ"', 'title: Programming FAQ']
  find-module: 'heading: shutil —'
  regex-howto: 'heading: Regular Expression HOWTO'
  older-release: 'heading: What’s New In Python 3.9'
  search-results: collections\.namedtuple
  zh-find-module: 'heading: csv — CSV File Reading and Writing'
roundup:
  new-issue: issue 9 created
  comment: 'Messages: Reproduced with a 200 page report'
  sign-in: Hello, mei
  own-phone: phone edited ok
  zh-priority: 优先级 编辑成功
  close: issue 6 status edited ok
  assign: {outcome: 'assignedto, nosy edited ok', criterion: 'assignedto: daniel|"Assigned To" = "daniel"'}
  report: issue 9 created
  new-keyword: keyword 3 created
  zh-retitle: {outcome: 標題 編輯成功, criterion: -> 匯入客戶名單逾時}
datasette:
  sort-by-header: rows sorted by year
  filter-form: 'heading: 2 rows where country = "Canada"'
  next-page: ['link "26"', 'path: .*_next=']
  run-sql: 'heading: Custom SQL query returning 1 row'
  zh-search: 7 rows where search matches "Orchard"
  search: rows where search matches "Lighthouse"
  longest-first: sorted by pages descending
  only-poetry: 11 rows where genre = "Poetry"
  one-record: ['heading: authors: 2', Nora Vane]
  zh-as-json: '"table": "branches"'
flask-admin:
  add-department: successfully created
  edit-row: successfully saved
  search-and-delete: {outcome: successfully deleted, calls: [1, 2, 1]}
  hire-with-inputs: successfully created
  zh-add-office: 创建记录成功
  promote: {outcome: successfully saved, criterion: 'Joan Berg\n(.*\n){0,3}.*Director'}
  transfer: successfully saved
  raise-budget: successfully saved
  drop-department: {outcome: successfully deleted, criterion: '!Legal'}
  zh-leaver: 记录被成功删除
element-plus:
  zh-add: 新增成功
  zh-search-and-edit: 修改成功
  zh-bulk-delete: 删除成功
  edit-level: 修改成功
  page-and-switch: 状态已更新
  zh-new-phone: 修改成功
  zh-remove: 删除成功
  zh-move: {outcome: 修改成功, criterion: '华信贸易\n(.*\n){0,3}.*深圳'}
  add-in-english: 新增成功
  delete-in-english: 删除成功
react-admin:
  add-post: Element created
  search-and-edit: Element updated
  bulk-delete: 2 elements deleted
  add-author: Element created
  zh-switch: Element updated
  unpublish: Element updated
  retitle: Element updated
  new-address: {outcome: Element updated, criterion: 'Clara Jansen\n.*clara\.j@example\.org'}
  reassign: Element updated
  zh-delete: Element deleted
trac:
  new-ticket: 'heading: Cart empties after login'
  comment: ^Seen again on Monday$
  resolve: [→ duplicate, new → closed]
  add-component: '"Mobile App" has been added'
  remove-component: {outcome: components have been removed, criterion: '!Legacy API'}
  search: 'heading: Checkout total ignores the coupon'
  zh-add-milestone: {outcome: '"秋季版本" 已添加', criterion: 'heading: 里程碑 秋季版本'}
  hand-over: changed from tom to priya
  postpone: → Summer release
  reopen: closed → reopened
  my-email: preferences have been saved
  drop-page: OldRoadmap has been deleted
  zh-report-bug: 'heading: 支付成功后没有跳转'
  zh-escalate: → blocker
starlette-admin:
  add-member: {outcome: was added successfully, criterion: 'Name: Ivy Chen'}
  add-book: was added successfully
  row-menu: was changed successfully
  search-and-delete: {outcome: successfully deleted, criterion: '!The Glass Beekeeper', calls: [1, 3, 1, 1]}
  next-page: was changed successfully
  nested-menu: '"Riverside East" was changed'
  zh-edit-book: {outcome: 已成功修改, criterion: '山中来信\n.*林秋白'}
  new-number: {outcome: was changed successfully, criterion: 'Felix Adler\n.*555-0190'}
  move-book: was changed successfully
  withdraw: {outcome: successfully deleted, criterion: '!Volume 2'}
  zh-sign-up: 已成功添加
  reference-only: was changed successfully
  fix-title: {outcome: was changed successfully, criterion: 'Title: Tide Tables'}
  zh-leaver: 已成功刪除
ihatemoney:
  new-bill: {outcome: bill has been added, criterion: Light bulbs}
  delete-bill: bill has been deleted
  filter: [Plumber, '!Cinema tickets']
  rename-project: settings have been changed
  weight: Ben' has been modified
  log-in: [Plumber, Maple Street flat]
  zh-new-bill: 帐单已添加
  new-flatmate: {outcome: Dmitri has been added, criterion: Dmitri$|Dmitri has been added}
  correct-amount: bill has been modified
  log-expense: {outcome: bill has been added, criterion: 'Pizza night\n(.*\n){0,2}.*27\.00'}
  paid-back: Settlement bill has been successfully added
  leave-out: {outcome: bill has been modified, criterion: 'Cinema tickets\n(.*\n){0,2}.*16\.00'}
  drop-one-of-two: bill has been deleted
  zh-wrong-payer: {outcome: 帐单已修改, criterion: 'Amara\n.*火锅'}
  zh-returned: 账单已删除
gitea:
  new-issue: 'heading: Footer links return 404'
  new-repository: [payments-service, Quick Guide]
  retitle: changed title from .* to Regenerate the sitemap nightly
  delete-label: {outcome: label has been deleted, criterion: '!wontfix'}
  filter: ['Dark mode for the product page(?=(.*\n)+.*Dark mode for the checkout)', 'path: .*sort=oldest']
  profile: profile has been updated
  zh-milestone: {outcome: 「双十一版本」创建成功, criterion: '(link "|heading: )双十一版本'}
  close: closed this issue
  assign: ines was assigned
  tag: added .*urgent
  reopen: reopened this issue
  collaborator: collaborator has been added
  star: button "Unstar"
  zh-reply: ^已复现，今天修$
  zh-schedule: 新增到 v1\.1 里程碑
wagtail:
  new-article: Night at the museum' created
  title-tag: Ships in bottles' has been updated
  redirect: {outcome: /tickets' added, criterion: '/tickets$|link "/tickets"'}
  delete-page: Annual report 2019' deleted
  role: nora' updated
  body: Roof repairs' has been updated
  zh-add-author: {outcome: 陈思远' 已创建, criterion: link "陈思远"}
  go-live: Ships in bottles' has been published
  take-down: Winter opening hours' unpublished
  deactivate: {outcome: eddie' updated, criterion: 'Eddie Novak.*\n(.*\n){0,4}.*Inactive'}
  author-email: Omar Hassan' updated
  credit: {outcome: Roof repairs' has been updated, criterion: ^Omar Haddad$}
  find: [Lighthouse keepers, 'path: .*/edit/']
  zh-retitle: 春节开放安排' 已被更新
  zh-remove: 燈塔攝影展'已刪除
oscar:
  search-and-add: Earl Grey 250g has been added
  checkout: 'heading: Order \d+: confirmation'
  register: Thanks for registering
  quantity: total is now £22\.50
  sort: ['"Sort by" = "Price low to high"', 'heading: Teaware']
  price: Updated product 'Bamboo whisk'
  zh-address: {outcome: 12 Park Row.*已创建, criterion: '^(?!status).*12 Park Row'}
  coupon: {outcome: TEATIME' added, criterion: £12\.87}
  take-out: ['fact: .*Ginger|total is now £11\.10', '!Ginger']
  back-in-stock: alert has been created
  wish: Glass teapot' was added to your wish list
  surname: Profile updated
  ship: from 'Pending' to 'Shipped'
  zh-add-tea: 茉莉花茶已添加
  zh-later: Honey jar 已放入暫存清單
ant-design:
  new-employee: {outcome: 'status: Created', criterion: 'Name: Tomas Vela'}
  new-request: {outcome: 'status: Created', calls: [1, 1, 2, 1, 3, 1, 1]}
  filter: [Noah Berg, Alice Moreau, '!Ivan Petrov']
  second-page: 'status: Deleted'
  approver: 'status: Saved'
  zh-office: 保存成功
  zh-channels: 保存成功
  approve: {outcome: 'status: Saved', criterion: 'Daniel Kim\n(.*\n){0,4}.*Approved'}
  turn-down: 'status: Saved|Grace Obi\n(.*\n){0,4}.*Rejected'
  transfer: {outcome: 'status: Saved', criterion: 'Lucia Ferro\n(.*\n){0,2}.*Support'}
  disable: 'status: Saved'
  no-digest: 'status: Saved'
  skill: 'status: Saved'
  zh-allowance: {outcome: 保存成功, criterion: 年假天数" = "28"}
  rename-company: 'status: Saved'
dokuwiki:
  create-page: ^Planned for 12 June in Lisbon$
  add-user: {outcome: User added successfully, criterion: Nina Okafor$, calls: [1, 1, 5, 1]}
  delete-user: 1 users deleted
  sitemap: 'heading: Printing'
  profile: {outcome: profile successfully updated, criterion: 'Logged in as: Thomas Becker'}
  log-in: 'Logged in as: Dana Whitfield'
  zh-edit-user: 用户更新成功
  find-page: ^The projector is kept in
  rename-site: {outcome: Settings updated successfully, criterion: '(link "|heading: )Lantern Handbook'}
  undo-edit: old revision restored
  offboard: {outcome: 1 users deleted, criterion: '!Daniel Whitfield'}
  project-status: '^Status: launched'
  join-group: User updated successfully
  zh-reset-password: 已更新該帳號
  zh-history: ['heading: 修订记录', 值班表]
shaarli:
  add-link: '(link "|heading: )Product roadmap'
  describe: ^Resets every night$
  bulk-delete: ['fact: .*(Sourdough|ramen)|^21 shaares', '!Sourdough for beginners|Ten-minute ramen']
  delete-tag: removed from 2 bookmarks
  tag-cloud: results tagged monitoring
  site-title: Configuration was saved
  zh-retitle: '(link "|heading: )前端开发规范'
  hide: '^Private$(?=\n(.*\n){0,2}.*Salary bands)'
  remove-old: ['fact: .*Fax cover|Nothing found', '!Fax cover sheet']
  fix-tag: renamed in 2 bookmarks
  moved: example\.org/finance/expenses
  private-default: Configuration was saved
  pin: '^Sticky$|fact: .*VPN'
  zh-bookmark: '(link "|heading: )技术周报'
  zh-add-tag: '會議室預約系統.*\n(.*\n){0,4}.*booking'
mailpit:
  search-open: {outcome: 'heading: Your card was declined', criterion: [helen@example\.org, 'heading: Your card was declined']}
  headers: [Content-Type$, Message-Id$]
  purge-promo: ['1-14 of 14|fact: .*promo', '!link "promo"']
  all-read: 'button "Inbox" \[selected|"Mark all read" \[disabled'
  hide-tab: '"Show link check message tab" \[off'
  add-tag: {outcome: '^followup|link "followup"|Remove.*followup', calls: [3, 1, 1, 1]}
  zh-delete: ['fact: .*您的订单已取消', '!您的订单已取消']
  reset-mail: ['tab "Text" \[selected', Reset your password]
  unread: button "Mark read"
  trash: ['fact: .*Test message', '!Test message, please ignore']
  dark: '= "Dark theme"|fact: .*dark'
  typo: {outcome: '= "alerts"|link "alerts"', criterion: [link "alerts", '!alrets']}
  label: ['^billing$|link "billing"|Remove.*billing|Your card was.*billing', 'heading: Your card was declined']
  zh-find: ['^1-\d of \d$|To: lihua@', '!To: helen@']
  zh-source: <h1>
helpdesk:
  public-request: Kitchen tap is leaking \[Open\]
  resolve: {outcome: 'Changed Status from .* to Resolved', criterion: '(^|: )Resolved$|to Resolved'}
  edit-priority: 2\. High$
  bulk-take: 'Laptop will not charge.*\n(.*\n){0,7}.*admin@example\.org'
  article: Ask reception
  ignore: added to ignore list
  zh-new: 'heading: 显示器闪屏'
  hand-over: Assigned to sam
  spam: ['fact: .*cruise|8 Tickets < 30 days', '!You have won a cruise']
  hold: Ticket placed on hold
  private-note: [^Charger is on order$, ^Private$]
  quiet: '"E-mail me when assigned a ticket.*\[off|status: .*(saved|updated)'
  close: Changed Status from .* to Closed
  zh-urgent: 1\. Critical$
  zh-claim: Assigned to admin
machina:
  new-topic: {outcome: has been posted, criterion: ^Only in the two smallest cogs$}
  approve: has been approved
  search: Clean the rotors
  subscribe: You subscribed
  delete-spam: {outcome: has been deleted, criterion: '!Cheap watches'}
  retitle: has been edited
  zh-reply: {outcome: has been posted, criterion: ^算我一个$}
  vote: vote has been cast
  answer: {outcome: has been posted, criterion: ^Count me in$}
  unfollow: You unsubscribed
  move: {outcome: has been moved, criterion: [Marketplace, 'heading: Selling my old helmet']}
  lock: has been locked
  reject: {outcome: has been disapproved, criterion: ['(?i)no posts', '!Tubeless']}
  zh-sticky: type has been changed
  zh-post: has been posted
streamlit:
  launch: smoke-test queued
  options: {outcome: cost-check queued, calls: [1, 1, 3, 1, 1]}
  filter: 2 matching runs
  drop-dataset: ['fact: .*product-reviews-old|"product-reviews"', '!product-reviews-old']
  weekly: Settings saved
  grade: {outcome: Review recorded, criterion: 1 of 3}
  zh-describe: Dataset saved
  stop: 'prompt-sweep\n(.*\n){0,3}.*Cancelled'
  share: Dataset saved
  retention: Settings saved
  alerts: Settings saved
  temperature: warm-start queued
  leap-year: Review recorded
  zh-retry: '中文摘要评测\n(.*\n){0,3}.*Queued'
  zh-parallel: Settings saved
jupyterlab:
  new-folder: ^figures$|button "figures"
  dark: 'fact: .*dark'
  rename: {outcome: tab "report-final\.md", calls: [2, 1, 1, 1]}
  delete: ['fact: .*scratch\.txt', '!scratch\.txt']
  edit: {outcome: Order new filters, calls: [2, 1, 2]}
  open-path: tab "stations\.csv"
  zh-save-as: 实验记录-备份\.txt
  no-autosave: 'Autosave Documents.*\boff'
  threshold: 'threshold: 0\.8'
  copy: clean-Copy1\.py
  drop-backup: ['samples-2026\.csv', '!samples-2026-backup']
  methods: tab "methods\.md"
  font: 'fact: .*(larger|bigger|font)'
  zh-language: [menuitem "文件", menuitem "编辑"]
  zh-rename: ^五月會議紀錄\.md$|button "五月會議紀錄\.md"
mlflow:
  new-experiment: '(link "|heading: )fraud-detection'
  delete-run: 3 matching runs
  tag-model: growth-team$
  filter: [2 matching runs, forest-deep, forest-shallow]
  rename-run: {outcome: 'heading: arima-baseline', calls: [1, 2, 2, 1, 1]}
  compare: Comparing 2 Versions
  zh-describe: ^用於商品評論$
  champion: 'Version 2.*\n(.*\n){0,6}.*champion'
  restore: ['fact: .*boosted-trial|All runs are filtered', '!boosted-trial']
  retire: {outcome: ['fact: .*legacy-scorer|heading: Registered Models', '!legacy-scorer'], criterion: '!legacy-scorer'}
  register: 'heading: price-optimizer'
  rank: '"Sort: accuracy"'
  source: 'heading: logistic-baseline'
  zh-drop: ['fact: .*sandbox', '!sandbox']
  zh-note: 学习率偏小$
fava:
  new-transaction: {outcome: Corner Pharmacy Plasters, calls: [1, 1, 1, 1, 2, 2, 1]}
  balance: Stored 1 entries
  delete-entry: ['fact: .*Cash withdrawal|Deleted entry', '!Cash withdrawal']
  time-filter: ['heading: .*Trial Balance', 'path: .*time=2025-02']
  query: Monthly pass
  interval: '= "Quarterly"|2024Q1'
  zh-note: 已申请换卡$
  eating-out: {outcome: 'heading: .*Expenses:Restaurants', criterion: [Anniversary dinner, '!rent$']}
  last-year: ['(Jan|Dec) 2024', 'path: .*income_statement.*time=2024']
  trip: ['(?i)flight', '(?i)hotel', '!salary']
  refunded: ['fact: .*January rent|Deleted entry', '!January rent']
  correct-amount: 87\.50
  saved-query: Oak Lettings
  zh-card: 'heading: .*Liabilities:CreditCard'
  zh-remove: ['fact: .*小籠包', '!小籠包']
adminer:
  insert: Item 8 has been inserted
  search: [Alma Reyes, Ben Carver, '!Test User']
  delete-rows: 2 items have been affected
  sql: 1 row affected
  add-column:
    outcome: Table has been altered
    already: {5: '"Type" = "text" in row phone', 6: '"NULL" \[on\] in row phone'}
  index: Indexes have been altered
  zh-edit: {outcome: 已更新项目, criterion: '王小雨\n(.*\n){0,2}.*苏州'}
  reprice: {outcome: Item has been updated, criterion: 'Japanese maple\n(.*\n){0,2}.*\b49'}
  ship: Item has been updated
  test-row: {outcome: 1 item has been affected, criterion: '!Test User'}
  drop-backup: Tables have been dropped
  empty-log: {outcome: Tables have been truncated, criterion: 'import_log.*\n(.*\n){0,3}.*\b0"?$|Tables have been truncated'}
  dearest: ORDER BY "price" DESC
  zh-supplier: '已插入项目'
  zh-sold-out: {outcome: 已更新項目, criterion: '茉莉\n(.*\n){0,2}stock: 0'}
