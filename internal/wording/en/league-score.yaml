at_par: "🎯 **%s** (%s) · %s"
over_par: "**%s** (+%d, %s) · %s"
place: "Place %d of %d today"
place_then: "Place %d of %d that day"
streak: {one: "🔥 Your streak: %d day", many: "🔥 Your streak: %d days"}
best_stands: "You entered %s, but the day's best stands. Press **Correct** to replace it."
helped_try: "💡 Your %s had help and would give no points, so your game without help stands."
week:
  leads: "Week: place 1"
  behind: "Week: place %d, %s behind %s"
  passed: "⬆️ You passed %s"
move:
  question: "You already have **%s** for %s. Move your **%s** there, from %s?"
  "yes": "Yes, move it"
  "no": "No, keep it"
  undo: "Undo"
aside: "⏳ **%s** is kept aside. The board that I predicted takes at least %d, but NRK has not confirmed it. Your score counts if NRK's board allows it."
ruled_out: "❌ **%s** does not count: NRK's board takes at least %d."
helped: "💡 Marked as helped, since I had shown you a move or the plan. It costs no points."
withdrawn: "Your score for %s is withdrawn."
told: "%s played Former for %s:"
told_before: "You have already told the channel about this score."
no_points:
  day: "This day of the week gives no points, by this server's rules."
  helped: "💡 I had shown you a move or the plan, and a score with help gives no points by this server's rules."
  best:
    one: "It gives no points, since this server counts only your best %d day of the week."
    many: "It gives no points, since this server counts only your best %d days of the week."
game: {count: "Count %s as my score", others: "That game is not yours. You can count only your own."}
buttons: {correct: "Correct", withdraw: "Withdraw", yesterday: "That was yesterday's", today: "That was today's", for_today: "My score for today", tell: "Tell the channel", plan: "Plan", replay: "Plan and replay"}
form: {enter: "My score: %s", correct: "Correct: %s", label: "How many moves did you use?", example: "A number, or NRK's share text"}
