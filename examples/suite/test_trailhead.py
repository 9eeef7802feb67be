def test_a_cancelled_booking_books_nothing(surefoot, trailhead):
    ui = surefoot.web(trailhead)
    ui.do("Sign in", inputs={"email": "hiker@example.com", "password": "switchback-42"})
    ui.do("Click Book in the row of Granite Pass")
    ui.do('Click "Cancel"')
    ui.check('"is booked" is not shown')
