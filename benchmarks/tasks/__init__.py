"""Tasks on real apps, each judged by the app's own data. The tasks are model-written; see README.md."""
