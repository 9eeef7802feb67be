"""HTML reports: views of traces that open from disk, fetch nothing and run no script."""
