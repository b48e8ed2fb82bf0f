// The ways in which programs print a board, given its rows of 0 and 1.
type Rows = number[][];

/** Each row as its cells between `before` and `after`. */
const drawn =
  (live: string, dead: string, separator = '', before = '', after = '') =>
  (rows: Rows) =>
    rows.map((row) => before + row.map((cell) => (cell ? live : dead)).join(separator) + after).join('\n');

const between =
  (top: (columns: number) => string, print: (rows: Rows) => string, bottom = top) =>
  (rows: Rows) =>
    `${top(rows[0].length)}\n${print(rows)}\n${bottom(rows[0].length)}`;

const numbered = (label: (y: number) => string, print: (rows: Rows) => string) => (rows: Rows) =>
  print(rows)
    .split('\n')
    .map((line, y) => label(y) + line)
    .join('\n');

const columnNumbers = (rows: Rows, separator: string) => rows[0].map((_, x) => x).join(separator);
const gridLine = (columns: number) => `${'+---'.repeat(columns)}+`;

export const PRINTERS: Record<string, (rows: Rows) => string> = {
  'hashes and dots': drawn('#', '.'),
  'letters and dashes, spaced': drawn('X', '-', ' ', '', ' '),
  'plus and minus': drawn('+', '-'),
  'stars and spaces': drawn('*', ' '),
  'stars and spaces, spaced': drawn('*', ' ', ' ', '', ' '),
  'double blocks and spaces': drawn('██', '  '),
  'double blocks and shades': drawn('██', '░░'),
  circles: drawn('●', '○', ' '),
  emoji: drawn('🟩', '⬜️'),
  'brackets for cells': drawn('[]', '  '),
  'cells in brackets': drawn('[X]', '[ ]'),
  digits: drawn('1', '0'),
  "C's %2d": drawn(' 1', ' 0'),
  "C's final commas": drawn('1', '0', ',', '', ','),
  "C's initializer": (rows) =>
    `int grid[${rows.length}][${rows[0].length}] = {\n${drawn('1', '0', ', ', '  {', '},')(rows)}\n};`,
  'a blank line after each row': drawn('1', '0', ' ', '', '\n'),
  'a blank line after each list': drawn('1', '0', ', ', '[', ']\n'),
  'a prompt on the first line': (rows) => `Number of steps: ${drawn('#', '.')(rows)}`,
  words: drawn('alive', 'dead', ' '),
  'quoted CSV': drawn('"1"', '"0"', ','),
  'CSV with empty fields': drawn('x', '', ';'),
  'CSV of a German spreadsheet': drawn('WAHR', 'FALSCH', ';'),
  'cells copied from a spreadsheet': drawn('1', '', '\t'),
  'a sheet with a title and a margin': (rows) =>
    `Board${','.repeat(rows[0].length)}\n${','.repeat(rows[0].length)}\n${drawn('1', '0', ',', ',')(rows)}`,
  'CSV from pandas': (rows) => `,${columnNumbers(rows, ',')}\n${numbered((y) => `${y},`, drawn('1', '0', ','))(rows)}`,
  'a frame from pandas': (rows) =>
    `    ${columnNumbers(rows, '  ')}\n${numbered((y) => `${y}`.padEnd(4), drawn('1', '0', '  '))(rows)}`,
  "R's matrix": numbered((y) => `[${y + 1},]  `, drawn('1', '0', '  ')),
  'numbered rows': numbered((y) => `${y}: `.padStart(4), drawn('#', '.')),
  JSON: (rows) => JSON.stringify(rows),
  'JSON with a cell to a line': (rows) => JSON.stringify({ size: [rows.length, rows[0].length], cells: rows }, null, 2),
  'JSON of strings': (rows) => JSON.stringify(drawn('#', ' ')(rows).split('\n')),
  'Python lists of booleans': drawn('True', 'False', ', ', '[', ']'),
  'Python lists of characters': drawn("'*'", "' '", ', ', '[', ']'),
  'Python lists of NumPy numbers': drawn('np.int64(1)', 'np.int64(0)', ', ', '[', ']'),
  'NumPy floats': (rows) => `[${drawn('1.', '0.', ' ', ' [', ']')(rows).trim()}]`,
  "NumPy's repr, wrapped": (rows) =>
    `array([${drawn(' True', 'False', ', ', '  [', '],')(rows).replace(/^(.{23}) /gm, '$1\n   ')}], dtype=bool)`,
  "NumPy's savetxt": drawn('1.000000000000000000e+00', '0.000000000000000000e+00', ' '),
  "Java's deepToString of characters": (rows) => `[${drawn('*', ' ', ', ', '[', ']')(rows).replaceAll('\n', ', ')}]`,
  'Java strings': drawn('*', '.', '', '    "', '\\n" +'),
  'a frame': between((columns) => `+${'-'.repeat(columns)}+`, drawn('#', ' ', '', '|', '|')),
  'a padded box': between(
    (columns) => `┌${'─'.repeat(2 * columns + 1)}┐`,
    drawn('O', ' ', ' ', '│ ', ' │'),
    (columns) => `└${'─'.repeat(2 * columns + 1)}┘`,
  ),
  'a frame of hashes': between((columns) => '#'.repeat(columns + 2), drawn('O', ' ', '', '#', '#')),
  'ruled lines': between(() => '-'.repeat(30), drawn('*', '-')),
  'lines between the cells': (rows) =>
    `${gridLine(rows[0].length)}\n${drawn('X', ' ', ' | ', '| ', ` |\n${gridLine(rows[0].length)}`)(rows)}`,
  'colored letters': (rows) => `\x1b[2J\x1b[H${drawn('\x1b[1;32mO\x1b[0m', '\x1b[90m.\x1b[0m', ' ')(rows)}`,
  'colored spaces': drawn('\x1b[42m  \x1b[0m', '  '),
};
