name: Norsk
locale: "no"
aliases: ["no", nb, nn, nor, nob, norsk, norwegian, bokmål, bokmal]
