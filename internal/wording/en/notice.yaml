correction: "⚠️ The board for %s has been corrected. If the post is here twice, go by the copy that was edited: the other shows the wrong board."
table: "**League · final table for week %d of %d**"
reminder: "⏰ **Remember to play Former today, %s**"
threads:
  post: "Former · %s"
  table: "Former · the table for week %d"
