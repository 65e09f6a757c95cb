"""`troubleshoot scrape`."""


def scrape() -> None:
    raise NotImplementedError
