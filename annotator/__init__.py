"""Clinical Annotator."""
