"""The old import path. It goes once its last importer has changed."""

from prestart.extract.files.formats import is_picture as is_picture
from prestart.extract.files.formats import transcribe as transcribe
