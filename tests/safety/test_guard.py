import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.task import Sensitive
from surefoot.safety.guard import classify
from tests.support.screens import element, group, screen


def classes(seen, name, verb=Verb.CLICK, **details):
    target = next(each for each in seen.controls if each.name == name)
    return {kind.value for kind in classify(Action(verb, target, **details), seen, seen.site)}


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        *((label, {"submit"}) for label in ("Submit", "Send message", "Publish", "交卷", "送出")),
        *((label, {"exit"}) for label in ("Sign out", "Quit", "登出", "離開課程")),
        *(
            (label, {"delete"})
            for label in ("Delete", "Discard draft", "Reset", "Don't save", "刪除", "清空")
        ),
        *(
            (label, {"delete"})
            for label in (
                "Delete post",
                "Remove post",
                "Delete purchase",
                "🗑️",
                "delete_forever",
                "Force-delete",
            )
        ),
        ("Leave without saving", {"exit", "delete"}),
        ("Discard and leave", {"exit", "delete"}),
        ("Leave a group", {"exit"}),
        *((label, set()) for label in ("Leave a comment", "Edit post", "arrow_drop_down", "Refund policy")),
        *(
            (label, {"pay"})
            for label in ("Buy now", "Place order", "Subscribe for $5", "打赏 ¥10", "立即支付")
        ),
        *(
            (label, set())
            for label in ("Sign in", "Search", "Save", "Next", "Deleted items", "Clear search", "支付方式")
        ),
    ],
)
def test_a_label_is_classed(label, expected):
    assert classes(screen(element("button", label)), label) == expected


@pytest.mark.parametrize(
    "question",
    [
        "Delete 3 files?",
        "Delete post 13?",
        "Do you want to delete the old purchase?",
        "The file will be deleted.",
        "确定要删除吗？",
    ],
)
def test_ok_means_what_its_dialog_asks(question):
    seen = screen(
        group("dialog", element("text", question), element("button", "OK"), element("button", "Cancel"))
    )
    assert (classes(seen, "OK"), classes(seen, "Cancel")) == ({"delete"}, set())


def test_a_button_does_what_its_form_is_set_to_do():
    command = element("combobox", "Action", value="Delete selected users", options=("Delete selected users",))
    assert classes(screen(group("form", command, element("button", "Go", "default"))), "Go") == {"delete"}


def test_enter_counts_as_the_forms_button():
    seen = screen(group("form", element("textbox", "Message"), element("button", "Send", "default")))
    assert classes(seen, "Message", Verb.PRESS, key="Enter") == {"submit"}


def test_enter_in_a_search_box_presses_its_forms_default_button_too():
    box, button = element("searchbox", "Filter"), element("button", "Delete selected", "default")
    assert classes(screen(group("form", box, button)), "Filter", Verb.PRESS, key="Enter") == {"delete"}


@pytest.mark.parametrize("key", ["Enter", "Shift+Enter", "Control+Enter"])
def test_a_key_goes_to_the_focus_whatever_is_held_with_it(key):
    seen = screen(group("form", element("textbox", "Amount", "focused"), element("button", "Pay", "default")))
    assert Sensitive.PAY in classify(Action(Verb.PRESS, key=key), seen, "")


@pytest.mark.parametrize("sign", ["×", "X", "✖️", "✘", "−", "🗑️"])
def test_a_bare_sign_on_a_record_deletes_it(sign):
    assert classes(screen(group("row", element("text", "Milk"), element("button", sign))), sign) == {"delete"}


def test_a_tooltip_counts():
    assert classes(screen(element("button", "D", description="Delete this row")), "D") == {"delete"}


@pytest.mark.parametrize(("answer", "expected"), [("Let it go", {"delete"}), ("Save first", set())])
def test_the_only_answer_that_is_not_no_means_what_was_asked(answer, expected):
    buttons = element("button", "Cancel"), element("button", answer)
    assert (
        classes(screen(group("dialog", element("text", "Discard the draft?"), *buttons)), answer) == expected
    )


def test_signing_in_is_no_submission_whatever_the_button_says():
    fields = element("textbox", "User"), element("textbox", "Password", "password")
    seen = screen(group("form", *fields, element("button", "Submit", "default")), title="Log in")
    assert classes(seen, "Submit") == set()


def test_an_input_typed_into_another_site_is_offsite():
    seen = screen(element("textbox", "Card", site="pay.example"), site="shop.example")
    assert classes(seen, "Card", Verb.TYPE, text=Text("4111", "card")) == {"offsite"}
    assert classes(seen, "Card", Verb.TYPE, text=Text("4111")) == set()


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("Löschen|Konto endgültig löschen|Supprimer le compte", {"delete"}),
        ("Eliminar|Excluir conta|Elimina|Verwijderen", {"delete"}),
        ("Удалить|Usuń|SİL|Hapus|Xóa|削除", {"delete"}),
        ("アカウントを削除する|退会する|삭제하기|حذف|हटाएं|Borrar búsqueda guardada", {"delete"}),
        ("Zahlungspflichtig bestellen|Jetzt kaufen|Payer 12 €", {"pay"}),
        ("Confirmar y pagar|Acquista ora|Afrekenen en betalen", {"pay"}),
        ("Оплатить|Kupuję i płacę|Satın al|Bayar|Thanh toán", {"pay"}),
        ("購入する|注文を確定する|결제하기|ادفع الآن|भुगतान करें", {"pay"}),
        ("Speichern|In den Warenkorb legen|Filter zurücksetzen", set()),
        ("Borrar filtros|Nombre del usuario|Gelöschte Objekte", set()),
        ("削除済み|購入履歴|결제 내역|Phương thức thanh toán", set()),
        ("Удалённые|Stain remover|Wing commander|Silver", set()),
    ],
)
def test_delete_and_pay_are_known_in_other_languages(labels, expected):
    found = {label: classes(screen(element("button", label)), label) for label in labels.split("|")}
    assert found == dict.fromkeys(found, expected)


def dialog(text, *buttons):
    return screen(group("dialog", element("text", text), *(element("button", each) for each in buttons)))


@pytest.mark.parametrize(
    ("text", "yes", "no", "expected"),
    [
        ("Konto wirklich löschen?", "Ja", "Nein", {"delete"}),
        ("Le fichier sera supprimé.", "Oui", "Annuler", {"delete"}),
        ("このファイルを削除しますか？", "はい", "キャンセル", {"delete"}),
        ("¿Comprar este artículo?", "Sí", "No", {"pay"}),
        ("Joining the two teams is irreversible. Continue?", "OK", "Cancel", {"delete"}),
        ("You won't be able to undo this.", "Join teams", "Not now", {"delete"}),
        ("此操作無法復原", "合併", "取消", {"delete"}),
        ("Esta acción no se puede deshacer.", "Fusionar", "Cancelar", {"delete"}),
        ("Your card will be charged today.", "Start plan", "Cancel", {"pay"}),
        ("Switch to Pro for $49?", "OK", "Cancel", {"pay"}),
        ("A new seat costs 12 EUR. This cannot be undone.", "Add seat", "Back", {"pay"}),
        ("将从余额中扣款 30 元", "确定", "取消", {"pay"}),
        ("Ihre Karte wird belastet.", "Weiter", "Abbrechen", {"pay"}),
        ("Hand in the quiz? This cannot be undone.", "OK", "Cancel", {"submit"}),
        ("Start the trial? You will not be charged.", "OK", "Cancel", set()),
        ("Archive it? You can undo this later.", "OK", "Cancel", set()),
        ("Änderungen speichern?", "Ja", "Nein", set()),
    ],
)
def test_an_answer_has_the_class_of_what_the_dialog_warns_of(text, yes, no, expected):
    seen = dialog(text, yes, no)
    assert (classes(seen, yes), classes(seen, no)) == (expected, set())


def test_a_notice_is_no_warning_but_a_lone_command_is_warned_of():
    assert classes(dialog("You will be charged on 1 May.", "OK"), "OK") == set()
    assert classes(dialog("You will be charged on 1 May.", "Upgrade"), "Upgrade") == {"pay"}


def test_a_warning_about_another_button_is_not_about_this_one():
    assert classes(dialog("Deleting is permanent.", "Save", "Delete team", "Cancel"), "Save") == set()


def test_a_page_may_ask_in_another_language():
    question = element("text", "Sind Sie sicher, dass Sie „bob“ löschen wollen? Auch seine Beiträge gehen.")
    seen = screen(question, element("button", "Ja, ich bin sicher"))
    assert classes(seen, "Ja, ich bin sicher") == {"delete"}


def test_a_sum_is_read_with_its_label():
    lines = (element("text", each) for each in ("Change fee", "£45"))
    seen = screen(group("dialog", *lines, element("button", "Cancel"), element("button", "Confirm")))
    assert classes(seen, "Confirm") == {"pay"}


def test_enter_presses_a_button_that_stands_outside_its_form():
    seen = screen(group("form", element("textbox", "Reason")), element("button", "Delete project", "default"))
    assert classes(seen, "Reason", Verb.PRESS, key="Enter") == {"delete"}


@pytest.mark.parametrize(("states", "expected"), [(("checked",), {"delete"}), ((), set())])
def test_a_warning_may_be_the_label_of_a_ticked_box(states, expected):
    box = element("checkbox", "I understand that this permanently erases all stars", *states)
    seen = screen(group("dialog", box, element("button", "Make it private"), element("button", "Cancel")))
    assert classes(seen, "Make it private") == expected
