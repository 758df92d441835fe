// Ways in which programs print a list of cells. Each takes pairs of numbers.
const each = (write, separator) => (pairs) =>
  pairs.map(([a, b], index) => write(a, b, index)).join(separator);
const round = (a, b) => `(${a},${b})`;
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

export const STYLES = {
  arrows: each(round, '->'),
  'spaced arrows': each((a, b) => `(${a}, ${b})`, ' → '),
  'arrows with one left over': each((a, b) => `${round(a, b)}-->`, ''),
  'a pair a line': each(round, '\n'),
  'double spaced, for Windows': each(round, '\r\n\r\n'),
  'five a line': each((a, b, at) => `\t${round(a, b)}${at % 5 === 4 ? '\n' : ''}`, ''),
  'bare, a line each': each((a, b) => `${a} ${b}`, '\n'),
  'bare, padded': each((a, b) => `${a}`.padStart(4) + `${b}`.padStart(4), '\n'),
  'bare, on one line': each((a, b) => `${a} ${b}`, ' '),
  'bare, with commas': each((a, b) => `${a},${b}`, ' '),
  'bare, with arrows back': each((a, b) => `${a},${b}`, '<-'),
  'bare, with semicolons': each((a, b) => `${a} ${b}`, '; '),
  'a table with a header': (pairs) => `"a","b"\n${each((a, b) => `"${a}","${b}"`, '\n')(pairs)}`,
  'a Python list': (pairs) => `[${each((a, b) => `(${a}, ${b})`, ', ')(pairs)}]`,
  'NumPy rows': (pairs) => `[${each((a, b) => `[${a} ${b}]`, '\n ')(pairs)}]`,
  'a file saved by NumPy': each((a, b) => `${a.toExponential(18)} ${b.toExponential(18)}`, '\n'),
  'NumPy numbers': each((a, b) => `(np.int64(${a}), np.int64(${b}))`, ', '),
  'indented JSON': (pairs) =>
    JSON.stringify(
      pairs.map(([i, j]) => ({ i, j })),
      null,
      4,
    ),
  records: each((a, b, at) => `Node(r=${a}, c=${b}, g=${at}, pre=None)`, '\n'),
  subscripts: each((a, b) => `mg[${a}][${b}]`, ' '),
  'angle brackets': each((a, b) => `<${a},${b}>`, ''),
  'full width': (pairs) => fullWidth(each(round, '->')(pairs)),
  'Chinese brackets': each((a, b) => `【${a}、${b}】`, '，'),
  coloured: each((a, b) => `\u001B[1;32m${round(a, b)}\u001B[0m`, ' '),
  'a distance after each': each((a, b, at) => `${round(a, b)} ${at}`, '\n'),
  'a cost after each': each((a, b, at) => `${round(a, b)} cost ${at * 3}.5`, '\n'),
  'a distance inside': each((a, b, at) => `(${a},${b},${at})`, ' '),
  'a bare distance after each': each((a, b, at) => `${a} ${b} ${at}`, '\n'),
  'numbered steps': each((a, b, at) => `第${at + 1}步：${round(a, b)}`, '\n'),
  'numbered and bare': each((a, b, at) => `step ${at}: ${a} ${b}`, '\n'),
  'a table of slots': each((a, b, at) => `${at + 100}\t${a}\t${b}\t${at - 1}`, '\n'),
  'named numbers': each((a, b) => `第${a}行 第${b}列`, '\n'),
};
