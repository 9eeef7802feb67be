"""A page for flows on the web. It keeps what is done in `done`, and `broken` names what does nothing."""

PAGE = """<!doctype html><meta charset="utf-8"><title>Desk</title>
<style>body { margin: 20px } label, li, p { display: block; margin: 8px 0 } [hidden] { display: none }</style>
<h1>Desk</h1>
<div id="by-password"><input id="password" type="password" placeholder="请输入密码">
  <button onclick="swap()">验证码登录</button></div>
<div id="by-code" hidden><label for="phone">手机号</label><input id="phone">
  <input id="code" placeholder="请输入验证码"><button onclick="sendCode()"><b>获取验证码</b></button></div>
<p id="told" role="status"></p>
<label><input type="checkbox" onclick="return works('tick')"> Urgent</label>
<select name="size" aria-label="Size"><option>Small<option>Large</select>
<ul><li><span>Order ${alert(1)} (a.*)</span> <button onclick="ship('first', this)">Ship</button>
    <li><span>Order B</span> <button onclick="ship('second', this)">Ship</button></ul>
<div style="height: 1800px"></div>
<button onclick="archive(this)">Archive</button>
<div style="height: 100px"></div>
<script>
const get = (id) => document.getElementById(id), done = [];
const works = (what) => what !== BROKEN;
function swap() {
  if (works("swap")) { get("by-password").hidden = true; get("by-code").hidden = false }
}
function tell(what, text) { done.push(what); get("told").textContent = text }
function archive(button) {
  if (works("archive")) button.insertAdjacentHTML("afterend", "<p>Desk archived</p>")
}
function sendCode() { if (works("send")) tell(get("phone").value, "验证码已发送至 " + get("phone").value) }
function ship(which, button) {
  if (works("ship")) tell(which, "Shipped: " + button.previousElementSibling.textContent)
}
</script>"""


class Site:
    def __init__(self, pages):
        self.broken = ""
        self.url = pages.add(lambda request: PAGE.replace("BROKEN", repr(self.broken)))
