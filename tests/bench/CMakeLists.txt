cantrip_tests(bench cantrip_bench)
