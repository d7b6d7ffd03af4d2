"""Everything that is kept: one SQLite file by default, or PostgreSQL for several processes."""
