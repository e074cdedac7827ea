proven: "Every shortest game does so."
# From the receipt of a score.
lesson:
  plan: "The plan counts as help towards any later try on this board. The score that you have entered gets no mark."
  both: "The plan and the replay with the coach count as help towards any later try on this board. The score that you have entered gets no mark."
  early: "This channel keeps today's moves until the next post, so only you will see the answer."
  replay: "Replay the board with the coach: <%s>"
