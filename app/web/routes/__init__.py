"""The desk's HTTP routes. Each handler reads a request, asks the desk or a view, and answers."""
