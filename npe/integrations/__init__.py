"""npe inside spaCy, pandas, Dask and notebooks."""
