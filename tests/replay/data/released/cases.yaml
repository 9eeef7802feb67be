# Surefoot 0.1.0 wrote NAME.json on office.html for each of these calls of `do`, with no key set.
# Never write them again: they stand for the files that users already have.
# `state` is what the call changes in the page's own data.
quoted-step:
  view: note
  call: {goal: click "Export"}
  state: {exported: true}
paragraph:
  view: contacts
  call: {goal: "Open Settings. Type Robin into Display name, untick Login alerts and then click Save."}
  state: {display: Robin, alerts: false}
terse-chain:
  view: contacts
  call: {goal: Settings > Weekly digest off > Save}
  state: {digest: false}
steps:
  view: contacts
  call:
    goal: Rename the account
    criterion: '"Settings saved" is shown'
    steps:
      - {goal: open the settings, criterion: '"Weekly digest" is shown'}
      - type "Robin" into "Display name"
      - click "Save"
  state: {display: Robin}
sign-in-inputs:
  view: account
  call: {goal: Sign in, inputs: {username: robin, password: kettle-77}}
  state: {user: robin}
sign-in-quoted:
  view: account
  call: {goal: Sign in as "robin" with the password "kettle-77"}
  state: {user: robin}
create:
  view: contacts
  call: {goal: Add a contact named Di Evans with the city Bern}
  state:
    contacts: [{name: Ann Lee, city: Oslo}, {name: Bo Chen, city: Lima}, {name: Cy Diaz, city: Rome}, {name: Di Evans, city: Bern}]
edit-it:
  view: contacts
  call: {goal: Find the contact Bo Chen and change its city to Quito}
  state:
    contacts: [{name: Ann Lee, city: Oslo}, {name: Bo Chen, city: Quito}, {name: Cy Diaz, city: Rome}]
delete:
  view: contacts
  call: {goal: Delete the contact Bo Chen, allow: [delete]}
  state:
    contacts: [{name: Ann Lee, city: Oslo}, {name: Cy Diaz, city: Rome}]
dropdown:
  view: settings
  call: {goal: Set the plan to Team and save}
  state: {plan: Team}
already-so:
  view: settings
  call: {goal: Turn on the weekly digest}
  state: {}
verify-and-wait:
  view: note
  call: {goal: 'Click Export, wait until "Export ready" is shown, open Settings, verify that Weekly digest is checked, untick Login alerts and click Save'}
  state: {exported: true, alerts: false}
live:
  view: note
  call: {goal: Tag this note with urgent}
  state: {tags: "draft, ferry, urgent"}
chinese:
  view: chinese
  call: {goal: 把昵称改成小李，勾选订阅通知，然后保存}
  state: {nickname: 小李, subscribed: true}
plan:
  view: contacts
  call: {goal: "Go to Settings, then change the display name to Robin and save, then open Note and click Export", plan: true}
  state: {display: Robin, exported: true}
