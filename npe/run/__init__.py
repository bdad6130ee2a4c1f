"""Running the pipeline over a stream of texts, in batches and on several cores."""
