weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
date: "%s %d %s %d"
tomorrow: "Tomorrow, %s"
today: "Today, %s"
yesterday: "Yesterday, %s"
move: "1 move"
moves: "%d moves"
tile: "1 tile"
tiles: "%d tiles"
colours: [empty, orange, pink, green, blue]
legend: "Columns are A–G from the left, and rows 1–9 from the bottom."
