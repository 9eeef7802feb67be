import pytest

from surefoot.core.events import MediaProgress
from surefoot.core.person import Answer
from surefoot.course import media
from surefoot.deciders.reader.decider import ReaderDecider

NEXT = """<button id=next {} onclick="tell(`next ${{v.ended}} ${{v.playbackRate}}`);
  document.body.innerHTML = '<h1>Course complete</h1>'">Next</button>"""
OPEN, LOCKED = NEXT.format(""), NEXT.format("disabled")
GATED = '<video id=v src=/clip.webm controls onended="next.disabled = false"></video>' + LOCKED


def test_a_video_is_waited_out_with_no_decider_and_no_step(play, monkeypatch):
    monkeypatch.delattr(ReaderDecider, "judge")
    monkeypatch.setattr(ReaderDecider, "decide", None)
    result = play("<video id=v src=/clip.webm></video>" + OPEN, max_steps=1)
    assert (result.verdict, play.told) == ("PASS", ["next true 1"])
    progress = [event for event in play.events if isinstance(event, MediaProgress)]
    assert [event.over for event in (progress[0], progress[-1])] == [False, True]


@pytest.mark.parametrize("goal", ["Finish the course", 'click "Next"', "Watch the video, then click Next"])
def test_a_gated_next_is_waited_for_at_the_rate_asked(play, goal):
    assert (play(GATED, goal, media_rate=8).verdict, play.told) == ("PASS", ["next true 8"])


def test_a_literal_click_neither_starts_a_video_nor_waits_for_it(play):
    html = GATED + "<button onclick=\"tell(v.paused); this.after('Saved')\">Bookmark</button>"
    assert (play(html, 'click "Bookmark"').verdict, play.told) == ("PASS", ["true"])
    assert play(html, 'click "Missing"').verdict == "UNCERTAIN"
    assert play.page.evaluate("v.currentTime") == 0


def test_a_looping_video_holds_nothing(play):
    result = play("<video id=v src=/clip.webm loop autoplay muted></video>" + OPEN)
    assert result.verdict == "PASS"
    assert not any(isinstance(event, MediaProgress) for event in play.events)


def test_a_player_that_loads_on_its_play_button_and_rewinds_at_the_end(play):
    html = """<video id=v onended="tell('ended'); v.load(); next.disabled = false"></video>
    <div class=btn onclick="v.src = '/clip.webm'; v.play()">▶</div>"""
    result = play(html + LOCKED, media_rate=4, max_steps=1)
    assert (result.verdict, play.told[0], len(play.told)) == ("PASS", "ended", 2), result.message


def test_a_question_that_interrupts_is_answered_before_the_video_goes_on(play):
    html = """<video id=v src=/clip.webm></video><div id=box></div><script>
    let asked, open;
    v.onplay = () => open && tell("played through the question");
    v.ontimeupdate = () => { if (asked || v.currentTime < 0.5) return; asked = open = true; v.pause();
      box.innerHTML = "<p>What colour is the exit sign?</p><button>Red</button><button>Green</button>" };
    box.onclick = ({ target }) => { tell(target.textContent);
      open = target.textContent !== "Continue";
      box.innerHTML = open ? "<p>Correct.</p><button>Continue</button>" : "" };</script>"""
    result = play(html + OPEN, answers={"What colour is the exit sign?": "Green"}, media_rate=3)
    assert (result.verdict, play.told) == ("PASS", ["Green", "Continue", "next true 3"])


def test_a_stall_is_noticed_and_only_a_person_may_pass_it_over(play, monkeypatch):
    monkeypatch.setattr(media, "STALL_SECONDS", 0.5)
    html = "<video id=v src=/not-a-video.webm controls></video>" + OPEN
    result = play(html)
    assert (result.reason, play.told) == ("media_stalled", [])
    assert "not-a-video.webm" in result.message
    assert play(html, replies=[Answer(yes=True)]).verdict == "PASS"
