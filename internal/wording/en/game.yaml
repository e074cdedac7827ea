weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
date: "%s %d %s %d"
tomorrow: "Tomorrow, %s"
today: "Today, %s"
yesterday: "Yesterday, %s"
colours: [empty, orange, pink, green, blue]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
moves: {one: "%d move", many: "%d moves"}
tiles: {one: "%d tile", many: "%d tiles"}
difficulties: [easy, medium, hard]
