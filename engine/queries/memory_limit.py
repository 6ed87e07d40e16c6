"""A limit on the memory that a query may take, since a few goals can ask for more rows than any machine holds."""

import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_QUERY_MEMORY_BYTES

_SIZES = Path("/proc/self/statm")


class OutOfMemory(InputError):
    """It ends the query, since the next package would only run into the same limit."""


class QueryMemory:
    """One allowance for all of a query's packages. It binds the whole process, so a server must not use it itself."""

    @cached_property
    def _ceiling(self) -> int:
        """Counted from what the process has when the first package has been read."""
        return int(_SIZES.read_text().split()[0]) * mmap.PAGESIZE + MAX_QUERY_MEMORY_BYTES

    @contextmanager
    def kept_to(self) -> Iterator[None]:
        # Only Linux both tells a process its size and holds it to a limit.
        if sys.platform != "linux" or not _SIZES.exists():
            yield
            return
        import resource

        before = soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        ceiling = self._ceiling if soft == resource.RLIM_INFINITY else min(soft, self._ceiling)
        resource.setrlimit(resource.RLIMIT_AS, (ceiling, hard))
        try:
            try:
                yield
            finally:
                resource.setrlimit(resource.RLIMIT_AS, before)
        except MemoryError:
            raise OutOfMemory(
                f"the query was stopped at its limit of {MAX_QUERY_MEMORY_BYTES:,} bytes of memory: "
                "join its goals on a shared variable, or write _ for the columns that you do not need"
            ) from None
