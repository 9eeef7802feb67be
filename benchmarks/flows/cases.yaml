# Model-written. A page tells the server what it has done with did(), which must come to `did`.
# `ok` is false on the broken twin. say() writes to the page's status line, and $() finds by id.
button:
  page: <button onclick="ok && (did('saved'), say('Draft saved'))">Save</button>
  steps: [click "Save"]
  criterion: '"Draft saved" is shown'
  did: [saved]
no criterion:
  page: <button onclick="ok && (did('sent'), say('Invitation sent'))">Invite</button>
  steps: [click "Invite"]
  did: [sent]
error instead:
  page: >-
    <button onclick="ok ? (did('made'), say('Copy made')) : say('Copy made no sense to the server')">Copy</button>
  steps: [click "Copy"]
  criterion: '"Copy made" is shown'
  did: [made]
chinese:
  page: <button onclick="ok && (did('签到'), say('签到成功'))">签到</button>
  steps: [点击“签到”]
  criterion: 页面显示“签到成功”
  did: [签到]
pattern signs:
  page: >-
    <button onclick="ok && did('plan'); say(ok ? 'Plan (a.*) costs ${x}' : 'Plan abc costs 1')">Plan [1] ${y}</button>
  steps: [click the first button]
  criterion: '"Plan (a.*) costs" is shown'
  did: [plan]
indented markup:
  page: "<button onclick=\"ok && (did('in'), say('\\n    Checked in\\n  '))\">\n\t\tCheck\n   in\n  </button>"
  steps: [click "Check in"]
  criterion: '"Checked in" is shown'
  did: [in]
text in pieces:
  page: >-
    <button onclick="ok && did('3'); $('n').innerHTML = `Your basket holds <b>${ok ? 3 : 0}</b> items`">Add</button><p id=n></p>
  steps: [click "Add"]
  criterion: '"Your basket holds 3 items" is shown'
  did: ["3"]
counter:
  page: <p>Likes <span id=n>4</span></p><button onclick="ok && (did('like'), $('n').textContent = 5)">Like</button>
  steps: [click "Like"]
  criterion: '"Likes 5" is shown'
  did: [like]
slow answer:
  page: <button onclick="say('Working…'); ok && setTimeout(() => (did('built'), say('Report built')), 900)">Build</button>
  steps: [click "Build"]
  criterion: '"Report built" is shown'
  did: [built]
labelled icon:
  page: >-
    <button aria-label="Star" onclick="ok && (did('star'), say('Starred'))"><svg width=16 height=16><circle cx=8 cy=8 r=7 /></svg></button>
  steps: [click "Star"]
  criterion: '"Starred" is shown'
  did: [star]
picture button:
  page: >-
    <div><b>Photo</b> <button onclick="ok && (did('turn'), say('Turned'))"><img alt=Rotate width=16 height=16></button></div>
  steps: [click "Rotate"]
  criterion: '"Turned" is shown'
  did: [turn]
heading like the button:
  page: <h2>Publish</h2><button onclick="ok && (did('out'), say('It is live'))">Publish</button>
  steps: [click the "Publish" button]
  criterion: '"It is live" is shown'
  did: [out]
hidden namesake:
  page: >-
    <div style="visibility:hidden"><button>Send</button></div><button onclick="ok && (did('sent'), say('Sent to Ada'))">Send</button>
  steps: [click "Send"]
  criterion: '"Sent to Ada" is shown'
  did: [sent]
row button:
  page: >-
    <table><tr><th>Order<th>Status<th><tr><td>Lamp<td>Open<td><button onclick="ship(this)">Ship</button>
    <tr><td>Desk<td>Open<td><button onclick="ship(this)">Ship</button></table>
    <script>function ship(b) { if (ok) { did(b.closest('tr').cells[0].textContent); say('One order shipped') } }</script>
  steps: [click "Ship" in "Desk"]
  criterion: '"One order shipped" is shown'
  did: [Desk]
status that another row has:
  page: >-
    <table><tr><th>Order<th>Status<th><tr><td>Lamp<td>Shipped<td><tr><td>Desk<td id=s>Open<td>
    <button onclick="ok && (did('Desk'), $('s').textContent = 'Shipped')">Ship</button></table>
  steps: [click "Ship"]
  criterion: the row of "Desk" shows "Shipped"
  did: [Desk]
wrong row changed:
  page: >-
    <table><tr><th>Order<th>Status<th><tr><td>Lamp<td>Open<td><tr><td>Desk<td>Open<td><button onclick="pay()">Pack</button></table>
    <script>function pay() { const c = document.querySelector('table').rows[ok ? 2 : 1].cells; did(c[0].textContent); c[1].textContent = 'Packed' }</script>
  steps: [click "Pack"]
  criterion: the row of "Desk" shows "Packed"
  did: [Desk]
removed row:
  page: >-
    <ul><li><span>Milk</span> <button onclick="drop(this)">Remove</button><li><span>Bread</span> <button onclick="drop(this)">Remove</button></ul>
    <script>function drop(b) { if (ok) { did(b.parentNode.firstChild.textContent); b.parentNode.remove() } }</script>
  steps: [click "Remove" in "Bread"]
  criterion: '"Bread" is not shown'
  did: [Bread]
count of rows:
  page: >-
    <ul id=l><li>Line A<li>Line B</ul><button onclick="ok && (did('line'), $('l').insertAdjacentHTML('beforeend', '<li>Line C'))">Add line</button>
  steps: [click "Add line"]
  criterion: the list has 3 items
  did: [line]
title:
  page: <button onclick="ok && (did('read'), document.title = 'All read', say('Done'))">Mark read</button>
  steps: [click "Mark read"]
  criterion: the title is "All read"
  did: [read]
two parts:
  page: >-
    <button onclick="say('Booked'); ok && (did('seat'), $('s').textContent = 'Seat 4F')">Book</button><p id=s></p>
  steps: [click "Book"]
  criterion: '"Booked" is shown and "Seat 4F" is shown'
  did: [seat]
expect on the way:
  page: >-
    <button onclick="ok && (did('tested'), say('Connection works'))">Test</button> <button onclick="did('kept'); say('Settings kept')">Keep</button>
  steps: [click "Test", expect "Connection works" is shown, click "Keep"]
  criterion: '"Settings kept" is shown'
  did: [tested, kept]
witness was invisible:
  page: >-
    <button onclick="ok && (did('saved'), $('t').style.visibility = 'visible')">Save</button><p id=t style="visibility:hidden">Changes saved</p>
  steps: [click "Save"]
  criterion: '"Changes saved" is shown'
  did: [saved]
witness was transparent:
  page: >-
    <style>#t { opacity: 0 } #t.on { opacity: 1 }</style><button onclick="ok && (did('copy'), $('t').className = 'on')">Copy link</button><p id=t>Link copied</p>
  steps: [click "Copy link"]
  criterion: '"Link copied" is shown'
  did: [copy]
witness was folded:
  page: >-
    <button onclick="ok && (did('open'), $('t').style.height = 'auto')">Returns</button><div id=t style="height:0;overflow:hidden"><p>Within thirty days</p></div>
  steps: [click "Returns"]
  criterion: '"Within thirty days" is shown'
  did: [open]
witness was not displayed:
  page: <button onclick="ok && (did('joined'), $('t').hidden = false)">Join</button><p id=t hidden>Welcome aboard</p>
  steps: [click "Join"]
  criterion: '"Welcome aboard" is shown'
  did: [joined]
drawer from the side:
  page: >-
    <button onclick="ok && (did('cart'), $('t').style.transform = 'none')">Cart</button>
    <aside id=t style="position:fixed;right:0;top:0;width:200px;transform:translateX(100%)"><p>Nothing in it yet</p></aside>
  steps: [click "Cart"]
  criterion: '"Nothing in it yet" is shown'
  did: [cart]
page named like its link:
  page: >-
    <main id=m><a href="#b" onclick="ok && (did('billing'), $('m').innerHTML = '<h2>Billing</h2><p>Next invoice in May</p>')">Billing</a></main>
  steps: [click "Billing"]
  criterion: '"Billing" is shown'
  did: [billing]
dialog:
  page: >-
    <button onclick="$('d').showModal()">Leave team</button><dialog id=d><p>Leave the team?</p>
    <button onclick="$('d').close(); ok && (did('left'), say('You have left'))">Leave</button></dialog>
  steps: [click "Leave team", click "Leave"]
  criterion: '"You have left" is shown'
  did: [left]
dialog closes:
  page: >-
    <p>Today's news</p><dialog id=d><p>We use cookies</p><button onclick="ok && (did('seen'), $('d').close())">Got it</button></dialog><script>$('d').showModal()</script>
  steps: [click "Got it"]
  did: [seen]
native confirm:
  page: <button onclick="confirm('Reset the filters?') && ok && (did('reset'), say('Filters reset'))">Reset</button>
  steps: [click "Reset", accept the dialog]
  criterion: '"Filters reset" is shown'
  did: [reset]
becomes disabled:
  page: <button onclick="ok && (did('vote'), this.disabled = true)">Vote</button>
  steps: [click "Vote"]
  criterion: '"Vote" is disabled'
  did: [vote]
tab:
  page: >-
    <div role=tablist><button role=tab id=a aria-selected=true>Week</button>
    <button role=tab aria-selected=false onclick="ok && (did('month'), this.ariaSelected = true, $('a').ariaSelected = false)">Month</button></div>
  steps: [click "Month"]
  criterion: the "Month" tab is selected
  did: [month]
checkbox:
  page: <label><input type=checkbox onclick="ok && did('on'); return ok"> Urgent</label>
  steps: [tick "Urgent"]
  criterion: '"Urgent" is checked'
  did: ["on"]
switch:
  page: >-
    <button role=switch aria-checked=true onclick="ok && (did('off'), this.ariaChecked = false)">Sounds</button>
  steps: [untick "Sounds"]
  did: ["off"]
radio:
  page: >-
    <input type=radio name=r id=p checked><label for=p>Post</label> <input type=radio name=r id=c><label for=c>Courier</label>
    <button onclick="const by = ok && $('c').checked ? 'courier' : 'post'; did(by); say('Going by ' + by)">Order</button>
  steps: [tick "Courier", click "Order"]
  criterion: '"Going by courier" is shown'
  did: [courier]
dropdown:
  page: >-
    <p>Large</p><label>Size <select onchange="ok && (did(this.value), say('Size is now ' + this.value))"><option>Small<option>Large</select></label>
  steps: [select "Large" from "Size"]
  criterion: '"Size is now Large" is shown'
  did: [Large]
dropdown as witness:
  page: >-
    <select aria-label=Unit onchange="ok ? did(this.value) : this.selectedIndex = 0"><option>Miles<option>Metres</select>
  steps: [select "Metres" from "Unit"]
  did: [Metres]
second dropdown:
  page: >-
    <select aria-label=From onchange="did('from')"><option>Oslo<option>Rome</select>
    <select aria-label=To onchange="ok && (did(this.value), say('Bound for ' + this.value))"><option>Bern<option>Riga</select>
  steps: [select "Riga" from "To"]
  criterion: '"Bound for Riga" is shown'
  did: [Riga]
form with an input:
  page: >-
    <label for=n>Name</label> <input id=n> <button onclick="ok && (did($('n').value), say('Hello, ' + $('n').value))">Greet</button>
  steps: ['type {name} into "Name"', click "Greet"]
  inputs: {name: Ines}
  criterion: '"Hello" is shown'
  did: [Ines]
comment sent by enter:
  page: >-
    <form onsubmit="if (ok) { did(c.value); $('l').append(Object.assign(document.createElement('li'), {textContent: c.value})); c.value = '' } return false">
    <input name=c placeholder=Comment></form><ul id=l></ul>
  steps: [type "Fine" into "Comment", press Enter]
  criterion: '"Fine" is shown'
  did: [Fine]
over a long value:
  page: >-
    <input aria-label=Title id=t size=14 value="Quarterly finance board"> <button onclick="ok && (did($('t').value), say('Renamed'))">Rename</button>
  steps: [type "Plan" into "Title", click "Rename"]
  criterion: '"Renamed" is shown'
  did: [Plan]
fields alike:
  page: >-
    <input class=f placeholder=City><input class=f placeholder=Zip>
    <button onclick="ok && (did([...document.querySelectorAll('.f')].map((f) => f.value).join('/')), say('Address kept'))">Keep</button>
  steps: [type "90" into "Zip", click "Keep"]
  criterion: '"Address kept" is shown'
  did: [/90]
emoji:
  page: <input id=s aria-label=Mood> <button onclick="ok && (did($('s').value), say('Mood set'))">Set</button>
  steps: [type "a🎉" into "Mood", click "Set"]
  criterion: '"Mood set" is shown'
  did: [a🎉]
date:
  page: <input type=date id=d aria-label=Due onchange="ok && (did(this.value), say('Due on ' + this.value))">
  steps: [type "2031-03-09" into "Due"]
  criterion: '"Due on 2031-03-09" is shown'
  did: ["2031-03-09"]
double click:
  page: <button ondblclick="ok && (did('open'), say('Folder opened'))">Reports</button>
  steps: [double-click "Reports"]
  criterion: '"Folder opened" is shown'
  did: [open]
below a small window:
  page: <div style="height:560px"></div><button onclick="ok && (did('on'), this.textContent = 'Following')">Follow</button>
  steps: [click "Follow"]
  criterion: '"Following" is shown'
  did: ["on"]
far down:
  page: <div style="height:2500px"></div><button onclick="ok && (did('in'), this.textContent = 'Archived')">Archive</button>
  steps: [click "Archive"]
  criterion: '"Archived" is shown'
  did: [in]
inner pane:
  page: >-
    <div style="height:150px;overflow:auto"><div style="height:900px">Terms</div><button onclick="ok && (did('yes'), say('Terms taken'))">Take</button></div>
  steps: [click "Take"]
  criterion: '"Terms taken" is shown'
  did: ["yes"]
frame:
  page: >-
    <iframe srcdoc="<button onclick=&quot;parent.works() && (parent.did('tip'), this.textContent = 'Thank you')&quot;>Tip</button>"></iframe>
    <script>function works() { return ok }</script>
  steps: [click "Tip"]
  criterion: '"Thank you" is shown'
  did: [tip]
shadow root:
  page: >-
    <div id=h></div><script>const r = $('h').attachShadow({mode: 'open'}); r.innerHTML = '<button>Ring</button>';
    r.firstChild.onclick = () => ok && (did('rung'), say('Bell rung'))</script>
  steps: [click "Ring"]
  criterion: '"Bell rung" is shown'
  did: [rung]
kept over a reload:
  page: >-
    <button onclick="say('Pinned'); ok && (did('pin'), sessionStorage[location.pathname] = 1)">Pin</button>
    <script>if (sessionStorage[location.pathname]) document.write('<p>On your board</p>')</script>
  steps: [click "Pin", reload]
  criterion: '"On your board" is shown'
  did: [pin]
file address:
  from_file: true
  page: <button onclick="ok && (did('sum'), say('Summed up'))">Sum</button>
  steps: [click "Sum"]
  criterion: '"Summed up" is shown'
  did: [sum]
# The cases from here on were written after the emitter had been fitted to those above.
sign-in form:
  page: >-
    <form onsubmit="if (ok) { did(u.value + '/' + p.value); this.outerHTML = '<h2>Dashboard</h2>' } return false">
    <div class=row><label for=u>User</label><input class=box id=u></div><div class=row><label for=p>Password</label><input class=box id=p type=password></div>
    <button>Sign in</button></form>
  steps: ['type {user} into "User"', 'type {password} into "Password"', click "Sign in"]
  inputs: {user: omar, password: k9-Tulip}
  criterion: '"Dashboard" is shown'
  did: [omar/k9-Tulip]
section and then a command:
  page: >-
    <nav><a href="#a">Profile</a> <a href="#b" onclick="$('m').hidden = false">Alerts</a></nav>
    <main id=m hidden><h2>Alerts</h2><button onclick="ok && (did('mute'), say('All muted'))">Mute</button></main>
  steps: [click "Alerts", click "Mute"]
  criterion: '"All muted" is shown'
  did: [mute]
menu of a card:
  page: >-
    <article><h3>Oak</h3><button aria-label=More onclick="menu('Oak')">…</button></article><article><h3>Elm</h3><button aria-label=More onclick="menu('Elm')">…</button></article>
    <div role=menu id=m hidden><div role=menuitem onclick="$('m').hidden = true; ok && (did(tree), say(tree + ' watered'))">Water</div></div>
    <script>let tree; function menu(name) { tree = name; $('m').hidden = false }</script>
  steps: [click "More" in "Elm", click "Water"]
  criterion: '"Elm watered" is shown'
  did: [Elm]
filter as one types:
  page: >-
    <input type=search placeholder=Filter oninput="if (ok && this.value == 'pe') { did('pe'); $('a').remove() }"><ul><li id=a>Apple<li>Pear</ul>
  steps: [type "pe" into "Filter"]
  criterion: '"Apple" is not shown'
  did: [pe]
over a text area:
  page: >-
    <label>Notes <textarea id=t rows=3>One&#10;Two&#10;Three</textarea></label> <button onclick="ok && (did($('t').value), say('Noted'))">Store</button>
  steps: [type "Four" into "Notes", click "Store"]
  criterion: '"Noted" is shown'
  did: [Four]
rich text:
  page: >-
    <div contenteditable role=textbox aria-label=Message id=t style="border:1px solid;min-height:40px"></div><button onclick="ok && (did($('t').textContent), say('Posted'))">Post</button>
  steps: [type "Hi all" into "Message", click "Post"]
  criterion: '"Posted" is shown'
  did: [Hi all]
disclosure:
  page: <details ontoggle="did('open')"><summary onclick="return ok">Shipping</summary><p>Two working days</p></details>
  steps: [click "Shipping"]
  criterion: '"Two working days" is shown'
  did: [open]
drawn checkbox:
  page: >-
    <label><input type=checkbox id=c style="position:absolute;opacity:0;width:1px;height:1px"><span style="display:inline-block;width:14px;height:14px;border:1px solid"></span> Gift wrap</label>
    <button onclick="const how = ok && $('c').checked ? 'wrapped' : 'plain'; did(how); say('It comes ' + how)">Update</button>
  steps: [tick "Gift wrap", click "Update"]
  criterion: '"It comes wrapped" is shown'
  did: [wrapped]
button shown on hover:
  page: >-
    <style>li button { visibility: hidden } li:hover button { visibility: visible }</style>
    <ul><li><span>Memo</span> <button onclick="ok && (did('flag'), say('Flagged'))">Flag</button></ul>
  steps: [click "Flag" in "Memo"]
  criterion: '"Flagged" is shown'
  did: [flag]
enabled late:
  page: >-
    <button onclick="say('Scanning'); setTimeout(() => $('b').disabled = false, 4000)">Scan</button>
    <button id=b disabled onclick="ok && (did('import'), say('Imported'))">Import</button>
  steps: [click "Scan", click "Import"]
  criterion: '"Imported" is shown'
  did: [import]
brief message:
  page: <button onclick="ok && (did('sync'), say('In sync'), setTimeout(() => say(''), 3000))">Sync</button>
  steps: [click "Sync"]
  criterion: '"In sync" is shown'
  did: [sync]
message at the top:
  page: <div style="height:700px"></div><button onclick="ok && (did('filed'), say('Claim filed'))">File</button>
  steps: [click "File"]
  criterion: '"Claim filed" is shown'
  did: [filed]
bar fixed to the bottom:
  page: >-
    <div style="height:1500px">Draft</div><div style="position:fixed;bottom:0;left:0;right:0;background:#eee;padding:12px"><button onclick="ok && (did('apply'), say('Applied'))">Apply</button></div>
  steps: [click "Apply"]
  criterion: '"Applied" is shown'
  did: [apply]
only in a wide window:
  page: >-
    <style>@media (max-width: 1100px) { aside { display: none } }</style><aside><button onclick="ok && (did('export'), say('Exported'))">Export</button></aside>
  steps: [click "Export"]
  criterion: '"Exported" is shown'
  did: [export]
new tab:
  page: >-
    <a href="?terms" target=_blank>Read the terms</a><script>if (location.search && ok) { did('read'); say('Clause one') }</script>
  steps: [click "Read the terms"]
  criterion: '"Clause one" is shown'
  did: [read]
native alert:
  page: <button onclick="alert('Just a moment'); ok && (did('print'), say('Printed'))">Print</button>
  steps: [click "Print"]
  criterion: '"Printed" is shown'
  did: [print]
