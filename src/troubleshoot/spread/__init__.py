"""Scan many sources: in this process, in a pool of them or on a Dask cluster. The facts are the same."""
