cantrip_tests(expr JOINS base cantrip_expr)
