line: "Line %d: %s"
tab: "%s, line %d: %s"
faults:
  too large: "The file is too large. The limits are %d MiB, %d scores and %d names."
  workbook too large: "The workbook is too large. Unpacked, the limits are %d MiB in %d tabs, %d cells counting the empty ones, and %d MiB of distinct texts."
  row too long: "The file has a row that is too long. The limit is %d KiB of text."
  cell too long: "The file has a cell that is too long. The limit is %d bytes."
  not a spreadsheet: "The file is damaged, or is no spreadsheet that I can read. Save it as .xlsx with no password, or as CSV."
  no headings: "The file has no headings that I know. It needs one each of `date`, `name` and `moves`, or the dates and the players along two sides."
  no scores: "The file has no scores."
  bad quotes: "a quotation mark is missing or out of place."
  lacks columns: "the line does not have the heading's columns."
  no heading: "%s stands in a column or a row with no name."
  new headings: "the line looks like other headings than the first. Put what follows in a tab or a file of its own."
  empty cell: "the date, the player or the moves are missing."
  bad date: "%s is not a clear date. Write it as 01.03.2025 or 2025-03-01."
  either order: "%s can mean two dates, and the other dates do not settle which. Write it as 01.03.2025 or 2025-03-01."
  bad moves: "%s is not a number of moves from 1 to %d."
  bad helped: "%s is neither yes nor no."
  unknown name: "no player is called %s. Use their name in the league or `<@id>`, or add --guests."
  ambiguous name: "more than one player is called %s. Use `<@id>`."
  garbled name: "no player is called %s, and its letters look garbled. Send the workbook itself (.xlsx), or save the file as CSV UTF-8."
  name twice: "%s can mean more than one player or column. Give each a name of its own."
  rounded id: "%s is an id that a spreadsheet has rounded. Write it as `<@id>`."
  future date: "%s has not come yet."
  early date: "%s is before 2024-11-23, the first date with a known board."
  below par: "%s has %d moves on %s, but the board takes at least %d."
twice:
  lines: "%s is also the date of line %d."
  across: "%s heads two columns."
left_out:
  cells: {one: "Left out %d cell with no score: %s", many: "Left out %d cells with no score: %s"}
  columns: {one: "Left out the column %s", many: "Left out the columns %s"}
  rows: {one: "Left out the row %s", many: "Left out the rows %s"}
  tabs: {one: "Left out the tab %s", many: "Left out the tabs %s"}
