"""A small app for kept sessions, which reports what is done in it."""

SECRET = "tangerine-5521"
_SHOP = """<h1>Shop</h1><a href=/help>Help</a><p id=news role=status></p>
<label>Size <select><option>Small<option>Large</select></label><label>Note <input id=note></label>
<table>ROWS</table>
<dialog aria-labelledby=question><h2 id=question></h2><button id=yes>Yes</button></dialog>"""
_ROW = """<tr><td>NAME<td><button onclick="edit('NAME')">Edit</button>
<td><button onclick="ask(this, 'NAME')">Delete</button>"""
_SIGN_IN = """<form onsubmit="event.preventDefault(); enter()"><div id=problem></div>
<label>Password <input id=word type=password></label><button>Enter</button></form>"""
_SCRIPT = """<script>
const edit = (name) => { fetch(`/edit?name=${name}&note=${note.value}`); news.innerText = "Editing " + name }
const ask = (button, name) => {
  question.textContent = `Delete ${name}?`
  yes.onclick = () => { fetch("/delete"); button.closest("tr").remove(); yes.parentNode.close() }
  yes.parentNode.showModal()
}
const enter = async () => {
  const shop = await (await fetch("/enter", {method: "POST", body: word.value})).text()
  shop ? (document.body.innerHTML = shop) : (problem.innerHTML = "<p role=alert>Wrong password</p>")
}
</script>"""


def serve_shop(pages, *, signed_in=True):
    rows = "".join(_ROW.replace("NAME", name) for name in ("Blue Mug", "Red Mug", "Green Mug"))
    shop = _SHOP.replace("ROWS", rows)
    pages.add(lambda request: shop if request.body == SECRET.encode() else "", "/enter")
    return pages.add(f"<title>Shop</title>{shop if signed_in else _SIGN_IN}{_SCRIPT}")


def ref_of(lines, words):
    return next(line.split()[0] for line in lines if words in line and line.startswith("e"))
