"""Any chat model: it decides, judges, plans and points."""
