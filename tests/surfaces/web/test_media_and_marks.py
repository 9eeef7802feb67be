"""Media, and showing candidates to a person."""

import io

from PIL import Image, ImageChops

from surefoot.core.deadline import Deadline


def test_media_in_a_shadow_root_in_a_foreign_frame_plays_to_its_end(show, pages, sound):
    inner = pages.add(
        f"""<div id="p"></div><script>p.attachShadow({{mode: "closed"}}).innerHTML =
        '<video src="{sound}" controls></video>'</script>""",
        host="localhost",
    )
    ui = show(f'<iframe src="{inner}"></iframe>')
    ui.until(lambda screen: screen.media[0].duration)
    [media] = ui.screen.media
    assert media[1:] == ("lesson.wav", 0, 2, False, False, False)
    ui.surface.play(media, 4, Deadline(10))
    ui.until(lambda screen: screen.media[0].ended)
    assert ui.screen.media[0].position == 2


def test_what_playback_brings_up_once_is_not_ticking(show, sound):
    ui = show(f"""<main id="m"><h1>Lesson</h1><p id="time">0</p>
        <audio id="a" src="{sound}" controls></audio></main>
        <script>a.ontimeupdate = () => {{ time.textContent = a.currentTime.toFixed(3);
          if (!window.quiz)
            m.insertAdjacentHTML("beforeend", "<div id=quiz><button>Answer</button></div>") }};
        a.onended = () => m.insertAdjacentHTML("beforeend", "<p>Complete</p>")</script>""")
    ui.surface.play(ui.screen.media[0], 2, Deadline(10))
    ui.until(lambda _: "Complete" in ui.texts)
    assert [e.name for e in ui.screen.elements if "ticking" not in e.states] == [
        "Lesson",
        "Answer",
        "Complete",
    ]


def test_looping_hidden_and_stored_media_are_decorative(show, sound):
    ui = show(f"""<video src="{sound}" loop></video><video src="{sound}" hidden></video>
        <audio src="{sound}"></audio><audio src="{sound}" controls></audio><video></video>""")
    assert [media.decorative for media in ui.screen.media] == [True, True, True, False]


def test_a_sound_that_is_in_no_document_is_seen_while_it_plays(show, sound):
    ui = show(f"""<button onclick="new Audio('{sound}').play()">Speak</button>""")
    assert [(media.playing, media.decorative) for media in ui.click("Speak").media] == [(True, False)]


def test_marks_are_drawn_but_are_no_part_of_the_screen(show):
    ui = show("""<button onclick="document.title = 'hit'">One</button><button>Two</button>""")

    def picture():
        return Image.open(io.BytesIO(ui.surface.page.screenshot())).convert("RGB")

    before, plain = ui.screen, picture()
    ui.surface.mark(before.elements, Deadline(10))
    assert ImageChops.difference(plain, picture()).getbbox()
    assert ui.look().elements == before.elements
    ui.surface.mark([], Deadline(10))
    assert not ImageChops.difference(plain, picture()).getbbox()


def test_a_person_s_click_survives_its_navigation_and_ours_is_not_theirs(show, pages):
    inner = pages.add(f'<a target="_top" href="{pages.add("<p>Away</p>")}">Leave</a>', host="localhost")
    ui = show(f"""<button onclick="this.after('Ours')">Stay</button><iframe src="{inner}"></iframe>""")
    leave = ui.get("Leave")
    ui.surface.mark(ui.screen.usable, Deadline(10))
    ui.click("Stay")
    assert ui.texts == ["Ours"]
    assert ui.surface.person_click(Deadline(10)) is None
    with ui.surface.page.expect_navigation():
        ui.surface.page.mouse.click(*ui.get("Leave").box.center)
    clicked = ui.surface.person_click(Deadline(10))
    assert (clicked.ref, clicked.name, clicked.site) == (leave.ref, "Leave", "localhost")
    assert ui.surface.person_click(Deadline(10)) is None
