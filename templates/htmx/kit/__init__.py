"""The parts that every page is built from. Nothing in here knows this app's API."""
