# For each of Trac's tasks, the calls of an agent that makes no mistake and foresees nothing: it names only
# controls that it has been shown. A `target` is a pattern for a line of Playwright's snapshot.
new-ticket:
  surefoot:
    - [do, click "New Ticket"]
    - [do, type "Cart empties after login" into "Summary", select "critical" from "Priority", select "Checkout" from "Component", click "Create ticket"]
  playwright:
    - [click, {target: link "New Ticket"}]
    - - fill_form
      - fields:
          - {name: Summary, type: textbox, target: 'textbox "Summary', value: Cart empties after login}
          - {name: Priority, type: combobox, target: 'combobox "Priority', value: critical}
          - {name: Component, type: combobox, target: 'combobox "Component', value: Checkout}
    - [click, {target: button "Create ticket"}]
comment:
  surefoot:
    - [do, click "View Tickets"]
    - [do, 'click "{{1}} Active Tickets"']
    - [do, click "Invoice email is sent twice"]
    - [do, type "Seen again on Monday" into "You may use WikiFormatting here.", click "Submit changes"]
  playwright:
    - [click, {target: link "View Tickets"}]
    - [click, {target: 'link(?=[^\n]*\n[^\n]*/url: /report/1\n)'}]
    - [click, {target: link "Invoice email is sent twice"}]
    - [type, {target: 'textbox "You may use', text: Seen again on Monday}]
    - [click, {target: button "Submit changes"}]
resolve:
  surefoot:
    - [do, click "Modify Ticket"]
    - [do, tick "resolve", select "duplicate" from "as", click "Submit changes"]
  playwright:
    - [click, {target: link "Modify Ticket"}]
    - - fill_form
      - fields:
          - {name: resolve, type: radio, target: radio "resolve", value: "true"}
          - {name: as, type: combobox, target: 'combobox(?= \[disabled)', value: duplicate}
    - [click, {target: button "Submit changes"}]
add-component:
  surefoot:
    - [do, click "Admin"]
    - [do, click "Components"]
    - [do, type "Mobile App" into "Name", type "priya" into "Owner", click "Add"]
  playwright:
    - [click, {target: link "Admin"}]
    - [click, {target: link "Components"}]
    - - fill_form
      - fields:
          - {name: Name, type: textbox, target: 'textbox "Name', value: Mobile App}
          - {name: Owner, type: textbox, target: 'textbox "Owner', value: priya}
    - [click, {target: button "Add"}]
remove-component:
  surefoot:
    - [do, tick "Legacy API", click "Remove selected items"]
  playwright:
    - [click, {target: 'checkbox(?=[^\n]*\n[^\n]*\n[^\n]*link "Legacy API")'}]
    - [click, {target: button "Remove selected items"}]
hand-over:
  surefoot:
    - [do, click "Typo on the shipping page"]
    - [do, click "Modify Ticket"]
    - [do, tick "reassign", type "priya" into "to", click "Submit changes"]
  playwright:
    - [click, {target: link "Typo on the shipping page"}]
    - [click, {target: link "Modify Ticket"}]
    - - fill_form
      - fields:
          - {name: reassign, type: radio, target: radio "reassign", value: "true"}
          - {name: to, type: textbox, target: 'textbox(?= \[disabled)', value: priya}
    - [click, {target: button "Submit changes"}]
postpone:
  surefoot:
    - [do, click "Invoice PDF has no logo"]
    - [do, click "Modify Ticket"]
    - [do, select "Summer release" from "Milestone", click "Submit changes"]
  playwright:
    - [click, {target: link "Invoice PDF has no logo"}]
    - [click, {target: link "Modify Ticket"}]
    - [select_option, {target: 'combobox "Milestone', values: [Summer release]}]
    - [click, {target: button "Submit changes"}]
reopen:
  surefoot:
    - [do, click "Modify Ticket"]
    - [do, tick "reopen", click "Submit changes"]
  playwright:
    - [click, {target: link "Modify Ticket"}]
    - [click, {target: radio "reopen"}]
    - [click, {target: button "Submit changes"}]
my-email:
  surefoot:
    - [do, click "Preferences"]
    - [do, type "ops@example.org" into "Email address", click "Save changes"]
  playwright:
    - [click, {target: link "Preferences"}]
    - [type, {target: 'textbox "Email address', text: ops@example.org}]
    - [click, {target: button "Save changes"}]
drop-page:
  surefoot:
    - [do, click "OldRoadmap"]
    - [do, click "Delete page"]
    - [do, click "Delete page"]
  playwright:
    - [click, {target: link "OldRoadmap"}]
    - [click, {target: button "Delete page"}]
    - [click, {target: button "Delete page"}]
