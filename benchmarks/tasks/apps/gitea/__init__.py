"""The Gitea code host: issues, labels, milestones and settings."""

import shutil
import subprocess
import sys
from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_conda

PIN = "gitea=1.25.5"


class Gitea(SqliteApp):
    name = "gitea"
    ready = ".page-footer"
    tables: ClassVar = {
        "issue": """select id, name title, content, is_closed closed, is_locked locked,
            coalesce(deadline_unix, 0) deadline,
            (select name from repository where id = repo_id) repository,
            (select name from milestone where id = milestone_id) milestone,
            (select group_concat(name) from (select name from issue_label join label on label.id = label_id
                where issue_id = issue.id order by name)) labels,
            (select group_concat(name) from issue_assignees join user on user.id = assignee_id
                where issue_id = issue.id) assignees,
            (select group_concat(content) from comment where issue_id = issue.id and type = 0) comments,
            exists (select 1 from issue_pin where issue_id = issue.id) pinned
            from issue""",
        "label": "select id, name, description, color, archived_unix > 0 archived from label",
        "milestone": "select id, name, content, is_closed closed from milestone",
        "repository": """select id, name, owner_name owner, description, website, is_private private,
            is_archived archived from repository""",
        "star": "select star.id, name repository from star join repository on repository.id = repo_id",
        "collaborator": """select collaboration.id, name, mode
            from collaboration join user on user.id = user_id""",
        "user": """select id, name, full_name, email, location, website, description, visibility, is_admin
            from user""",
        "branch": "select id, name, commit_id, is_deleted from branch",
        "release": "select id, tag_name, title from release",
        "project": "select id, title from project",
    }

    def command(self, port):
        return [sys.executable, self.source / "server.py", port, PASSWORD, from_conda(self.name, PIN)]

    def sign_in(self, page, user):
        page.goto("user/login")
        page.fill("#user_name", "morgan" if user == "admin" else user)  # Gitea reserves that name
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url(self.url)
        page.context.clear_cookies(name="lang")  # so that each task's locale decides

    def reset(self):
        """The Git repositories go back with the database. `cp -a` keeps their owner."""
        super().reset()
        live, seed = self.folder / "repositories", self.folder / "seed"
        source, target = (seed, live) if seed.exists() else (live, seed)
        shutil.rmtree(target, ignore_errors=True)
        subprocess.run(["cp", "-a", source, target], check=True)
