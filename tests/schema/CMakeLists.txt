cantrip_tests(schema cantrip_schema)
