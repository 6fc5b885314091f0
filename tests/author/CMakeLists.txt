cantrip_tests(author cantrip_author)
