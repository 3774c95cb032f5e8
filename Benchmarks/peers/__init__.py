"""A program for each peer, run as `python -m peers.with_NAME card|sheet png|pdf|book RECORDS FONTS OUTPUT`."""
