"""The secrets that hold seats. Only their hashes are stored."""

from __future__ import annotations

import hashlib
from base64 import urlsafe_b64encode
from random import Random


def new_secret(random: Random) -> str:
    return urlsafe_b64encode(random.randbytes(24)).decode()


def digest(secret: str) -> str:
    """A hash to store. The secrets are random and long, so it needs no salt and no slowness."""
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()
