"""What is done with pixels, for every surface."""
