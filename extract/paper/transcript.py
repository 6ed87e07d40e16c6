"""The old import path. It goes once its last importer has changed."""

from prestart.extract.files.formats import OFFICE as OFFICE
from prestart.extract.files.on_paper import BOX as BOX
from prestart.extract.files.on_paper import DIGITS as DIGITS
from prestart.extract.files.on_paper import EMPTY_CELL as EMPTY_CELL
from prestart.extract.files.on_paper import HARD_TO_READ as HARD_TO_READ
from prestart.extract.files.on_paper import SIGNATURE as SIGNATURE
from prestart.extract.files.on_paper import SIGNED as SIGNED
from prestart.extract.files.on_paper import TICKED as TICKED
from prestart.extract.files.on_paper import UNREAD as UNREAD
from prestart.extract.files.on_paper import UNTICKED as UNTICKED
from prestart.extract.files.on_paper import WORDS as WORDS
from prestart.extract.files.on_paper import Entered as Entered
from prestart.extract.files.on_paper import OnPaper as OnPaper
from prestart.extract.files.on_paper import Untaught as Untaught
from prestart.extract.files.on_paper import file_of as file_of
from prestart.extract.paper.doubts import as_proposed as as_proposed
from prestart.extract.paper.extra import needing_the_extra as needing_the_extra
