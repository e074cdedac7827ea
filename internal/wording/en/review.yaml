# A date's board has a par. Any other has only its fewest moves.
dated:
  perfect: "You cleared the board in **%s**. That is par, the fewest possible. 🎉"
  cleared: "You cleared the board in **%s**. Par is **%d**."
  possible: "After %s, par (**%d**) is still on."
  gone: "After %s, par is gone: the best left is **%d**. Par is **%d**."
undated:
  perfect: "You cleared the board in **%s**, the fewest possible. 🎉"
  cleared: "You cleared the board in **%s**. The fewest possible is **%d**."
  possible: "After %s, the best score of **%d** is still possible."
  gone: "After %s, the best total left is **%d**. From the start it was **%d**."
drill: "Try a drill of five moves: <%s>"
mistake:
  lost: "**Move %d lost %d.**"
  way: "**Instead of move %d:** %s"
  show: "Show me"
  others: "Other moves that lost ground: %s"
  place: "Mistake %d of %d, with the costliest first."
  next: "Next mistake"
verdict:
  possible: "Par (%d) is still on if you have made %s."
  gone: "Par is gone: the best left is %d."
  par: "Par is %d. This position takes at least %s to reach."
  more: "No fewer lead to this position. Each move beyond that adds one to your score."
  also: "The position also fits the board of %s. Give `date` to judge it against another day."
