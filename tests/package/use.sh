#!/bin/sh
# Uses the emobet on PATH as a new player would, in the current folder.
set -eu

for story in rhubarb-train last-ferry rescue two-tempers; do
    emobet play "$story" --json --choose 1 </dev/null >played
    grep -q '"line"' played
done
emobet play last-ferry --lang de --plain --choose 1 </dev/null >/dev/null
emobet roam --seed 7 --keys 'p1 t' --plain </dev/null >roamed
grep -q . roamed
emobet experiment >/dev/null
emobet new lamps >/dev/null
emobet test lamps.yaml >/dev/null
