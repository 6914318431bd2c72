module boardsolve

go 1.18
