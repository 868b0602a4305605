#!/usr/bin/env bash
# Has a release write a small file in each of its formats, which later versions must go on reading.
# Usage: write_files.sh BUILT-CHECKOUT NEW-FOLDER. Never rewrite a release's folder to pass a test.
set -euo pipefail

release=$(realpath "$1")
mkdir "$2"
cd "$2"
XDG_STATE_HOME=$(mktemp -d)
export XDG_STATE_HOME
trap 'rm -r "$XDG_STATE_HOME"' EXIT
exec >/dev/null

zertz() { "$release/build/zertz" "$@"; }

cp -r "$release/include" .

# Records: a game with notes, a set-up position whose cells ZEN renames, and optional isolation.
zertz convert --out games.zen <<'END'
[ZIP "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1"]
[Player1 "first"]
[Player2 "sécond \"2\""]
[Event "A test"]
[Termination "resignation"]

{On the game.} 1. Wd1-a1 Gd4-g1 {[%cal Gd1d3] A brace: \x7d} 2. Bd2-g4? ( 2. Bb2-g4! Wf2-a4
( 2... Gf2-a4 {Also.} ) ) 2... Wd1xd3xd5+bg 3. Wb2-a4 1-0

[ZIP "/1ooo/1oWoo/2oGo/3oo 4/6/9 0/0/0 0/0/0 2"]
[Variant "blitz"]
[Isolation "optional"]
[Outcome "1/2-1/2"]

1... Wb2xd2+g {[%csl Rd2]} *

[ZIP "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1"]
[Isolation "optional"]

1. Gd4-b1~ Bg1-d6 0-1
END
zertz convert games.zen --out games.sgf
zertz convert games.zen --out games.json

printf '%s\n' Wd4,a1 'save play.zen' |
    zertz play --level 2 --board 48 --variant blitz --movetime 5000 --seed 7
printf '%s\n' Bg1,g4 Wd1,a1 Gd2,a4 Wb2,d7 G 'save table.zen' | zertz play --two-players --table

match=(match --engine name=a --engine name=b option.Skill=2 --nodes 200)
zertz "${match[@]}" --games 4 --board 37,61 --variant blitz --sprt 0 10 --seed 5 \
    --opening-plies 3 --opening-nodes 0 --out match.zen
zertz "${match[@]}" --games 2 --out match-defaults.zen
zertz match --report match.zen --json >match.json

zertz puzzles match.zen --nodes 2000 --turns 1-3 --out puzzles.tsv
zertz review match.zen --game 1 --nodes 2000 --out review.json
zertz selfplay --games 2 --nodes 300 --out selfplay.tsv

prove=(prove --variant blitz --threads 1 --memory 8)
zertz "${prove[@]}" --fen 'oo/ooo/1oo 5/7/9 0/0/0 0/0/0 1' --moves Wb2,a1 --out won.proof
ten=(--fen 'ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1')
zertz "${prove[@]}" "${ten[@]}" --nodes 1500 --jobs 6 --split workflow --out ten.proof
grep -o '^[0-9a-f]*\.result' workflow/Makeflow | xargs make -C workflow -f Makeflow
rm workflow/zertz
# Merging a copy of the jobs' results puts their proofs in the checkpoint.
cp -r workflow "$XDG_STATE_HOME"
zertz "${prove[@]}" "${ten[@]}" --nodes 1 --split "$XDG_STATE_HOME/workflow" --out ten.proof

zertz openings openings.tsv --proofs "$XDG_STATE_HOME" --threads 1 --memory 8 --variant standard \
    --moves Wa1,a2

zertz library import games.zen --db library.db
zertz library report --player first --nodes 1000 --db library.db

# The trainer's own writer, with weights that repeat so that the file compresses to almost nothing.
PYTHONPATH=$(dirname "$(find "$release/src" -name model.py)") /usr/bin/python3 -B - <<'END'
import torch
from model import Model

model = Model(2626)
for weights in model.parameters():
    places = torch.arange(weights.numel()).reshape(weights.shape) % 251
    weights.data = (places ** 3 % 61 - 30) / 128
with open("pattern.net", "wb") as file:
    file.write(model.file())
END
