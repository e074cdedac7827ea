button:
  more: "Next hint"
  totals: "Rate every click"
  back: "Back"
  next: "Next"
  confirm: "Yes, show me"
hint:
  column: "The next click is **%s**, in column **%c**."
  lowest: "The next click is the **lowest %s** tile in column **%c**."
  highest: "The next click is the **highest %s** tile in column **%c**."
  row: "The next click is **%s**, in row **%d**."
  made: "So far: %s"
  move: "Move %d: click %s."
  colours: [empty, orange, pink, green, blue]
step: "Move %d of %d: click %s."
cleared: "That clears the board."
outdated:
  solution: "The solution has changed since that button was made. These buttons follow the new one, from the start."
  board: "That button was for a predicted board, which NRK's own has replaced. These buttons are for NRK's."
question: "This channel keeps today's moves until the next post. Do you want to see them now? Only you will, and it counts as help in the league."
totals:
  game: "Each number is the shortest whole game still possible if you click that group next. The white ones give **%d**."
  rest: "Each number is the fewest moves from here if you start with that group. The white ones give **%d**."
  best: "Best: %s"
