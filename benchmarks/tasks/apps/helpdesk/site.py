"""A company's help desk, for django_server.py."""

APPS = (
    "django.contrib.admin",
    "django.contrib.sites",
    "django.contrib.humanize",
    "rest_framework",
    "helpdesk",
)
MIDDLEWARE = CONTEXT = TEMPLATES = ()
SETTINGS = {"SITE_ID": 1, "LOGIN_URL": "/login/", "TIME_ZONE": "UTC", "HELPDESK_TEAMS_MODE_ENABLED": False}

OPEN, RESOLVED, CLOSED = 1, 3, 4
# Title, queue, submitter, owner and status.
TICKETS = [
    ("Laptop will not charge", "IT", "nora", None, OPEN),
    ("Printer jam on floor 2", "Facilities", "felix", "ravi", OPEN),
    ("Printer jam on floor 3", "Facilities", "june", None, OPEN),
    ("Cannot reach the VPN", "IT", "oskar", "admin", OPEN),
    ("Charged twice in March", "Billing", "paula", "admin", OPEN),
    ("You have won a cruise", "IT", "prizes", None, OPEN),
    ("邮箱无法登录", "IT", "wenjie", "ravi", OPEN),
    ("會議室冷氣故障", "Facilities", "yating", None, OPEN),
    ("Second monitor request", "IT", "nora", "sam", RESOLVED),
    ("Door badge expired", "Facilities", "felix", "sam", CLOSED),
]
ARTICLES = {
    "Accounts": [("Resetting your password", "Use the link on the sign-in page.")],
    "Office": [("Guest Wi-Fi", "Ask reception for today's code."), ("Parking", "Use level B2.")],
}


def routes():
    from django.contrib import admin
    from django.urls import include, path

    return [path("admin/", admin.site.urls), path("", include("helpdesk.urls"))]


def seed(password):
    from django.contrib.auth.models import User
    from helpdesk.models import KBCategory, KBItem, Queue, Ticket

    staff = {
        name: User.objects.create_user(
            name, f"{name}@example.org", password, is_staff=True, is_superuser=name == "admin"
        )
        for name in ("admin", "ravi", "sam")
    }
    queues = {
        title: Queue.objects.create(
            title=title, slug=title.lower(), allow_public_submission=title != "Billing"
        )
        for title in ("IT", "Facilities", "Billing")
    }
    for title, queue, submitter, owner, status in TICKETS:
        Ticket.objects.create(
            title=title,
            description="Reported by phone.",
            queue=queues[queue],
            submitter_email=f"{submitter}@example.org",
            assigned_to=staff.get(owner),
            status=status,
        )
    for name, articles in ARTICLES.items():
        category = KBCategory.objects.create(name=name, title=name, slug=name.lower(), description=name)
        for title, answer in articles:
            KBItem.objects.create(category=category, title=title, question=title, answer=answer)
