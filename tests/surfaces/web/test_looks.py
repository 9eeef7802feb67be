"""What a page says only by how it is drawn: its theme, and the ticks in its menus."""

import pytest

ICON = '<svg class="lucide lucide-{}" width=12 height=12 style="{}"></svg>'
TICK, UNSEEN_TICK = ICON.format("check", ""), ICON.format("check", "opacity: 0")


@pytest.mark.parametrize(
    "dark",
    [
        "body { background: #111; transition: background-color 5s }",
        "html { color-scheme: dark }",
        "body { background: white } #app { background: oklch(0.2 0 0) }",
        "body { background: linear-gradient(#000, #222); color: #eee }",
    ],
)
def test_a_change_of_theme_is_an_effect(show, dark):
    ui = show(f"""<style id=night media=print>{dark}</style><div id=app style="min-height: 100vh">
        <button onclick="night.media = 'all'">Theme</button></div>""")
    assert ui.screen.theme == "light"
    assert (ui.click("Theme").theme, ui.effect) == ("dark", "changed")
    assert (ui.click("Theme").theme, ui.effect) == ("dark", "none")


def test_a_dark_section_or_backdrop_is_no_theme(show):
    ui = show("""<body style="margin: 0"><div style="height: 100vh; background: black"></div>
        <div style="height: 100vh"></div>""")
    assert ui.screen.theme == "light"
    assert show('<div style="position: fixed; inset: 0; background: #000c"></div>').screen.theme == "light"


def ticked(show, *items):
    ui = show(f"<style>.on::before {{ content: '✓' }}</style><ul role=menu>{''.join(items)}</ul>")
    assert len(ui.screen.controls) == len(items)
    return [each.name for each in ui.screen.controls if "checked" in each.states]


def test_a_tick_in_a_menu_is_read_however_it_is_drawn(show):
    assert ticked(
        show,
        "<li role=menuitemcheckbox aria-checked=true>Stated",
        "<li role=menuitemradio aria-checked=true>Chosen",
        f"<li role=menuitem aria-checked=false>{TICK}Denied",
        "<li role=menuitem class='lm-Menu-item lm-mod-toggled'>Classed",
        f"<li role=menuitem>{TICK}Drawn",
        f"<li role=menuitem>{UNSEEN_TICK}Faded",
        "<li role=menuitem><span>✓</span> Written",
        "<li role=menuitem class=on>Generated",
        "<li role=menuitem>Check spelling",
    ) == ["Stated", "Chosen", "Classed", "Drawn", "Written", "Generated"]


def test_a_tick_among_other_icons_only_illustrates_its_command(show):
    bin_icon = ICON.format("trash", "")
    items = (f"{TICK}Approve", f"{bin_icon}Delete", f"{bin_icon}Show deleted{TICK}")
    assert ticked(show, *(f"<li role=menuitem>{each}" for each in items)) == ["Show deleted"]
    assert ticked(show, "<li role=menuitem>✓ Approve", "<li role=menuitem>✗ Reject") == []
