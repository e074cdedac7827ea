colours: [empty, orange, pink, green, blue]
this: "This %s tile"
these: "These %d %s tiles"
others: {one: "%d other", many: "%d others"}
plan: "%s can go in one click."
no_plan: "There is no large group to build here: a shortest game joins no groups."
joins: "%s could have gone with %s."
part: "%d of these %d %s tiles could have gone with %s."
supports: "%s could have stayed in place, to bring %d %s tiles together."
waits: "%s could have waited: a shortest game makes %s first."
