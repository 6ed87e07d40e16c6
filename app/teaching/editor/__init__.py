"""The desk's profile editor: the choices and questions for each slot, and the edits that the answers make."""
