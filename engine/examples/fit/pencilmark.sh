#!/bin/sh
# Prints pencilmark's grades as CSV, for `fit --pencilmark`. It is slow, so it takes only every
# seventh sudoku.org.uk puzzle. Needs `pip install pencilmark==1.0.0rc1`.
set -eu
folder=${1:?usage: pencilmark.sh FOLDER > pencilmark.csv}
puzzles=$(mktemp)
cards=$(mktemp)
trap 'rm -f "$puzzles" "$cards"' EXIT

awk -F, 'NR > 1 { print $1 }' "$folder/cloud-sudoku.csv" >"$puzzles"
awk -F, 'NR % 7 == 2 { print $1 }' "$folder/sudoku-org-uk.csv" >>"$puzzles"
pencilmark rate "$puzzles" --json --fields difficulty,time >"$cards"

echo puzzle,difficulty,time
python3 -c '
import json, sys
for card in map(json.loads, sys.stdin):
    print(card["difficulty"], card["time"], sep=",")
' <"$cards" | paste -d, "$puzzles" -
