"""Seed MLflow's store in the current folder and serve its UI: python server.py PORT."""

import os
import sys
from pathlib import Path

STORE = f"sqlite:///{Path('data.db').resolve()}"
SETTINGS = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
    "MLFLOW_TRACKING_URI": STORE,
    "_MLFLOW_SERVER_FILE_STORE": STORE,
    "_MLFLOW_SERVER_REGISTRY_STORE": STORE,
    "_MLFLOW_SERVER_ARTIFACT_ROOT": str(Path("artifacts").resolve()),
}
# Each run's learning rate and accuracy.
EXPERIMENTS = {
    "churn-prediction": {
        "logistic-baseline": (0.1, 0.81),
        "forest-shallow": (0.05, 0.86),
        "forest-deep": (0.05, 0.91),
        "debug-run": (1.0, 0.5),
        "boosted-trial": (0.01, 0.88),
    },
    "demand-forecast": {"weekly-arima": (0.1, 0.74), "weekly-prophet": (0.1, 0.78)},
    "sandbox": {"hello": (0.1, 0.33)},
    "评论情感分析": {"基线模型": (0.001, 0.83), "微调第一轮": (0.0001, 0.9)},
}
DELETED = "boosted-trial"
# The run behind each version.
MODELS = {
    "churn-classifier": ("logistic-baseline", "forest-deep"),
    "demand-forecaster": ("weekly-prophet",),
    "legacy-scorer": (),
    "情感分類器": ("微调第一轮",),
}


def seed():
    from mlflow import MlflowClient

    client, runs = MlflowClient(), {}
    for experiment, results in EXPERIMENTS.items():
        kind = {"mlflow.experimentKind": "custom_model_development"}
        experiment_id = client.create_experiment(experiment, tags=kind)
        for name, (rate, accuracy) in results.items():
            run = runs[name] = client.create_run(experiment_id, run_name=name).info
            client.log_param(run.run_id, "learning_rate", rate)
            client.log_metric(run.run_id, "accuracy", accuracy)
            client.set_terminated(run.run_id)
    client.delete_run(runs[DELETED].run_id)
    for model, sources in MODELS.items():
        client.create_registered_model(model)
        for name in sources:
            client.create_model_version(model, f"{runs[name].artifact_uri}/model", runs[name].run_id)
    client.set_registered_model_tag("demand-forecaster", "status", "experimental")


if __name__ == "__main__":
    os.environ.update(SETTINGS)
    seed()
    # The Flask app alone: `mlflow server` adds worker processes, a model gateway and an assistant.
    from mlflow.server import app

    app.run("127.0.0.1", int(sys.argv[1]))
