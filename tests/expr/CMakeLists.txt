cantrip_tests(expr cantrip_expr)
