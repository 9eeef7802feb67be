"""A django-machina forum: topics, replies, a poll, subscriptions and moderation."""

from typing import ClassVar

from ..django_app import DjangoApp


class Machina(DjangoApp):
    name = "machina"
    pins = (
        "django-machina==1.3.1",
        "django==5.2.20",
        "django-haystack==3.4.0",
        "django-mptt==0.25.0",
        "whoosh==2.7.4",
    )
    login = "accounts/login/"
    tables: ClassVar = {
        "topic": """select id, subject, type, status, approved,
            (select name from forum_forum where id = forum_id) forum,
            (select content from forum_conversation_post where id = first_post_id) content
            from forum_conversation_topic""",
        "reply": """select post.id, content, post.approved, topic.subject topic
            from forum_conversation_post post join forum_conversation_topic topic on topic.id = topic_id
            where post.id != first_post_id""",
        "subscription": """select subscription.id, subject topic
            from forum_conversation_topic_subscribers subscription
            join forum_conversation_topic topic on topic.id = topic_id""",
        "vote": """select vote.id, text from forum_polls_topicpollvote vote
            join forum_polls_topicpolloption option on option.id = poll_option_id""",
        "profile": """select forum_member_forumprofile.id, username, coalesce(signature, '') signature
            from forum_member_forumprofile join auth_user on auth_user.id = user_id""",
    }
