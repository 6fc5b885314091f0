"""validate.py SCHEMA DOCUMENTS: prints "ok", or a fault, for each line of JSON in DOCUMENTS."""
import json
import sys

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)

with open(sys.argv[2], encoding="utf-8") as file:
    for line in file:
        fault = best_match(validator.iter_errors(json.loads(line)))
        print("ok" if fault is None else ascii((list(fault.absolute_path), fault.message[:200])))
