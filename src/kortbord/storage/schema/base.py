"""The collection that every database table is defined in."""

from sqlalchemy import MetaData

metadata = MetaData()
