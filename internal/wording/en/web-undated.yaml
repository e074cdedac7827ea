# These replace the phrases of web.yaml that speak of par, for a position of no known day.
game:
  par: "Fewest"
  rules: "Tap a group and it goes. Clear the board in as few moves as you can."
coach:
  ask:
    par: {name: "On track?", key: o}
  "on": "Nothing is lost, with %s to go."
  gone: "You have lost ground. The best you can now get is %d moves in all."
  brief: {"on": "Nothing is lost.", gone: "You have lost ground."}
ending:
  par: "Shortest!"
  over: "%d too many"
