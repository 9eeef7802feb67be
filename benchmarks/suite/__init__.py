"""A 200-test suite on two workers, and again through socket gateways."""
