"""How storage fails."""


class StorageError(Exception):
    """The database cannot be used now. The message names the cause, and never a password."""
