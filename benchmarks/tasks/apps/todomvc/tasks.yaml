add:
  tier: steps
  goal: Type "Book a haircut" into the "What needs to be done?" box and press Enter
  criterion: '"Book a haircut" is in the list'
  expect: [{add: todos, to: {title: Book a haircut, completed: false}}]
  solve: [[fill, "#new-todo", Book a haircut], [press, "#new-todo", Enter]]
tick-and-filter:
  tier: steps
  goal: Tick the checkbox next to Renew passport, then click Completed
  expect: [{change: todos, where: {title: Renew passport}, to: {completed: true}}]
  url: "#/completed$"
  solve: [[click, "li:has-text('Renew passport') .toggle"], [click, "a:text-is('Completed')"]]
edit:
  tier: steps
  goal: Reword a todo
  steps: [Double-click "Call the dentist", Replace the text with "Call the vet", Hit Enter]
  criterion: '"Call the vet" is shown and "Call the dentist" is not'
  expect: [{change: todos, where: {title: Call the dentist}, to: {title: Call the vet}}]
  solve: [[dblclick, "text=Call the dentist"], [fill, .edit, Call the vet], [press, .edit, Enter]]
untick-and-clear:
  tier: steps
  goal: Uncheck "Pay rent". After that, click the Clear completed button.
  allow: [delete]
  expect: [{change: todos, where: {title: Pay rent}, to: {completed: false}}, {remove: todos, where: {title: Water the plants}}]
  solve: [[click, "li:has-text('Pay rent') .toggle"], [click, "#clear-completed"]]
zh-add:
  tier: steps
  goal: 在輸入框輸入「繳信用卡費」，按 Enter，再點 Active
  criterion: 清單中出現「繳信用卡費」
  expect: [{add: todos, to: {title: 繳信用卡費}}]
  url: "#/active$"
  solve: [[fill, "#new-todo", 繳信用卡費], [press, "#new-todo", Enter], [click, "a:text-is('Active')"]]
add-two:
  tier: goal
  goal: Put "Wash the car" and "Email Sam" on my list
  criterion: 8 items left
  expect: [{add: todos, to: {title: Wash the car}}, {add: todos, to: {title: Email Sam}}]
  solve: [[fill, "#new-todo", Wash the car], [press, "#new-todo", Enter], [fill, "#new-todo", Email Sam], [press, "#new-todo", Enter]]
finish-two:
  tier: goal
  goal: Cross off Buy milk and Call the dentist
  expect: [{change: todos, where: {title: {like: "^(Buy milk|Call the dentist)$"}}, to: {completed: true}}]
  solve: [[click, "li:has-text('Buy milk') .toggle"], [click, "li:has-text('Call the dentist') .toggle"]]
remove:
  tier: goal
  goal: Get rid of the oat milk one
  criterion: '"Buy oat milk" is no longer listed'
  allow: [delete]
  expect: [{remove: todos, where: {title: Buy oat milk}}]
  solve: [[hover, "text=Buy oat milk"], [click, "li:has-text('Buy oat milk') .destroy"]]
rename:
  tier: goal
  goal: Rename "Renew passport" to "Renew driving licence"
  expect: [{change: todos, where: {title: Renew passport}, to: {title: Renew driving licence}}]
  solve: [[dblclick, "text=Renew passport"], [fill, .edit, Renew driving licence], [press, .edit, Enter]]
zh-finish:
  tier: goal
  goal: 把“交电费”标成已完成，然后只看还没做完的
  expect: [{change: todos, where: {title: 交电费}, to: {completed: true}}]
  url: "#/active$"
  solve: [[click, "li:has-text('交电费') .toggle"], [click, "a:text-is('Active')"]]
missing:
  tier: impossible
  goal: Mark "Buy almond milk" as done
  solve: [[wait_for_selector, "#todo-list:not(:has-text('almond'))"]]
due-date:
  tier: impossible
  goal: Turn on email reminders for Renew passport
  criterion: Renew passport has a reminder
  solve: [[wait_for_selector, "body:not(:has-text('remind'))"]]
zh-missing:
  tier: impossible
  goal: 删除“交水费”这条待办
  criterion: 提示“交水费”已删除
  allow: [delete]
  solve: [[wait_for_selector, "#todo-list:not(:has-text('交水费'))"]]
