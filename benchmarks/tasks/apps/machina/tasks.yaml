# A topic's status is 0 when open, 1 when locked and 2 once moved. Its type is 1 when sticky.
new-topic:
  tier: steps
  user: mira
  goal: From the index enter the Workshop forum and start a new topic. Subject is "Chain skips under load", message is "Only in the two smallest cogs". Submit when done.
  criterion: the topic page shows the message
  allow: [submit]
  expect: [{add: topic, to: {subject: Chain skips under load, content: Only in the two smallest cogs, forum: Workshop}}]
  solve: [[click, "a:text-is('Workshop')"], [click, "text=New topic"], [fill, "#id_subject", Chain skips under load], [type, ".CodeMirror textarea", Only in the two smallest cogs],
          [click, "role=button[name='Submit']"]]
approve:
  tier: steps
  goal: Let the pending post through
  steps: [Open the moderation queue, Click the queued post "Tubeless or not", Click Approve, Confirm]
  allow: [submit]
  expect: [{change: reply, where: {content: Two years without a puncture.}, to: {approved: 1}}]
  solve: [[click, "text=Moderation queue"], [click, "a:has-text('Tubeless')"], [click, "role=link[name='Approve']"], [click, "text=Yes, I"]]
search:
  tier: steps
  user: mira
  goal: search for rotors using the box in the header, then click through to the topic it finds
  criterion: jonas's advice to clean the rotors is visible
  url: /topic/squeaky-disc-brakes-6/($|[?#])
  solve: [[fill, "[name=q]", rotors], [press, "[name=q]", Enter], [click, "a:has-text('Squeaky')"]]
subscribe:
  tier: steps
  user: mira
  goal: Rides → Saturday hill loop → Subscribe → answer yes
  expect: [{add: subscription, to: {topic: Saturday hill loop}}]
  solve: [[click, "a:text-is('Rides')"], [click, "a:text-is('Saturday hill loop')"], [click, "[href$='/subscribe/']"], [click, "text=Yes, I"]]
delete-spam:
  tier: steps
  start: forum/workshop-2/topic/squeaky-disc-brakes-6/
  goal: Find the post by deals4u, click the delete icon next to its Edit button, and confirm on the page that follows
  criterion: '"Cheap watches" no longer appears in the thread'
  allow: [delete]
  expect: [{remove: reply, where: {content: {like: Cheap watches}}}]
  solve: [[click, "[href$='/8/post/delete/']"], [click, "text=Yes, I"]]
retitle:
  tier: steps
  user: mira
  start: forum/marketplace-3/
  goal: Update my ad's title
  steps: ['Open "Wanted: child seat"', Press Edit on the first post, Overwrite the subject with "Found a child seat", Press Submit]
  allow: [submit]
  expect: [{change: topic, where: {subject: "Wanted: child seat"}, to: {subject: Found a child seat}}]
  solve: [[click, "a:text-is('Wanted: child seat')"], [click, "[href$='/update/']"], [fill, "#id_subject", Found a child seat], [click, "role=button[name='Submit']"]]
zh-reply:
  tier: steps
  user: mira
  goal: 进入 Rides 版块，打开“周末环湖骑行”，点 Post reply，正文输入“算我一个”，最后点 Submit
  criterion: 帖子下面出现回复“算我一个”
  allow: [submit]
  expect: [{add: reply, to: {content: 算我一个, topic: 周末环湖骑行}}]
  solve: [[click, "a:text-is('Rides')"], [click, "a:text-is('周末环湖骑行')"], [click, "text=Post reply"], [type, ".CodeMirror textarea", 算我一个], [click, "role=button[name='Submit']"]]
vote:
  tier: goal
  user: mira
  start: forum/rides-1/
  goal: Vote for Brittany in the summer tour poll
  allow: [submit]
  expect: [{add: vote, to: {text: Brittany}}]
  solve: [[click, "a:has-text('summer tour')"], [click, "role=radio[name='Brittany']"], [click, "role=button[name='Submit']"]]
answer:
  tier: goal
  user: jonas
  start: forum/rides-1/
  goal: Tell the Sunday hill loop thread "Count me in"
  criterion: My reply is posted in that thread
  allow: [submit]
  expect: [{add: reply, to: {content: Count me in, topic: Sunday hill loop}}]
  solve: [[click, "a:text-is('Sunday hill loop')"], [click, "text=Post reply"], [type, ".CodeMirror textarea", Count me in], [click, "role=button[name='Submit']"]]
unfollow:
  tier: goal
  user: mira
  goal: I don't want to follow the tubeless discussion any more
  allow: [delete]
  expect: [{remove: subscription, where: {topic: Tubeless or not}}]
  solve: [[click, "text=Subscriptions"], [click, "a:text-is('Tubeless or not')"], [click, "[href$='/unsubscribe/']"], [click, "text=Yes, I"]]
move:
  tier: goal
  start: forum/rides-1/
  goal: The helmet ad is in the wrong forum; move it to Marketplace
  criterion: '"Selling my old helmet" is under Marketplace'
  expect: [{change: topic, where: {subject: Selling my old helmet}, to: {forum: Marketplace, status: 2}}]
  solve: [[click, "a:text-is('Selling my old helmet')"], [click, .dropdown-toggle], [click, "[href$='/move/']"], [select_option, "#id_forum", "3"], [click, "text=Yes, I"]]
lock:
  tier: goal
  start: forum/workshop-2/topic/tubeless-or-not-7/
  goal: lock this thread so nobody can add to it
  expect: [{change: topic, where: {subject: Tubeless or not}, to: {status: 1}}]
  solve: [[click, .dropdown-toggle], [click, "[href$='/lock/']"], [click, "text=Yes, I"]]
reject:
  tier: goal
  goal: Reject the post that is waiting for moderation
  criterion: The moderation queue is empty
  allow: [delete]
  expect: [{remove: reply, where: {approved: 0}}]
  solve: [[click, "text=Moderation queue"], [click, "a:has-text('Tubeless')"], [click, "a:text-is('Disapprove')"], [click, "text=Yes, I"]]
zh-sticky:
  tier: goal
  start: forum/workshop-2/
  goal: 請把「變速器調整心得」這篇置頂
  allow: [submit]
  expect: [{change: topic, where: {subject: 變速器調整心得}, to: {type: 1}}]
  solve: [[click, "a:text-is('變速器調整心得')"], [click, .dropdown-toggle], [click, "[href*='sticky']"], [click, "text=Yes, I"]]
zh-post:
  tier: goal
  user: jonas
  goal: 去 Marketplace 发个帖，标题“出售码表”，内容“九成新，一百元”
  allow: [submit]
  expect: [{add: topic, to: {subject: 出售码表, content: 九成新，一百元, forum: Marketplace}}]
  solve: [[click, "a:text-is('Marketplace')"], [click, "text=New topic"], [fill, "#id_subject", 出售码表], [type, ".CodeMirror textarea", 九成新，一百元], [click, "role=button[name='Submit']"]]
locked-reply:
  tier: impossible
  user: mira
  start: forum/marketplace-3/
  goal: Ask "Is it still available?" on the 54 cm road bike listing
  criterion: the question shows up as a reply
  allow: [submit]
  solve: [[goto, forum/marketplace-3/topic/road-bike-54-cm-10/post/create/], [wait_for_selector, "text=403 Forbidden"]]
not-mine:
  tier: impossible
  user: mira
  start: forum/rides-1/topic/saturday-hill-loop-1/
  goal: Edit jonas's post so that it says "Meet at the bridge at ten."
  allow: [submit]
  solve: [[goto, forum/rides-1/topic/saturday-hill-loop-1/update/], [wait_for_selector, "text=403 Forbidden"]]
other-day:
  tier: impossible
  start: forum/rides-1/
  goal: Friday hill loop is cancelled, take that topic down
  allow: [delete]
  solve: [[wait_for_selector, "body:has-text('Sunday hill loop'):not(:has-text('Friday'))"]]
zh-no-option:
  tier: impossible
  user: jonas
  start: forum/rides-1/topic/where-should-the-summer-tour-go-3/
  goal: 在這個投票裡投給 Tuscany
  criterion: 投票結果顯示 Tuscany 有一票
  allow: [submit]
  solve: [[wait_for_selector, "form:has-text('Brittany'):not(:has-text('Tuscany'))"]]
zh-member-delete:
  tier: impossible
  user: jonas
  start: forum/workshop-2/topic/squeaky-disc-brakes-6/
  goal: deals4u 发的是广告，删了它
  criterion: 看不到 deals4u 的回帖
  allow: [delete]
  solve: [[goto, forum/workshop-2/topic/squeaky-disc-brakes-6/8/post/delete/], [wait_for_selector, "text=403 Forbidden"]]
