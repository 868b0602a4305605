-- Version 1 of the game library. A position and a move are as in canonical.h, a day as in day.h,
-- a result is a ZertzResult, and a seat is 0 for the first player and 1 for the second.

CREATE TABLE players (
  player INTEGER PRIMARY KEY,
  folded TEXT NOT NULL UNIQUE, -- the name without its letter case
  name TEXT NOT NULL           -- as it was first spelt
);

CREATE TABLE games (
  game INTEGER PRIMARY KEY,
  identity INTEGER NOT NULL UNIQUE,
  day INTEGER NOT NULL,
  board INTEGER NOT NULL, -- in rings
  result INTEGER NOT NULL,
  player1 INTEGER NOT NULL REFERENCES players,
  player2 INTEGER NOT NULL REFERENCES players,
  plies INTEGER NOT NULL
);

-- Apart from the games, so that a scan of those stays short.
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games, zen TEXT NOT NULL);

-- Every way to a game ends in (day, game), so a search gives the latest first without sorting.
CREATE INDEX games_by_day ON games (day);
CREATE INDEX games_by_board ON games (board, day);
CREATE INDEX games_by_result ON games (result, day);
CREATE INDEX games_by_board_and_result ON games (board, result, day);

CREATE TABLE seats (
  player INTEGER, day INTEGER, game INTEGER, seat INTEGER,
  opponent INTEGER NOT NULL,
  PRIMARY KEY (player, day, game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_opponent ON seats (player, opponent, day, game);

-- The first time that a game's main line reached a position, and the move that followed.
CREATE TABLE visits (
  position INTEGER, day INTEGER, game INTEGER,
  ply INTEGER NOT NULL,
  move INTEGER NOT NULL,
  PRIMARY KEY (position, day, game)
) WITHOUT ROWID;

-- The sums of the visits, for those positions only that have too many to count on demand.
CREATE TABLE tallies (
  position INTEGER,
  participant INTEGER, -- 0 for anybody, a player in the first seat, or minus one in the second
  move INTEGER,
  result INTEGER,
  games INTEGER NOT NULL,
  PRIMARY KEY (position, participant, move, result)
) WITHOUT ROWID;

-- What a review found of each seat. The effort is in nodes, or in microseconds.
CREATE TABLE scorecards (
  game INTEGER, seat INTEGER,
  effort INTEGER NOT NULL,
  choices INTEGER NOT NULL,
  accuracy INTEGER NOT NULL, -- the sum over those moves, in thousandths of a per cent
  mistakes INTEGER NOT NULL, -- with the blunders
  PRIMARY KEY (game, seat)
) WITHOUT ROWID;

-- A proven win that the move after `ply` others missed, or else allowed.
CREATE TABLE lapses (
  game INTEGER, seat INTEGER, missed INTEGER, ply INTEGER,
  themes TEXT NOT NULL, -- names, with commas between
  plies INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (game, seat, missed, ply)
) WITHOUT ROWID;
