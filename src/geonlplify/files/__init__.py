"""Tables in files.

A format is a module with `read(file, request)` and `write(chunks, file, text)`, a member of
`formats.Format`, and a row of `handlers.HANDLERS`.
"""
