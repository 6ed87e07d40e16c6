"""A list that keeps its items in a temporary file once they are many, so that memory does not grow with a batch."""

import os
import pickle
import weakref
from array import array
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from prestart.facts.errors import PrestartError

Item = TypeVar("Item")
_MOST_IN_MEMORY = 256_000


class Pickled(bytes, Generic[Item]):
    """An item that another process has pickled already."""


class Spool(Generic[Item]):
    """A forked process can read it too. Its file has no name, and goes when the spool does."""

    def __init__(self, items: Iterable[Item | Pickled[Item]]) -> None:
        self._ends = array("Q", [0])
        self._descriptor: int | None = None
        # The last bytes, which are not in the file.
        self._tail = bytearray()
        for item in items:
            packed = item if isinstance(item, Pickled) else pickle.dumps(item)
            self._tail += packed
            self._ends.append(self._ends[-1] + len(packed))
            if len(self._tail) > _MOST_IN_MEMORY and hasattr(os, "pread"):
                self._write_out()

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __iter__(self) -> Iterator[Item]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, position: int) -> Item:
        start, end = self._ends[position], self._ends[position + 1]
        in_file = self._ends[-1] - len(self._tail)
        if self._descriptor is not None and start < in_file:
            packed: bytes | bytearray = os.pread(self._descriptor, end - start, start)
        else:
            packed = self._tail[start - in_file : end - in_file]
        item: Item = pickle.loads(packed)
        return item

    def _write_out(self) -> None:
        # Imported here, since a small batch has no need of it.
        from tempfile import TemporaryFile

        try:
            if self._descriptor is None:
                with TemporaryFile() as file:
                    self._descriptor = os.dup(file.fileno())
                weakref.finalize(self, os.close, self._descriptor)
            while self._tail:
                del self._tail[: os.write(self._descriptor, self._tail)]
        except OSError as error:
            raise PrestartError(f"a batch this large needs a temporary file: {error.strerror}. Set TMPDIR") from error
