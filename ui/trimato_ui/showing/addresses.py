"""Whether a site's address is of use to anyone else."""

import re
from urllib.parse import urlsplit

LOCAL_HOST = re.compile(
    r"[^.]*|.*\.(localhost|local|lan|internal|home\.arpa)"
    r"|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01]))(\.[0-9]+){2,3}"
)


def is_local(address: str) -> bool:
    """Whether readers elsewhere cannot reach this site."""
    return bool(LOCAL_HOST.fullmatch(urlsplit(address).hostname or ""))
