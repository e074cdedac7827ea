colours: [empty, orange, pink, green, blue]
marked: {one: "the marked %[1]s tile", many: "the %[2]d marked %[1]s tiles"}
plan:
  apart: "%s must go in one click. Bring them together first: they are now in %d groups."
  ready: "%s are together. Click them now."
  early: "%s are together, but it is too early to click them."
  none: "There is no plan here: no two groups go together in every shortest finish."
  unproven: "The coach did not finish its search for a plan."
hint:
  way:
    one: "That brings together %[1]d %[2]s tiles that must go in one click."
    many: "That is the first of %[3]d moves to bring together %[1]d %[2]s tiles that must go in one click."
  takes: "That takes the %d %s tiles that had to go in one click."
reason:
  join: "%s must go in one click, and %s took %d of them."
  others:
    one: "In every shortest finish, %s goes with other tiles."
    many: "In every shortest finish, %s go with other tiles."
  early: "Every shortest finish takes %s only later."
  cost: "No shortest finish starts with that click."
better:
  way: {one: "%[1]s brings them together.", many: "%s is the first of %d moves that bring them together."}
  move: "%s was better than %s."
together: "After %s, %s are together, and nothing is lost."
