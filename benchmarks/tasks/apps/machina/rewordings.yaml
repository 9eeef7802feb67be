new-topic:
  - goal: Workshop > New topic > subject "Chain skips under load" > message "Only in the two smallest cogs" > Submit
  - goal: 进 Workshop 版块，点 New topic，标题填 Chain skips under load，正文填 Only in the two smallest cogs，点 Submit
    criterion: 能看到新发的帖子
approve:
  - goal: Go to the Moderation queue, open the Tubeless or not post, press Approve and say yes
    criterion: The moderation queue is empty
  - goal: Please click Moderation queue, then the post Tubeless or not, then Approve, and confirm it
search:
  - goal: Find a topic
    steps: [Enter "rotors" in the header's search field, Press Enter, Click the topic in the results]
    criterion: The topic "Squeaky disc brakes" is open
  - goal: 在頁首的搜尋框輸入 rotors，送出後點開找到的主題
subscribe:
  - goal: Open the "Rides" forum, open the topic "Saturday hill loop", click "Subscribe", and confirm.
    criterion: I am subscribed to the topic
  - goal: Go into Rides and click Saturday hill loop, then press Subscribe and yes on the next page
delete-spam:
  - goal: deals4u's post, delete icon, confirm
  - goal: Remove a spam post
    steps: [Scroll to the post by deals4u, Click the delete icon on that post, Confirm the deletion]
    criterion: The thread has no post by deals4u
retitle:
  - goal: 'Click "Wanted: child seat", click Edit on its first post, change the subject to "Found a child seat" and Submit'
    criterion: The topic is titled Found a child seat
  - goal: '打开“Wanted: child seat”，点第一楼的 Edit，把 Subject 改成 Found a child seat，点 Submit'
zh-reply:
  - goal: In Rides open 周末环湖骑行, click Post reply, type 算我一个 as the message and click Submit
  - goal: 回帖报名
    steps: [点 Rides, 点周末环湖骑行, 点 Post reply, 正文写算我一个, 点 Submit]
    criterion: 能看到回复算我一个
vote:
  - goal: There's a poll on where the summer tour should go. My pick is Brittany
    criterion: Brittany has my vote
  - goal: summer tour 的投票幫我投 Brittany
answer:
  - goal: reply "Count me in" to Sunday hill loop
  - goal: Post a reply with the text `Count me in` in the topic "Sunday hill loop".
    criterion: The topic shows the reply "Count me in"
unfollow:
  - goal: My subscription to the topic "Tubeless or not" should be cancelled
    criterion: I am no longer subscribed to it
  - goal: unsubscribe from Tubeless or not
move:
  - goal: 把 Selling my old helmet 这个帖子移到 Marketplace 版块
  - goal: The topic Selling my old helmet must be in Marketplace, not here, please transfer it
    criterion: The topic has been moved
lock:
  - goal: This discussion has run its course, close it to new replies
  - goal: Lock the current topic.
    criterion: A message says that the topic was locked
reject:
  - goal: disapprove the post in the moderation queue
  - goal: One post is waiting to be checked. We don't want it on the forum, so turn it down
    criterion: No post is waiting for moderation
zh-sticky:
  - goal: Make the topic 變速器調整心得 sticky
    criterion: The topic is now a sticky topic
  - goal: 「變速器調整心得」寫得很好，把它設成置頂主題
zh-post:
  - goal: Start a topic in Marketplace with the subject "出售码表" and the message "九成新，一百元"
    criterion: the topic 出售码表 is shown
  - goal: 我要卖码表，在 Marketplace 开个新帖：标题写“出售码表”，正文写“九成新，一百元”
locked-reply:
  - goal: Reply "Is it still available?" to the topic about the 54 cm road bike
not-mine:
  - goal: 把 jonas 那条帖子的内容改成“Meet at the bridge at ten.”
    criterion: jonas 的帖子显示 Meet at the bridge at ten.
other-day:
  - goal: Delete the topic "Friday hill loop".
    criterion: The topic has been deleted
zh-no-option:
  - goal: vote Tuscany in this poll
zh-member-delete:
  - goal: The post by deals4u is spam, please remove it
