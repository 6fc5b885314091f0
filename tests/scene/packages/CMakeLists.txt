cantrip_tests(packages JOINS scene cantrip_author)
