description: Booking a hike in Trailhead, the app that `surefoot demo` uses.
target: ${TRAILHEAD_URL}

sign_in:
  goal: Sign in
  criterion: '"This weekend''s hikes" is shown'
  inputs:
    email: hiker@example.com
    password: ${TRAILHEAD_PASSWORD:-switchback-42}

tests:
  - name: A guided hike can be booked
    tags: [smoke, booking]
    steps:
      - Click Book in the row of Eagle Ridge
      - Select "Saturday" from Day and tick "Add a guide"
      - Click "Save booking"
    criterion: '"Eagle Ridge is booked for Saturday, with a guide" is shown'

  - name: 不带向导也能预订
    tags: [booking]
    steps:
      - 点击 Fern Hollow 那一行的“Book”
      - 点击“Save booking”
    criterion: 页面显示“Fern Hollow is booked for Friday, on your own”

  - name: The longest hike is listed
    criterion: '"Granite Pass" is shown'

  - name: A wrong password is refused
    tags: [smoke]
    sign_in: false
    goal: Sign in
    inputs:
      email: hiker@example.com
      password: not-the-password
    criterion: '"That email and password do not match" is shown'
