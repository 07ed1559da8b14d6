// Connect Four's rules, for the peer and for making up the games that both servers play.
const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

exports.emptyBoard = () => Array.from({ length: 7 }, () => []);

exports.drop = (board, column, player) => {
  if (!board[column] || board[column].length === 6) return "refused";
  const row = board[column].push(player) - 1;
  const run = (dx, dy) => {
    let length = 0;
    while (board[column + dx * (length + 1)]?.[row + dy * (length + 1)] === player) length++;
    return length;
  };
  if (LINES.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3)) return "won";
  return board.every((discs) => discs.length === 6) ? "full" : "on";
};
