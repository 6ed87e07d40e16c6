"""The old import path. It goes once its last importer has changed."""

from prestart.extract.paper.doubts import loose_pages as loose_pages
