# The form that follows "den" or a number.
colours: [tomme, oransje, rosa, grønne, blå]
marked: {one: "den markerte %[1]s brikken", many: "de %[2]d markerte %[1]s brikkene"}
plan:
  apart: "%s må tas i ett trekk. Samle dem først: Nå ligger de i %d grupper."
  ready: "%s er samlet. Ta dem nå."
  early: "%s er samlet, men det er for tidlig å ta dem."
  none: "Her er det ingen fast plan: Ingen grupper tas sammen i alle de korteste avslutningene."
  unproven: "Treneren rakk ikke å finne en plan."
hint:
  way:
    one: "Det samler %[1]d %[2]s brikker som må tas i ett trekk."
    many: "Det er det første av %[3]d trekk som samler %[1]d %[2]s brikker som må tas i ett trekk."
  takes: "Det tar de %d %s brikkene som måtte tas i ett trekk."
reason:
  join: "%s må tas i ett trekk, og %s tok %d av dem."
  others:
    one: "Alle de korteste avslutningene tar %s sammen med andre brikker."
    many: "Alle de korteste avslutningene tar %s sammen med andre brikker."
  early: "Alle de korteste avslutningene venter med å ta %s."
  cost: "Ingen av de korteste avslutningene begynner med det trekket."
better:
  way: {one: "%[1]s samler dem.", many: "%s er det første av %d trekk som samler dem."}
  move: "%s var bedre enn %s."
together: "Etter %s er %s samlet, uten at noe er tapt."
