module former

go 1.26.0
