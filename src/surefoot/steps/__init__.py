"""The step language: its grammar and printer, finding a named control, and operating a widget."""
