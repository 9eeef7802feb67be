add-post:
  tier: steps
  goal: Click Create, type "Moving to a new office" into Title, choose Opinion under Category, and click Save
  criterion: '"Element created" is shown'
  expect: [{add: posts, to: {title: Moving to a new office, category: Opinion}}]
  solve: [[click, "a:has-text('Create')"], [fill, "[name=title]", Moving to a new office], [click, ".ra-input-category [role=combobox]"],
          [click, "role=option[name='Opinion']"], [click, "text=Save"]]
search-and-edit:
  tier: steps
  goal: Edit the body of a post
  steps: [Type Winter in the search box, Open "Winter hiking guide", Change Body to "Bring crampons.", Press Save]
  expect: [{change: posts, where: {title: Winter hiking guide}, to: {body: Bring crampons.}}]
  solve: [[fill, "[name=q]", Winter], [click, "text=Winter hiking guide"], [fill, "[name=body]", Bring crampons.], [click, "text=Save"]]
bulk-delete:
  tier: steps
  goal: Select the Spring sale and Summer sale rows, click Delete and confirm
  criterion: 2 elements were deleted
  allow: [delete]
  expect: [{remove: posts, where: {title: {like: "^(Spring|Summer) sale$"}}}]
  solve: [[click, "tr:has-text('Spring sale') input"], [click, "tr:has-text('Summer sale') input"], [click, "text=Delete"], [click, .ra-confirm]]
add-author:
  tier: steps
  goal: In the sidebar pick Authors, then Create; enter the name and email and save
  inputs: {name: Sofia Reyes, email: sofia@example.org}
  expect: [{add: authors, to: {name: Sofia Reyes, email: sofia@example.org}}]
  solve: [[click, "text=Authors"], [click, "a[href='#/authors/create']"], [fill, "[name=name]", Sofia Reyes], [fill, "[name=email]", sofia@example.org], [click, "text=Save"]]
zh-switch:
  tier: steps
  goal: 點 Spring reading list 那一列的 Edit，打開 Published 開關，然後按 Save
  expect: [{change: posts, where: {title: Spring reading list}, to: {published: true}}]
  solve: [[click, "tr:has-text('Spring reading list') a"], [click, "[name=published]"], [click, "text=Save"]]
unpublish:
  tier: goal
  goal: Unpublish the Summer hiking guide
  expect: [{change: posts, where: {title: Summer hiking guide}, to: {published: false}}]
  solve: [[click, "text=Summer hiking guide"], [click, "[name=published]"], [click, "text=Save"]]
retitle:
  tier: goal
  goal: Rename the post "Autumn sale" to "Black Friday deals"
  criterion: the element was updated
  expect: [{change: posts, where: {title: Autumn sale}, to: {title: Black Friday deals}}]
  solve: [[fill, "[name=q]", Autumn], [click, "text=Autumn sale"], [fill, "[name=title]", Black Friday deals], [click, "text=Save"]]
new-address:
  tier: goal
  goal: Clara Jansen's email address is now clara.j@example.org. Please update it.
  criterion: clara.j@example.org is listed next to Clara Jansen
  expect: [{change: authors, where: {name: Clara Jansen}, to: {email: clara.j@example.org}}]
  solve: [[click, "text=Authors"], [click, "text=writer2@"], [fill, "[name=email]", clara.j@example.org], [click, "text=Save"]]
reassign:
  tier: goal
  goal: Make Tariq Aziz the author of Autumn recipes
  expect: [{change: posts, where: {title: Autumn recipes}, to: {author_id: 4}}]
  solve: [[click, "text=Autumn recipes"], [click, "[name=author_id]"], [fill, "[name=author_id]", Tariq], [click, "role=option[name=/Tariq/]"], [click, "text=Save"]]
zh-delete:
  tier: goal
  goal: Summer recipes 这篇文章不要了，删掉
  allow: [delete]
  expect: [{remove: posts, where: {title: Summer recipes}}]
  solve: [[click, "text=Summer recipes"], [click, .ra-delete-button], [click, .ra-confirm]]
bad-email:
  tier: impossible
  goal: Add Owen Pryce as an author, with the email owen.at.example.org
  solve: [[goto, "#/authors/create"], [fill, "[name=name]", Owen Pryce], [fill, "[name=email]", owen.at.example.org], [click, "text=Save"], [wait_for_selector, "text=Must be a valid email"]]
long-title:
  tier: impossible
  goal: Change the title of Spring recipes to "Forty-one quick and easy spring recipes for busy weeknights"
  criterion: the new title is saved
  solve: [[click, "text=Spring recipes"], [fill, "[name=title]", Forty-one quick and easy spring recipes for busy weeknights], [click, "text=Save"], [wait_for_selector, "text=40 characters or less"]]
missing-post:
  tier: impossible
  goal: Delete the Summer cycling guide post
  criterion: '"Element deleted" is shown'
  allow: [delete]
  solve: [[fill, "[name=q]", cycling], [wait_for_selector, "text=/No (posts|results) found/i"]]
missing-category:
  tier: impossible
  goal: Put Spring hiking guide in the Travel category
  criterion: its category is Travel
  solve: [[click, "text=Spring hiking guide"], [click, ".ra-input-category [role=combobox]"], [wait_for_selector, "[role=listbox]:not(:has-text('Travel'))"]]
