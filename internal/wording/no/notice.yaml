correction: "⚠️ Brettet for %s er rettet. Står innlegget her to ganger, er det den redigerte utgaven som gjelder. Den andre viser feil brett."
