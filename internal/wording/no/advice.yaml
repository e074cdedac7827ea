# The form that follows "denne" or a number.
colours: [tomme, oransje, rosa, grønne, blå]
this: "Denne %s brikken"
these: "Disse %d %s brikkene"
others: {one: "%d til", many: "%d andre"}
plan: "%s kan tas i ett trekk."
no_plan: "Her er det ingen stor gruppe å bygge: En korteste løsning slår ikke sammen noen grupper."
joins: "%s kunne blitt tatt sammen med %s."
part: "%d av disse %d %s brikkene kunne blitt tatt sammen med %s."
supports: "%s kunne blitt stående, slik at %d %s brikker møttes."
waits: "%s kunne ventet: En korteste løsning gjør %s først."
