cantrip_tests(flash JOINS program cantrip_flash cantrip_test_tools)
