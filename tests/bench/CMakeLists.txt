cantrip_tests(bench JOINS program cantrip_bench)
