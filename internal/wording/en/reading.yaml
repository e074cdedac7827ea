pictured: "The last picture is the board as I read it."
check: "Check the board that I read against your own."
form: {title: "Is par still on?", label: "A screenshot of your game"}
reordered: "I read your text %s, because that makes it the board of %s."
orders: ["row by row, from the top", "row by row, from the bottom", "column by column, each from the top", "column by column, each from the bottom"]
cropped: "The picture does not show which columns these are, so I placed them as the board of %s allows."
recoloured: "I gave your tiles the colours of the board of %s, since they fit it that way."
after: "That board is the position after your moves, so I reviewed them from the start."
pairs:
  read: "I read each pair as %s, from %d at the %s. To leave no doubt, name cells, as in `B2`."
  columns: "(column, row)"
  rows: "(row, column)"
  labelled: "its labels say"
  top: "top left"
  bottom: "bottom left"
private: "Only you see this, because the channel keeps today's moves until the next post."
slip: "⚠️ What you typed is %s. This answer is for the board as typed. If that was a slip, give `date:%s` alone."
refusal:
  two: "Give either `board` or `screenshot`, not both."
  digits: "Digits name no colour, so I cannot match that position to a date. Write it with O, P, G and B."
  unmarked: "⚠️ I cannot show any moves right now, since I could not save your help mark. Please try again in a while."
  unreachable: "No moves lead to that position from the board of %s. Check the date, or leave it out."
