cantrip_tests(capture JOINS render cantrip_capture)
