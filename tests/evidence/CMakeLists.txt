cantrip_tests(evidence ONE_PROCESS JOINS media cantrip_evidence)
