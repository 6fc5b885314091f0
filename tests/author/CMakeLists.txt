cantrip_tests(author JOINS author cantrip_author)
