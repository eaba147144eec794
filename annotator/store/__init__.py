"""The database: tables, engines, migrations and backups."""
