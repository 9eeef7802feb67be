"""django-helpdesk: a public request form, a knowledge base, and the staff's tickets."""

from typing import ClassVar

from ..django_app import DjangoApp


class Helpdesk(DjangoApp):
    name = "helpdesk"
    pins = ("django-helpdesk==2.6.1", "django==5.2.20", "djangorestframework==3.18.3")
    login = "login/"
    tables: ClassVar = {
        "ticket": """select id, title, description, status, priority, on_hold, submitter_email submitter,
            date(due_date) due, merged_to_id merged_to,
            (select title from helpdesk_queue where id = queue_id) queue,
            (select username from auth_user where id = assigned_to_id) owner,
            (select group_concat(iif(public, 'public: ', 'private: ') || comment) from helpdesk_followup
                where ticket_id = ticket.id and comment not in ('', ticket.description)) comments
            from helpdesk_ticket ticket""",
        "cc": "select id, ticket_id ticket, email, user_id from helpdesk_ticketcc",
        "dependency": "select id, ticket_id ticket, depends_on_id depends_on from helpdesk_ticketdependency",
        "checklist": "select id, name, ticket_id ticket from helpdesk_checklist",
        "query": "select id, title, shared from helpdesk_savedsearch",
        "ignored": "select id, name, email_address address from helpdesk_ignoreemail",
        "article": "select id, title, votes, recommendations from helpdesk_kbitem",
        "queue": "select id, title from helpdesk_queue",
        "settings": """select id, user_id user, tickets_per_page, login_view_ticketlist,
            email_on_ticket_change, email_on_ticket_assign, use_email_as_submitter
            from helpdesk_usersettings""",
        "user": "select id, username, password, is_active from auth_user",
    }
