cantrip_tests(author JOINS scene cantrip_author)
