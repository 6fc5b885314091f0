cantrip_tests(cli JOINS program cantrip_cli cantrip_test_tools)
