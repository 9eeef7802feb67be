import pytest

from surefoot.language import tone

REFUSALS = [
    "Please enter the correct username and password for a staff account. Note the case.",
    "A user with that username already exists.",
    "Please correct the error below.",
    "This field is required.",
    "The two password fields didn’t match.",
    "This password is too short. It must contain at least 8 characters.",
    "Could not save settings: network error.",
    "Payment unsuccessful. Your card was declined.",
    "Login failed",
    "Invalid coupon code",
    "Error: disk full",
    "403 Forbidden",
    "You don't have permission to view or edit anything.",
    "Name can't be blank",
    "Saved, but 2 rows failed to import",
    "Something went wrong",
    "支付失败，余额不足",
    "用戶名或密碼錯誤",
    "已存在一位使用该名字的用户。",
    "请输入一个正确的工作人员账户的用户名和密码。注意他们都是区分大小写的。",
    "这个字段是必填项。",
    "手机号不能为空",
]
SUCCESSES = [
    "Settings saved.",
    "Saved",
    "The user “Login failed” was added successfully. You may edit it again below.",
    "Successfully deleted 1 user.",
    "Order confirmed",
    "Thank you for your purchase!",
    "report.pdf has been removed.",
    "Import finished with no errors",
    "Your order was placed. We will email you when it ships.",
    "Added to cart",
    "提交成功，感谢您的参与",
    "成功添加了 用户“bob”。你可以在下面再次编辑它。",
    "設定已儲存",
    "付款完成",
]
PENDING = [
    "Loading...",
    "Saving…",
    "Are you sure you want to delete the user “bob”?",
    "The file report.pdf will be deleted permanently.",
    "Delete file?",
    "Your payment is being processed",
    "正在提交",
    "确定要删除吗？",
    "載入中",
]
EMPTY = [
    "No results for bob",
    "0 users",
    "Your cart is empty",
    "No matching records found",
    "暂无数据",
    "0 用户",
]
NEUTRAL = [
    "0 errors",
    "Errors and Exceptions",
    "Error log",
    "Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
    "Your password can’t be too similar to your other personal information.",
    "Your password must contain at least 8 characters.",
    "This action cannot be undone.",
    "If the upload failed, contact support.",
    "Can't log in?",
    "Last updated",
    "Saved items",
    "Keep me logged in",
    "Not completed",
    "40% complete",
    "Once your order is confirmed we email you",
    "0 of 3 selected",
    "10 users",
    "Success stories",
    "Click Submit to get your order confirmed",
    "错误日志",
    "此操作无法撤销",
    "课程尚未完成",
    "支付成功后可下载",
    "请输入用户名",
    "10 个结果",
]
KINDS = {
    tone.is_refusal: REFUSALS,
    tone.is_success: SUCCESSES,
    tone.is_pending: PENDING,
    tone.is_empty_result: EMPTY,
}


@pytest.mark.parametrize("text", REFUSALS + SUCCESSES + PENDING + EMPTY + NEUTRAL)
def test_a_line_has_its_own_tone_and_no_other(text):
    assert [kind for kind in KINDS if kind(text)] == [kind for kind, texts in KINDS.items() if text in texts]


@pytest.mark.parametrize(
    ("text", "phrase", "negated"),
    [
        ("Not passed", "passed", True),
        ("Your order has not yet been confirmed", "confirmed", True),
        ("It wasn’t saved", "saved", True),
        ("No changes were saved", "saved", True),
        ("Verified: no", "verified", True),
        ("測驗未通過", "通过", True),
        ("Not passed", "not passed", False),
        ("Not you? Welcome anyway", "welcome", False),
        ("Quiz 1 not passed, quiz 2 passed", "passed", False),
        ("Nothing here", "passed", False),
        ("测验通过", "通过", False),
    ],
)
def test_negation(text, phrase, negated):
    assert tone.is_negated(text, phrase) is negated


@pytest.mark.parametrize(
    ("text", "echo"),
    [
        ("No results for bob", True),
        ("Search results for “bob”", True),
        ("未找到“bob”", True),
        ("bob was added", False),
    ],
)
def test_a_query_said_back(text, echo):
    assert tone.is_echo(text, "bob") is echo
