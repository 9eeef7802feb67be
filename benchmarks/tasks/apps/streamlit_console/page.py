"""The console, over the data.db of the current folder."""

import re
import sqlite3
from contextlib import closing

import streamlit as st

MODELS = ("heron-small", "heron-large", "wren-mini")
STATUSES = ("Queued", "Running", "Finished", "Failed", "Cancelled")
VERDICTS = ("Correct", "Partly correct", "Incorrect")
RETENTIONS = ("30 days", "90 days", "1 year")


def sql(query, *values):
    with closing(sqlite3.connect("data.db")) as database, database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(query, values)]


def update(table, record, **fields):
    columns = ", ".join(f"{name} = ?" for name in fields)
    sql(f"update {table} set {columns} where id = ?", *fields.values(), record["id"])


def runs():
    st.title("Runs")
    model = st.sidebar.selectbox("Model", ("All", *MODELS))
    statuses = st.sidebar.multiselect("Status", STATUSES) or STATUSES
    shown = [
        run
        for run in sql("select * from run")
        if model in ("All", run["model"]) and run["status"] in statuses
    ]
    st.caption(f"{len(shown)} matching runs")
    for run in shown:
        with st.container(border=True, key=f"run-{run['id']}"):
            name, details, status, action = st.columns([2, 3, 1.2, 1.2], vertical_alignment="center")
            name.markdown(f"**{run['name']}**")
            details.write(f"{run['model']} on {run['dataset']}")
            status.write(run["status"])
            if run["status"] != "Finished":
                label, then = (
                    ("Cancel", "Cancelled") if run["status"] in ("Queued", "Running") else ("Retry", "Queued")
                )
                action.button(
                    label, key=f"act-{run['id']}", on_click=update, args=("run", run), kwargs={"status": then}
                )


def new_run():
    st.title("New run")
    with st.form("run"):
        name = st.text_input("Run name").strip()
        left, right = st.columns(2)
        model = left.selectbox("Model", MODELS)
        dataset = right.selectbox("Dataset", [row["name"] for row in sql("select name from dataset")])
        samples = left.number_input("Samples", 10, 1000, 100, step=10)
        temperature = right.slider("Temperature", 0.0, 1.0, 0.0, step=0.1)
        metrics = st.multiselect("Metrics", ("Accuracy", "Cost", "Latency"), "Accuracy")
        notify = st.checkbox("Email me when it finishes")
        if not st.form_submit_button("Start run", type="primary"):
            return
    if not name:
        st.error("Give the run a name.")
    elif sql("select 1 from run where name = ?", name):
        st.error(f"A run named {name} already exists.")
    else:
        values = (name, model, dataset, samples, temperature, ",".join(sorted(metrics)), notify)
        sql("insert into run values (null, ?, ?, ?, ?, ?, ?, ?, 'Queued')", *values)
        st.success(f"Run {name} queued.")


@st.dialog("Delete dataset")
def delete(dataset):
    st.write(f"Delete **{dataset['name']}**? This cannot be undone.")
    if st.button("Yes, delete", type="primary"):
        if sql("select 1 from run where dataset = ?", dataset["name"]):
            st.error("Some runs use this dataset, so it cannot be deleted.")
        else:
            sql("delete from dataset where id = ?", dataset["id"])
            st.rerun()


def datasets():
    st.title("Datasets")
    for dataset in sql("select * from dataset"):
        key = dataset["id"]
        with st.expander(dataset["name"]), st.container(key=f"dataset-{key}"):
            description = st.text_input("Description", dataset["description"], key=f"description-{key}")
            shared = st.toggle("Shared with the team", dataset["shared"], key=f"shared-{key}")
            buttons = st.container(horizontal=True)
            if buttons.button("Save", key=f"save-{key}"):
                update("dataset", dataset, description=description, shared=shared)
                st.toast("Dataset saved")
            if buttons.button("Delete", key=f"delete-{key}"):
                delete(dataset)


def review():
    st.title("Review")
    answers = sql("select * from answer")
    progress = st.empty()
    question = st.selectbox("Question", [answer["question"] for answer in answers])
    answer = next(answer for answer in answers if answer["question"] == question)
    st.info(f"The model answered: {answer['answer']}")
    with st.form(f"grade-{answer['id']}"):
        index = VERDICTS.index(answer["verdict"]) if answer["verdict"] else None
        verdict = st.radio("Verdict", VERDICTS, index, horizontal=True)
        note = st.text_area("Note", answer["note"])
        if st.form_submit_button("Submit review"):
            if verdict:
                update("answer", answer, verdict=verdict, note=note)
                st.success("Review recorded.")
            else:
                st.warning("Choose a verdict first.")
    progress.metric(
        "Reviewed", f"{len(sql('select 1 from answer where verdict is not null'))} of {len(answers)}"
    )


def settings():
    st.title("Settings")
    [saved] = sql("select * from settings")
    general, notifications, storage = st.tabs(["General", "Notifications", "Storage"])
    fields = {
        "workspace": general.text_input("Workspace name", saved["workspace"]),
        "parallel": general.number_input("Parallel runs", 1, 8, saved["parallel"]),
        "email": notifications.text_input("Alert address", saved["email"]),
        "weekly": notifications.toggle("Weekly summary", saved["weekly"]),
        "cache": storage.checkbox("Cache model responses", saved["cache"]),
        "retention": storage.radio("Keep results for", RETENTIONS, RETENTIONS.index(saved["retention"])),
    }
    if st.button("Save settings", type="primary"):
        if re.fullmatch(r"\S+@\S+\.\S+", fields["email"]):
            update("settings", saved, **fields)
            st.success("Settings saved.")
        else:
            st.error("The alert address is not an email address.")


st.set_page_config(page_title="Eval console", layout="wide")
pages = (runs, new_run, datasets, review, settings)
st.navigation([st.Page(page, title=page.__name__.replace("_", " ").capitalize()) for page in pages]).run()
