# Each case is recorded on the app as it is (or with `before`), and replayed with `page`, `sql` or `lose_writes`.
harmless:
  button renamed: {task: django.add-group, page: 'rename("[name=_save]", "Apply")'}
  button renamed, with no name attribute:
    {task: django.add-group, page: 'rename("[name=_save]", "Save group"); each("[name=_save]", n => n.removeAttribute("name"))'}
  sign-in button renamed: {task: django.sign-in, page: 'rename("#login-form [type=submit]", "Sign in")'}
  field relabelled: {task: django.sign-in, page: 'rename("[for=id_username]", "Account:")'}
  two fields relabelled:
    {task: django.add-product, page: 'rename("[for=id_sku]", "Article no.:"); rename("[for=id_price]", "Unit price:")'}
  checkbox relabelled: {task: django.add-product, page: 'rename("[for=id_on_sale]", "Discounted")'}
  navigation link renamed: {task: django.add-group, page: 'rename("th a", "Teams", "Groups")'}
  add link renamed: {task: django.add-product, page: 'rename(".object-tools .addlink", "New product")'}
  delete link renamed: {task: django.zh-remove-group, page: 'rename(".deletelink", "移除")'}
  confirmation renamed: {task: django.bulk-delete, page: 'rename("#content form:not([id]) [type=submit]", "Confirm")'}
  placeholder reworded: {task: todomvc.add, page: 'set("#new-todo", "placeholder", "Add a task")'}
  filter renamed: {task: todomvc.tick-and-filter, page: 'rename("#filters a", "Done", "Completed")'}
  submit renamed: {task: roundup.comment, page: 'rename("[name=submit_button]", "Send")'}
  buttons moved to the top: {task: django.add-product, page: 'move(".submit-row", "#product_form")'}
  fields reordered: {task: django.add-product, page: 'move(".field-price", "fieldset.module")'}
  rows reversed: {task: django.bulk-delete, page: 'move("#result_list tbody tr", "#result_list tbody")'}
  footer moved above the list: {task: todomvc.untick-and-clear, page: 'move("#footer", "#todoapp")'}
  link moved into a menu:
    task: django.add-product
    page: 'add("#changelist-filter ~ *, .change-list #content", "afterbegin", "<details id=more><summary>More</summary></details>"); each(".change-list .object-tools .addlink", n => more.append(n))'
  record moved to another page:
    task: django.reprice
    sql: update shop_product set id = id + 5000 where name = 'Walnut Mug'; delete from shop_product where name < 'M'
  other records added:
    task: django.deactivate
    sql: insert into auth_user select 900, password, last_login, 0, 'tom.barkers', last_name, email, 0, 1, date_joined, first_name from auth_user where username = 'tom.barker'
  link restyled as a button: {task: django.add-group, page: 'set(".object-tools .addlink", "role", "button")'}
  new theme: {task: django.ship-order, page: 'style("* {font: 19px serif !important; letter-spacing: 1px} a, input {padding: 9px !important}")'}
  ids and classes changed:
    {task: django.sign-in, page: 'each("#login-form input", n => { const l = n.labels?.[0]; n.id += "_x7"; n.className = "c1"; if (l) l.htmlFor = n.id })'}
  a new banner: {task: django.reprice, page: 'add("body", "afterbegin", "<div style=height:160px>Maintenance on Sunday. <a href=#>Details</a></div>")'}
  a new cookie dialog:
    {task: django.add-group, page: 'popup("<p>We use cookies.</p><button>Accept all</button><button>Reject all</button>")'}
  a new survey on the way:
    {task: django.ship-order, page: 'if (all("#order_form")[0]) popup("<h2>Tell us what you think</h2><button>Take the survey</button><button>Not now</button>")'}
  a popup went: {task: todomvc.add, before: 'popup("<h2>What is new</h2><button>Close</button>")'}
  a new optional field:
    {task: roundup.new-issue, page: 'add("form[name=itemSynopsis]", "afterbegin", "<label>Reference <input></label>")'}
regressions:
  save does nothing: {task: django.add-group, page: 'deaden("[name=_save]")'}
  save is gone, its neighbours are not: {task: django.add-group, page: 'remove("[name=_save]")'}
  save is gone under a goal: {task: django.reprice, page: 'remove("[name=_save]")'}
  save is disabled: {task: django.ship-order, page: 'set("[name=_save]", "disabled", "")'}
  save is invisible: {task: django.deactivate, page: 'style("[name=_save] {display: none !important}")'}
  save became cancel: {task: django.add-group, page: 'rename("[name=_save]", "Cancel"); set("[name=_save]", "formaction", "../")'}
  a new group is not stored: {task: django.add-group, lose_writes: true}
  an edit is not stored: {task: django.reprice, lose_writes: true}
  a comment is not stored: {task: roundup.comment, lose_writes: true}
  a new issue is not stored: {task: roundup.new-issue, lose_writes: true}
  sign-in is refused: {task: django.sign-in, sql: "update auth_user set password = 'x'"}
  the server fails: {task: django.add-product, page: 'each("#product_form [name=csrfmiddlewaretoken]", n => n.value = "")'}
  a value is lost on the way: {task: django.add-product, page: 'set("#id_sku", "name", "other")'}
  a field is gone: {task: django.add-product, page: 'remove(".field-on_sale")'}
  a field is read-only: {task: django.reprice, page: 'set("#id_price", "readonly", "")'}
  a field cuts its text: {task: django.add-group, page: 'set("#id_name", "maxlength", "4")'}
  an option is gone: {task: django.ship-order, page: 'remove("#id_status option", "Shipped")'}
  a link leads to the wrong page: {task: django.add-group, page: 'set("th a", "href", "/admin/shop/supplier/", "Groups")'}
  a look-alike user replaces the real one:
    {task: django.deactivate, sql: "update auth_user set username = 'tom.barkers' where username = 'tom.barker'"}
  a look-alike product replaces the real one:
    {task: django.reprice, sql: "update shop_product set name = 'Walnut Mug XL' where name = 'Walnut Mug'"}
  a look-alike group would be deleted:
    {task: django.zh-remove-group, sql: "update auth_group set name = 'Support Leads' where name = 'Support'"}
  one of two rows is gone: {task: django.bulk-delete, sql: "delete from shop_order where number = 'SO-1045'"}
  the confirmation does nothing: {task: django.bulk-delete, page: 'deaden("#content form:not([id]) [type=submit]")'}
  an error dialog covers the page:
    {task: django.add-group, page: 'popup("<h2>Something went wrong</h2><p>Failed to load your settings.</p><button>Close</button>")'}
  Enter does nothing: {task: todomvc.add, page: 'addEventListener("keydown", e => e.key === "Enter" && e.preventDefault(), true)'}
  a filter is dead: {task: todomvc.tick-and-filter, page: 'deaden("#filters a")'}
  a filter leads to the wrong list: {task: todomvc.tick-and-filter, page: 'set("#filters a", "href", "#/active", "Completed")'}
  a checkbox is dead: {task: todomvc.untick-and-clear, page: 'addEventListener("click", e => e.target.matches(".toggle") && (e.preventDefault(), e.stopPropagation()), true)'}
