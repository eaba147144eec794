"""Alembic's entry point. `annotator.store.migrating` supplies the connection and its transaction."""

from alembic import context

from annotator.store.tables import METADATA

context.configure(
    connection=context.config.attributes["connection"], target_metadata=METADATA, render_as_batch=True
)
context.run_migrations()
