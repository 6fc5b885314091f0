#!/usr/bin/env bash
# check_avx2.sh OBJDUMP LIBRARY fails if a function outside the AVX2 lanes has an AVX instruction.
# The linker keeps one copy of each inline function, so such a copy could run on any processor.
set -euo pipefail

"$1" --disassemble --no-show-raw-insn "$2" | awk '
  /^[0-9a-f]+ <.*>:$/ { name = $2 }
  $2 ~ /^v/ {
    if (name ~ /avx2/) {
      inside++
    } else if (!(name in leaks)) {
      leaks[name] = 1
      print "AVX outside the lanes, in " name
      failed = 1
    }
  }
  END {
    if (!inside) print "The lanes have no AVX at all"
    exit failed || !inside
  }'
