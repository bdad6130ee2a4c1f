"""npe inside spaCy, pandas and Dask."""
