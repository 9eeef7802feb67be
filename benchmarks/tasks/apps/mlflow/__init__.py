"""MLflow's UI: experiments, a grid of runs and the model registry, in a single page."""

from typing import ClassVar

from ...app import SqliteApp
from ...install import from_pypi

PINS = ("mlflow==3.19.0", "sqlalchemy==2.1.10")


class MLflow(SqliteApp):
    name = "mlflow"
    ready = "main button:visible"
    tables: ClassVar = {
        "experiment": """select experiment_id, name, lifecycle_stage stage,
            (select value from experiment_tags tag where tag.experiment_id = experiment.experiment_id
                and key = 'mlflow.note.content') description,
            (select group_concat(key || '=' || value) from experiment_tags tag
                where tag.experiment_id = experiment.experiment_id and key not like 'mlflow.%') tags
            from experiments experiment""",
        "run": """select run_uuid, name, lifecycle_stage stage,
            (select value from tags
                where run_uuid = run.run_uuid and key = 'mlflow.note.content') description,
            (select group_concat(key || '=' || value) from tags
                where run_uuid = run.run_uuid and key not like 'mlflow.%') tags
            from runs run""",
        "model": """select rowid, name, nullif(description, '') description,
            (select group_concat(key || '=' || value) from registered_model_tags where name = model.name) tags
            from registered_models model""",
        "version": """select rowid, name model, version, nullif(description, '') description,
            (select group_concat(alias) from registered_model_aliases
                where name = release.name and version = release.version) aliases,
            (select group_concat(key || '=' || value) from model_version_tags
                where name = release.name and version = release.version) tags,
            current_stage stage
            from model_versions release where current_stage != 'Deleted_Internal'""",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port]

    def sign_in(self, page, user):
        """There are no accounts. A returning user has picked a side and closed the first visit's panels."""
        page.goto("#/models")
        page.click("role=dialog >> role=button[name='Close']")
        page.wait_for_selector("role=dialog", state="hidden")
        page.click("role=button[name='Close']")
        page.click("role=button[name='Model training']")
