"""The one reader of tables, for sheets of cards, collections, decklists and forms' responses.

`files.read_tables` opens a file, `headings.headers_of` offers the rows that may head a table, and
`records.records_under` says what each row is.
"""
