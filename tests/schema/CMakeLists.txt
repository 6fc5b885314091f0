cantrip_tests(schema JOINS base cantrip_schema)
