"""Models: finding, downloading and running them in worker processes."""
