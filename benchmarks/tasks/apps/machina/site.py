"""A cycling club's forum, for django_server.py."""

from pathlib import Path

import machina

PARTS = (
    "forum",
    "forum_conversation",
    "forum_conversation.forum_attachments",
    "forum_conversation.forum_polls",
    "forum_feeds",
    "forum_moderation",
    "forum_search",
    "forum_tracking",
    "forum_member",
    "forum_permission",
)
APPS = (
    "django.contrib.admin",
    "mptt",
    "haystack",
    "widget_tweaks",
    "machina",
    *(f"machina.apps.{part}" for part in PARTS),
)
MIDDLEWARE = ("machina.apps.forum_permission.middleware.ForumPermissionMiddleware",)
CONTEXT = ("machina.core.context_processors.metadata",)
TEMPLATES = (machina.MACHINA_MAIN_TEMPLATE_DIR,)
MEMBERS_MAY = (
    "see_forum",
    "read_forum",
    "start_new_topics",
    "reply_to_topics",
    "edit_own_posts",
    "post_without_approval",
    "vote_in_polls",
)
SETTINGS = {
    "USE_TZ": True,
    "LOGIN_REDIRECT_URL": "/",
    "STATICFILES_DIRS": [machina.MACHINA_MAIN_STATIC_DIR],
    "CACHES": {
        name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}
        for name in ("default", "machina_attachments")
    },
    "HAYSTACK_CONNECTIONS": {
        "default": {
            "ENGINE": "haystack.backends.whoosh_backend.WhooshEngine",
            "PATH": str(Path("index").resolve()),
        }
    },
    "MACHINA_FORUM_NAME": "Valley Cycling Club",
    "MACHINA_DEFAULT_AUTHENTICATED_USER_FORUM_PERMISSIONS": [f"can_{what}" for what in MEMBERS_MAY],
}

# Each topic's posts, by author.
FORUMS = {
    "Rides": {
        "Saturday hill loop": [("jonas", "Meet at the bridge at nine."), ("mira", "I will bring a pump.")],
        "Sunday hill loop": [("mira", "An easier pace than Saturday.")],
        "Where should the summer tour go?": [("admin", "One vote each.")],
        "周末环湖骑行": [("jonas", "早上七点出发。")],
        "Selling my old helmet": [("jonas", "Size M, never dropped.")],
    },
    "Workshop": {
        "Squeaky disc brakes": [
            ("mira", "They howl in the rain."),
            ("deals4u", "Cheap watches, message me!"),
            ("jonas", "Clean the rotors."),
        ],
        "Tubeless or not": [("jonas", "Is it worth the mess?")],
        "變速器調整心得": [("mira", "先調限位螺絲。")],
    },
    "Marketplace": {
        "Wanted: child seat": [("mira", "For a two-year-old.")],
        "Road bike, 54 cm": [("jonas", "Sold, thanks all.")],
    },
}
LOCKED = "Road bike, 54 cm"
POLL, OPTIONS = "Where should the summer tour go?", ("Lake District", "Brittany", "Black Forest")
HELD = ("Tubeless or not", "mira", "Two years without a puncture.")  # a reply that awaits approval


def routes():
    from django.contrib import admin
    from django.contrib.auth.views import LoginView
    from django.urls import include, path

    return [
        path("accounts/login/", LoginView.as_view(template_name="admin/login.html")),
        path("admin/", admin.site.urls),
        path("", include("machina.urls")),
    ]


def seed(password):
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from machina.apps.forum.models import Forum
    from machina.apps.forum_conversation.forum_polls.models import TopicPoll
    from machina.apps.forum_conversation.models import Post, Topic

    users = {
        name: User.objects.create_user(name, password=password, is_superuser=name == "admin")
        for name in ("admin", "mira", "jonas", "deals4u")
    }
    topics = {}

    def post(subject, author, text, **fields):
        Post.objects.create(
            topic=topics[subject], subject=subject, poster=users[author], content=text, **fields
        )

    for name, threads in FORUMS.items():
        forum = Forum.objects.create(name=name, type=Forum.FORUM_POST)
        for subject, posts in threads.items():
            topics[subject] = Topic.objects.create(
                forum=forum,
                subject=subject,
                poster=users[posts[0][0]],
                type=Topic.TOPIC_POST,
                status=int(subject == LOCKED),
            )
            for author, text in posts:
                post(subject, author, text)
    post(*HELD, approved=False)
    poll = TopicPoll.objects.create(topic=topics[POLL], question="Destination")
    for text in OPTIONS:
        poll.options.create(text=text)
    topics["Tubeless or not"].subscribers.add(users["mira"])
    call_command("update_index", verbosity=0)
