# These replace the phrases of refusal.yaml that speak as the bot, or use its markup.
solver:
  wait: "That was many requests in a short time. Wait %d s, and try again."
  busy: "The coach is busy with others. Try again in a minute."
  unfinished: "This position was too hard to work out in the time allowed. Make a few more moves, and ask again."
  restarting: "The site is restarting. Try again in a moment."
  fault: "The fault is the site's, not yours. Please try again."
move:
  unknown: "Move %d in the address, “%s”, is no cell. Cells run from A1 to G9."
  empty: "Move %d in the address is %s, which is empty by then."
board:
  length: "Row %d from the top has %d cells, not 7. Write a full stop for an empty cell."
  colour: "Row %d from the top has “%s”, which is no colour. Use O, P, G and B, and a full stop for an empty cell."
  fifth: "Row %d from the top has “%s”, a fifth colour. The game has four."
  floating: "Row %d from the top has a floating tile: the cell under %s is empty."
  unfilled: "Column %s is empty below row %d from the top. Fill in the rest of the column, or make %s empty too."
  broken: "The list of tiles is cut short or damaged. Copy all of it again."
  zero: "Row %d from the top has a 0, which could be a colour or an empty cell. Write a full stop for an empty cell."
  rows: "A board has 9 rows, not %d. Write an empty row as seven full stops."
  cells: "A board has 63 cells, not %d. Put each row on its own line to find the one that is wrong."
  columns: "That looks like 7 columns of 9, which could run up or down. Write 9 rows of 7, from the top."
  none: "There is no board in that text. Write 9 rows of 7 letters: O, P, G or B."
picture:
  large: "That picture is too large: it is over 20 MiB, or has too many pixels. Crop it to the board."
  memory: "That picture is too large for this server. Crop it to the board."
  none: "There is no Former board in that picture."
  columns: "That picture does not show which columns the tiles are in. Take one of the game's whole width."
  download: "The form did not arrive whole. Please send it again."
  misread: "That picture shows %[1]s. Take another, or choose the date in the archive."
like:
  tile: "the board of %s but for 1 tile, so it was surely misread"
  tiles: "the board of %s but for %d tiles, so it was surely misread"
  row: "the board of %s less one row, which must be hidden"
