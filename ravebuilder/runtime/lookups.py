"""`icontains` for any alphabet. SQLite's LIKE, unlike PostgreSQL's, tells É from é."""

import re
from typing import Any

from django.db.models import lookups


class IContains(lookups.IContains):
    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        if isinstance(self.rhs, str) and not (self.rhs.isascii() and "\0" not in self.rhs):
            return lookups.IRegex(self.lhs, re.escape(self.rhs)).as_sql(compiler, connection)
        return self.as_sql(compiler, connection)
