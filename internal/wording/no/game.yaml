weekdays: [søndag, mandag, tirsdag, onsdag, torsdag, fredag, lørdag]
date: "%s %d. %s %d"
tomorrow: "I morgen, %s"
today: "I dag, %s"
yesterday: "I går, %s"
colours: [tom, oransje, rosa, grønn, blå]
months: [januar, februar, mars, april, mai, juni, juli, august, september, oktober, november, desember]
moves: {one: "%d trekk", many: "%d trekk"}
tiles: {one: "%d brikke", many: "%d brikker"}
difficulties: [lett, middels, vanskelig]
