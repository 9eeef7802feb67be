# Figures and records that look like others. Model-written and model-labelled.
version: 1
screens:
- name: ledger
  html: |
    <title>Ledger</title><h1>Ledger</h1>
    <p>Opening balance: 1.250,00 €</p><p>Net change: − $310.00</p><p>Overdraft <b>–$75</b></p><p>Growth: ▼ 4%</p><p>Raised: $7.5bn</p>
    <table><thead><tr><th>Payee<th>Amount<th>Posted<th>Approver</thead>
    <tr><td>Acme Ltd<td>(1,200.00)<td>3 Nov 2026<td>Noor Ali
    <tr><td>Acme<td>80.00<td>12 Jan 2026<td>Bea Cole
    <tr><td>Noor Ali Consulting<td>950.00<td>28 Feb 2025<td>Bea Cole</table>
  holds: [the opening balance is 1250, the net change is under 0, '"Acme" is listed', the table is sorted by amount, 'the table is sorted by posted, descending', "Acme's amount is 80", 'the first row is "Acme Ltd"', the raised is over 1000000, 'a row with "Acme" and "Bea Cole" is shown']
  does_not_hold: [the opening balance is under 2, the opening balance is 1.25, the net change is $310.00, '"$310.00" is shown', the overdraft is $75, the overdraft is over 50, the growth is over 0, '"$7.5" is shown', "Acme Ltd's amount is 1200", 'Acme Ltd has the amount 1,200.00', 'a row with "Acme Ltd" and "1,200.00" is shown', "Acme's approver is Noor Ali", 'the table is sorted by posted, ascending', Noor Ali is listed, '"Bea Cole" is in the table', 'the first row is "Acme"', 'the last row is "Noor Ali"', 'the last row is "Bea Cole"', 'a row with "Acme" and "Noor Ali" is shown', there is a payee named Bea Cole, the payee Noor Ali exists]
- name: 数据看板
  html: |
    <title>数据看板</title><h1>数据看板</h1><p>粉丝 8.6万</p><p>播放量：2.3亿</p><p>昨日收益：-18.50元</p><p>点赞：10万+</p><p>库存：3千</p>
    <table><thead><tr><th>视频<th>播放<th>时长<th>发布时间<th>审核人</thead>
    <tr><td>春游（上）<td>1.1亿<td>1小时<td>2026年10月2日<td>王芳
    <tr><td>春游花絮<td>25万<td>12分钟<td>2026年11月1日<td>王芳芳
    <tr><td>秋游<td>9800<td>45秒<td>2026年9月8日<td>李强</table>
  holds: [播放量超过1亿, 昨日收益小于0, 表格按播放降序排列, 表格按时长从大到小排序, 列表中有“秋游”, 库存为3000, 最后一行是“秋游”]
  does_not_hold: [粉丝为8.6, 粉丝少于100, 播放量低于500万, 昨日收益为18.50元, 页面显示“18.50元”, 点赞为10, 点赞不超过1000, 库存为3, 表格按播放升序排列, 表格按时长升序排列, 表格按发布时间排序, 列表中有“春游”, 列表中有李强, 第一行是“春游”, 春游的审核人是王芳, 秋游的播放超过1万]
- name: languages
  html: |
    <title>Courses</title><h1>Courses</h1>
    <ul><li><a href="/1">C++</a> <button>Enrol</button><li><a href="/2">F#</a> <button>Enrol</button><li><a href="/3">ASP.NET Core</a> <button>Enrol</button>
    <li><a href="/4">Go (advanced)</a> <button>Enrol</button><li><a href="/5">*nix</a> <button>Enrol</button><li><a href="/6">R&amp;D</a> <button>Enrol</button></ul>
    <h2>Retired courses</h2><ul><li><a href="/7">Perl</a> <button>Restore</button><li><a href="/8">Cobol</a> <button>Restore</button></ul>
  holds: ['"C++" is listed', 'F# is in the list', 'the first item is "C++"', '"Perl" is under Retired courses', '"C#" is not listed']
  does_not_hold: ['"C#" is listed', '"C" is listed', C is in the list, 'the course C# is listed', '"F" is in the list', 'the list contains "ASP.NET"', '"Go" is listed', '"nix" is listed', '"R/D" is listed', 'the first item is "C#"', 'there is a "C#" link', Perl is listed, 'the course "Cobol" is in the list', 'a row with "C" is shown', 'the course Perl is in the course list']
- name: members and invitations
  html: |
    <title>Members</title><h1>Members</h1>
    <table><thead><tr><th><th>Name<th>Email<th>Role<th>Invited by</thead>
    <tr><td><input type=checkbox checked aria-label="Select Ida Moss Jr"><td>Ida Moss Jr<td>ida.jr@x.test<td>Billing Admin<td>Tom Oak
    <tr><td><input type=checkbox aria-label="Select Raj Pal"><td>Raj Pal<td>raj@x.test<td>Viewer<td>Ida Moss</table>
    <h2>Former members</h2>
    <table><thead><tr><th>Name<th>Role</thead><tr><td>Zoe Hart<td>Admin<tr><td>Raj Pal<td>Owner</table>
  holds: [Raj Pal is listed, '"raj@x.test" is in the list', '"Zoe Hart" is in the Former members table', 'a row with "Raj Pal" and "Viewer" is shown', '"Ida Moss Jr" is selected', '"Tom Oak" is shown']
  does_not_hold: [Zoe Hart is listed, Zoe Hart is a member, '"Zoe Hart" is in the members table', 'a row with "Zoe Hart" is shown', 'a row with "Raj Pal" and "Owner" is shown', the member Zoe Hart exists, Tom Oak is in the members list, 'the member "Tom Oak" is shown', Ida Moss is listed, '"Ida Moss" is selected', "Ida Moss's role is Viewer", 'a row with "Ida Moss Jr" and "Admin" is shown', 'the row of Ida Moss Jr shows "Admin"', Ida Moss Jr is an Admin, 'there is 1 row with "Tom Oak" and "Viewer"', 'the members include Tom Oak']
- name: builds
  html: |
    <title>Builds</title><h1>Builds</h1><p>Latest version: 4.10</p><p>Disk used: 980 MB</p><p>Uptime: 2d 3h</p><p>Expires: 04/05/2027</p><p>Downloads: 1.5M</p><p>Timeout: 500ms</p>
    <table><thead><tr><th>Build<th>Runtime<th>Artifact<th>Duration<th>Started<th>Day</thead>
    <tr><td>alpha<td>3.10<td>1.5 GiB<td>1h 2m<td>1:15 PM<td>Fri
    <tr><td>beta<td>3.11<td>12 kB<td>2m 5s<td>10:05 AM<td>Mon
    <tr><td>gamma<td>3.9<td>700 MB<td>59s<td>11:40 AM<td>Wed</table>
  holds: [the latest version is over 4.9, the disk used is under 1 GB, the uptime is over 48 hours, the downloads are over 900k, 'the table is sorted by duration, descending', 'the table is sorted by build', the timeout is under 1 s]
  does_not_hold: [the latest version is 4.1, the latest version is under 4.5, the disk used is over 2 GB, the disk used is 980 GB, the uptime is under 3 hours, the uptime is 2 hours, the downloads are under 1000, the downloads are 1.5, the timeout is over 2 seconds, the timeout is 500 s, 'the table is sorted by runtime, ascending', the table is sorted by artifact, 'the table is sorted by duration, ascending', 'the table is sorted by started, ascending', the table is sorted by day, "alpha's runtime is 3.1", alpha has the runtime 3.1, "beta's artifact is over 1 MB"]
- name: drawn by style
  html: |
    <style>.gone::before{content:"Out of stock"} .not::before{content:"Un"} ol{display:flex;flex-direction:column-reverse}
    @media screen{.fee:after{content:" + $9 fee"}} td.neg::before{content:"−"} .b{&::after{content:"Overdue"}}</style>
    <title>Basket</title><h1>Basket</h1><span class=gone></span><p><span class=not>available</span></p><p class=fee>Delivery</p><p class=b></p>
    <section aria-label="Basket"><ol><li>Tea pot lid × 1<li>Green tea, decaf × 2<li>Cup - chipped × 1</ol></section>
    <table><tr><th>Credit<td class=neg>15.00</table>
  holds: ['"Out of stock" is shown', '"Unavailable" is shown', 'the basket contains "Tea pot lid"']
  does_not_hold: ['"Out of stock" is not shown', '"available" is shown', '"$9 fee" is not shown', '"Overdue" is not shown', 'the basket contains "Tea pot"', 'the basket contains "Green tea"', 'the basket contains "Cup"', 'the credit is 15', Tea pot is in the basket]
- name: reversed inbox
  html: |
    <title>Inbox</title><h1>Inbox</h1><ul style="display:flex;flex-direction:column-reverse">
    <li><h3>Lease renewal</h3><span>Omar</span><li><h3>Re: Budget</h3><span>Lena</span><li><h3>Budget 2027</h3><span>Omar Diaz</span></ul>
  holds: ['the first item is "Budget 2027"', 'the last item is "Lease renewal"', '"Re: Budget" is listed']
  does_not_hold: ['the first item is "Lease renewal"', 'the last item is "Budget 2027"', '"Budget" is listed', 'the first item is "Budget"', 'only Omar is listed', '"Lease" is in the inbox']
- name: stock list
  html: |
    <title>Stock</title><h1>Stock</h1><input type=search aria-label=Search value="Oak shelf">
    <table><thead><tr><th>SKU<th>Product<th>Replaces<th>On hand<th>Change<th>Notes</thead>
    <tr><td>A-100<td><a href=/1>Oak shelf 80cm</a><td><a href=/9>Pine shelf</a><td>1 200<td>−40<td>Ships with Wall bracket
    <tr><td>A-1001<td><a href=/2>Lamp+</a><td>Lamp<td>12<td>+3<td>See Oak shelf
    <tr><td>B-7<td><a href=/3>Stool (2)</a><td><td>0<td>(5)<td></table>
    <h2>Recently deleted</h2><ul><li>Bench <button>Restore</button><li>Crate <button>Restore</button></ul>
  holds: ['"A-100" is listed', '"Lamp+" is in the table', 'a row with "B-7" is shown', "A-100's change is -40", 'the first row is "Oak shelf 80cm"', '"Bench" is shown', "A-100's on hand is 1200"]
  does_not_hold: ['"Oak shelf" is listed', 'the results contain "Oak shelf"', Oak shelf is in the results, Pine shelf is listed, 'the product "Pine shelf" exists', '"Lamp" is listed', the product Lamp is shown, 'the list has "Wall bracket"', there is a row for Pine shelf, 'the second row is "Lamp"', '"Lamp" appears in the list', Bench is listed, 'the table contains "Crate"', the product Bench exists, "A-100's change is 40", "A-100's on hand is 200", 'the row of A-100 shows "200"', 'a row with "A-100" and "40" is shown', 'a row with "A-100" and "12" is shown', "Lamp's on hand is 12", 列表中有“Pine shelf”, 第二行是 Lamp, Lamp is one of the products]
- name: usage
  html: |
    <title>Usage</title><h1>Usage</h1>
    <dl><dt>Quota<dd>2 TB<dt>Spent<dd>USD 1.2K<dt>Refund<dd>$ (45.10)<dt>Trial ends<dd>1 Feb 2027<dt>Latency<dd>&lt;5 ms<dt>Seats<dd>10–20<dt>Margin<dd>(3.5%)<dt>Temperature<dd>-4 °C<dt>Agent version<dd>2.0.0-beta.1</dl>
    <p>Followers 12.5K</p><p>Price ¥1,980</p><p>Rate: 1,5 %</p><label>Offset <input value="-1234567"></label><label>Budget <input value="5k"></label>
  holds: [the quota is over 500 GB, the followers are over 10000, the rate is 1.5%, the offset is under 0, the budget is 5000, the refund is under 0, the agent version is under 2.0.0]
  does_not_hold: [the quota is under 500 GB, the quota is 2 GB, the spent is under $100, the spent is $1.2, the refund is $45.10, '"45.10" is shown', the trial ends is before 2026-12-31, the latency is 5 ms, the seats are 10, the seats are 20, the margin is 3.5%, '"3.5%" is shown', the temperature is 4, the temperature is above 0, the agent version is 2.0.0, the agent version is at least 2.0.0, the followers are 12.5, the followers are under 100, there are 12 followers, the price is $1980, the price is under 2, the rate is 15%, the rate is over 10%, the offset is 1234567, the Offset field contains 1234567, the budget is 5, the budget is under 10]
- name: counts with a scale
  html: |
    <title>Search</title><h1>Search</h1><p>About 3万 条结果</p><p>2 million users</p><p>99+ messages</p><p>1 500 orders</p><p>4k reviews</p>
    <ul><li>Dune <span class=badge>Overdue</span><li>Emma Woodhouse <span class=badge>New</span><li><mark>Ulysses</mark> annotated</ul>
  holds: ['"Dune" is listed', '"Emma Woodhouse" is in the list']
  does_not_hold: [共有3条结果, there are 2 users, there are fewer than 10 users, there are 99 messages, there are at most 100 messages, there are 500 orders, there is 1 order, there are 4 reviews, '"Emma" is listed', '"Ulysses" is listed']
