module outside

go 1.26.0

require former v0.0.0

replace former => ../../../../..
