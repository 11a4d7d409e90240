module example.com/hardmove

go 1.26.0
