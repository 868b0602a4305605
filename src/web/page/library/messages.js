// Puts the record reader's messages, which are written for a terminal, in a player's words.

const BOARD_IS_OPEN = " (see --board)";

/** @type {[RegExp | string, string][]} */
const REWORDINGS = [
  [/^(.*?):(\d+): /, "$1, line $2: "],
  [/\bply (\d+)/g, "turn $1"],
  [/illegal move ('.*'): not a move:/, "$1 is not a move:"],
  [/GM\[.*\] is another game.*/, "this is a record of another game, not of ZÈRTZ"],
  [/there is no game in it.*/, "there is no ZÈRTZ game or position in it"],
  [/cannot read the archive: .*/, "the archive is damaged or incomplete"],
  [/this (?:file|game) is in format .*/, "it was written by a later version of Zertz"],
  [BOARD_IS_OPEN, ""],
];

/** @param {string} message */
export function inPlainWords(message) {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

/** @param {string} message Whether it says that the reader had to guess the board. */
export function leavesBoardOpen(message) {
  return message.includes(BOARD_IS_OPEN);
}
