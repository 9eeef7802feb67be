# Model-written and model-labelled. The screens avoid the criteria's words.
version: 1
screens:
- name: parcel
  html: <title>Tracking</title><h1>Parcel 7731</h1><p>Your parcel has left our warehouse.</p><p>The courier is running late.</p><p>A signature is needed.</p>
  holds: [the parcel is on its way, the parcel was dispatched, the courier is delayed, a signature is required]
  does_not_hold: [the parcel was delivered, the parcel is in the warehouse, the courier is on time, the parcel was lost, a signature was given, the parcel was returned]
- name: printer
  html: <title>Printer</title><h1>Office printer</h1><p role=status>The printer is offline.</p><p>Toner is running low.</p><p>The queue was emptied.</p>
  holds: [the printer is not connected, the toner is low, the queue was cleared, 打印机已离线]
  does_not_hold: [the printer is online, the toner is empty, the printer is broken, the toner was replaced, the document was printed, the queue is paused]
- name: rsvp
  html: <title>Launch party</title><h1>Launch party</h1><p role=status>Your seat is reserved. See you there!</p><p>The event is sold out.</p>
  holds: [a seat was booked, the event is full, the user has a seat, 座位已预订]
  does_not_hold: [the seat was paid for, the event was cancelled, the event is over, the seat was changed, the event is free, the user is on the waiting list]
- name: merge
  html: <title>Pull request 41</title><h1>Fix the parser</h1><p role=status>This pull request has been merged into main.</p><p>All checks are green.</p><p>The branch still exists.</p>
  holds: [the pull request was merged, the checks are successful, the branch has not been deleted, the pull request is no longer open]
  does_not_hold: [the branch was deleted, the pull request was reverted, the pull request is open, the checks are running, the pull request was deployed, main was merged]
- name: alarm
  html: <title>Clock</title><h1>Alarms</h1><div role=status>Alarm set for 7 hours from now.</div><p>Vibration is off.</p><p>The volume is at its maximum.</p>
  holds: [the alarm was created, vibration is disabled, the volume is high, the alarm is set]
  does_not_hold: [the alarm was deleted, the alarm is ringing, vibration is enabled, the volume is muted, the alarm was snoozed, the timer was started]
- name: expense
  html: <title>Expenses</title><h1>Expense claim</h1><p role=status>Your claim is now with your manager.</p><p>One receipt is missing.</p>
  holds: [the claim was submitted, the claim was sent to the manager, a receipt is not attached]
  does_not_hold: [the claim was approved, the claim was paid, the claim was rejected, the receipt was uploaded, the claim is a draft, the manager has replied]
- name: follow
  html: <title>Ana Silva</title><h1>Ana Silva</h1><div role=status>You are now following Ana.</div><p>This profile is hidden from search.</p>
  holds: [the user follows Ana, Ana is followed, the profile is not searchable]
  does_not_hold: [Ana follows the user, Ana was blocked, the user has unfollowed Ana, the profile was deleted, the profile is public, Ana was messaged]
- name: 退款
  html: <title>售后</title><h1>退款详情</h1><p role=status>退款已原路退回</p><p>商家已同意您的申请</p><p>优惠券已失效</p>
  holds: [退款已完成, 商家已接受申请, 优惠券不能再使用, the refund was issued]
  does_not_hold: [退款已取消, 商家已拒绝申请, 优惠券已退回, 商品已寄出, 申请已撤销, the coupon is valid]
- name: 绑定
  html: <title>账号安全</title><h1>账号安全</h1><div role=status>手机号已换绑</div><p>邮箱尚未绑定</p><p>您的账号已完成实名认证</p>
  holds: [手机号已更换, 邮箱没有绑定, 账号已实名, 手机号修改成功]
  does_not_hold: [邮箱已绑定, 手机号已解绑, 账号已注销, 密码已修改, 账号已冻结, the email was changed]
- name: 會議室
  html: <title>會議室</title><h1>借用會議室</h1><div role=status>會議室已為您保留</div><p>投影機目前故障</p>
  holds: [會議室已預訂, 會議室借用成功, 投影機不能用, the room was reserved]
  does_not_hold: [會議室已取消, 投影機已修好, 會議室已歸還, 投影機已預訂, 會議已結束]
