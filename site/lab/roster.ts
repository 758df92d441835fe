// Reads a list of students as teachers paste it. What could be read in two ways is a problem, never a guess.
import Papa from 'papaparse';

export const MOST_STUDENTS = 300;
export const MOST_CHARACTERS = 100_000;
export const LONGEST_NUMBER = 30;
export const LONGEST_NAME = 60;

export interface Student {
  /** As it was written, with any leading zeros. */
  number: string;
  name: string;
}

/** Something to tell the teacher. `text` is what it is about, and `line` counts from 1. */
export interface Remark<Kind> {
  kind: Kind;
  text: string;
  line?: number;
}

export type Note = Remark<'heading' | 'row numbers' | 'repeated' | 'odd length'>;
export type Problem = Remark<
  | 'no number'
  | 'several numbers'
  | 'above heading'
  | 'rounded'
  | 'range'
  | 'two names'
  | 'too long'
  | 'too many'
  | 'too much text'
>;

export interface Roster {
  /** Empty while there is any problem. */
  students: Student[];
  notes: Note[];
  problems: Problem[];
}

interface Row {
  text: string;
  line: number;
}

type Entry = Student & { line: number };
type Reading = Entry | Problem;

/** Letters and digits, perhaps joined as in 21-0345 or 2.02E+11. */
const WORD = /[a-z\d]+(?:(?:[-/_]|(?<=\d)\.(?=\d)|(?<=\de)\+)[a-z\d]+)*/gi;
/** A year or a class, as 2023级 or 1班. */
const CLASS = /^\d{1,4}[级班届年]/;
const NUMBER_HEADING =
  /学号|学籍号|考号|^(?:student|matric\w*)[ _]?(?:id|no\.?|number|#)$|^id number$/i;
/** These may also head a column of row numbers, so they count only if there is nothing better. */
const VAGUE_HEADING = /^(?:编号|id|no\.?|number)$/i;
const NAME_HEADING = /姓名|名字|^(?:(?:student|full|first|last|given|family)[ _]?|sur)?name$/i;
/** Where only spaces part the columns, these are one title, and a name in Latin letters is one cell. */
const SPACED_TITLE = /(?:student|matric\w*|full|first|last|given|family) \S+|id number|\S+/gi;
const SPACED_CELL = /(?:(?:^|\s+)[\p{sc=Latin}'’.-]+(?!\S))+|\S+/gu;
const LABEL = /^\s*(?:学号|student (?:id|number)s?) ?:/i;
const PUNCTUATION_AT_ENDS = /^[\s,;:、。.'"“”‘’=()【】|•-]+|[\s,;:、。'"“”‘’=(【】|-]+$/g;

/** Numbers that differ only in the case of their letters are one student's. */
export function identityOf(number: string): string {
  return number.toUpperCase();
}

export function readRoster(pasted: string): Roster {
  if (pasted.length > MOST_CHARACTERS) return refused([{ kind: 'too much text', text: '' }]);
  const rows = halfWidth(pasted)
    .split(/\r\n|[\r\n\u2028]/)
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const notes: Note[] = [];
  const readings = (readTable(rows, notes) ?? readList(rows, notes)).map((reading) =>
    'kind' in reading ? reading : checked(reading),
  );

  const problems: Problem[] = [];
  const students = new Map<string, Student>();
  for (const reading of readings) {
    if ('kind' in reading) {
      problems.push(reading);
      continue;
    }
    const { number, name, line } = reading;
    const first = students.get(identityOf(number));
    if (first?.name && name && first.name !== name) {
      problems.push({ kind: 'two names', text: `${number} (${first.name} / ${name})`, line });
    } else if (first) {
      notes.push({ kind: 'repeated', text: number, line });
      first.name ||= name;
    } else {
      students.set(identityOf(number), { number, name });
    }
  }
  if (students.size > MOST_STUDENTS)
    problems.unshift({ kind: 'too many', text: `${students.size}` });
  if (problems.length > 0) return refused(problems);
  const list = [...students.values()];
  return { students: list, notes: [...notes, ...oddLengths(list)], problems };
}

function refused(problems: Problem[]): Roster {
  return { students: [], notes: [], problems };
}

/** Unlike NFKC, this leaves the rare characters of names alone. It also drops invisible marks. */
function halfWidth(text: string): string {
  return text
    .replace(/[！-～\u3000\u00a0]/g, (character) => character.normalize('NFKC'))
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '');
}

function numbersIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(WORD)].filter(
    ({ 0: word, index }) => /\d/.test(word) && !CLASS.test(text.slice(index, index + 5)),
  );
}

function tidied(name: string): string {
  const inner = name.replace(/\(\s*\)/, '').replace(/\s+/g, ' ');
  return inner.replace(PUNCTUATION_AT_ENDS, '');
}

/** Rows under a heading that says which column has the numbers. Null if there is no such heading. */
function readTable(rows: Row[], notes: Note[]): Reading[] | null {
  const at = rows.findIndex(
    ({ text }) =>
      numbersIn(text).length === 0 && numberColumn(cellsOf(text, text, SPACED_TITLE)) >= 0,
  );
  if (at < 0) return null;
  const heading = rows[at].text;
  const titles = cellsOf(heading, heading, SPACED_TITLE);
  if (titles.length < 2) return null;
  const column = numberColumn(titles);
  const isVague = !NUMBER_HEADING.test(titles[column]);
  // Above the heading there may be a title, but also the students of another class.
  const above = rows.slice(0, at);
  const strays = above.filter(({ text }) => numbersIn(text).some(([word]) => /\d{5}/.test(word)));
  for (const row of [...above, rows[at]]) notes.push({ kind: 'heading', ...row });
  const body = rows.slice(at + 1).filter(({ text }) => text.trim() !== heading.trim());
  return [
    ...strays.map((row): Problem => ({ kind: 'above heading', ...row })),
    ...body.flatMap((row): Reading[] => {
      const cells = cellsOf(row.text, heading, SPACED_CELL);
      const found = numbersIn(cells.at(column) ?? '');
      if (found.length === 0) return [{ kind: 'no number', ...row }];
      const isOutdone =
        isVague && numbersIn(row.text).some(([{ length }]) => length > found[0][0].length);
      if (found.length > 1 || isOutdone) return [{ kind: 'several numbers', ...row }];
      const names = cells.filter((_, index) => NAME_HEADING.test(titles.at(index) ?? ''));
      return [{ number: found[0][0], name: tidied(names.join(' ')), line: row.line }];
    }),
  ];
}

function numberColumn(titles: string[]): number {
  const sure = titles.findIndex((title) => NUMBER_HEADING.test(title));
  return sure >= 0 ? sure : titles.findLastIndex((title) => VAGUE_HEADING.test(title));
}

/** A row is cut up in the way that its heading is, or else at spaces. */
function cellsOf(text: string, heading: string, spaced: RegExp): string[] {
  const delimiter = ['\t', ',', ';', '|', '、'].find((mark) => heading.includes(mark));
  const cells =
    delimiter !== undefined && text.includes(delimiter)
      ? Papa.parse<string[]>(text, { delimiter }).data[0]
      : (text.match(spaced) ?? []);
  return cells.map((cell) => cell.trim());
}

/** Numbers with no columns to go by, each perhaps with a name. */
function readList(rows: Row[], notes: Note[]): Reading[] {
  const first = rows.findIndex(({ text }) => numbersIn(text).length > 0);
  const headings = rows.slice(0, Math.max(first, 0));
  for (const row of headings) notes.push({ kind: 'heading', ...row });
  const body = rows
    .slice(headings.length)
    .map(({ text, line }) => ({ text: text.replace(LABEL, ''), line }));
  const unnumbered = withoutRowNumbers(body);
  if (unnumbered) notes.push({ kind: 'row numbers', text: '' });
  return (unnumbered ?? body).flatMap((row) => readLine(row, body.length === 1));
}

/** Null unless the rows begin 1, 2, 3 and so on, and each has another number. */
function withoutRowNumbers(rows: Row[]): Row[] | null {
  const found = rows.map(({ text }) => numbersIn(text.replace(/^(\s*\d{1,3})\./, '$1 ')));
  const isNumbered = found.every(
    (numbers, index) => numbers.length > 1 && Number(numbers[0][0]) === index + 1,
  );
  if (rows.length < 2 || !isNumbered) return null;
  return rows.map(({ text, line }, index) => {
    const [counter] = found[index];
    return { text: text.slice(counter.index + counter[0].length).replace(/^\./, ''), line };
  });
}

function readLine(row: Row, isOnlyLine: boolean): Reading[] {
  const { text, line } = row;
  const found = numbersIn(text);
  if (found.length === 0) return [{ kind: 'no number', ...row }];
  if (isRange(text)) return [{ kind: 'range', ...row }];
  const numbers = found.map(([number]) => number);
  const starts = [0, ...found.map(({ index, 0: number }) => index + number.length)];
  const gaps = starts.map((from, at) => tidied(text.slice(from, found.at(at)?.index)));
  if (numbers.length === 1) return [{ number: numbers[0], name: tidied(gaps.join(' ')), line }];

  // Several students, or one student and other columns? Students look alike, and are named alike.
  const names = gaps[0] ? gaps.slice(0, -1) : gaps.slice(1);
  const named = gaps.filter(Boolean).length;
  const lengths = numbers.map(({ length }) => length).sort((a, b) => a - b);
  const isAlike = lengths[0] >= lengths[lengths.length - 1] - (lengths[0] > 5 ? 2 : 1);
  const isColumns = !isOnlyLine && text.trim().includes('\t');
  const isNamedAlike = named === 0 || (named === numbers.length && names.every(Boolean));
  if (!isAlike || isColumns || !isNamedAlike) return [{ kind: 'several numbers', ...row }];
  return numbers.map((number, at) => ({ number, name: names[at], line }));
}

/** As 2023001-2023040 or 1~40. Other numbers with a hyphen, such as 21-0345, are one student's. */
function isRange(text: string): boolean {
  const hyphenated = numbersIn(text).some(([word]) => {
    const [from, to = '', ...more] = word.split('-');
    return more.length === 0 && from.length === to.length && from[0] === to[0] && from < to;
  });
  return (
    hyphenated ||
    /\d(?: ?(?:[~〜–—…至到]+|\.{2,}) ?| - | to )[a-z]*\d|\b0?1-\d\d?\b(?!-)/i.test(text)
  );
}

function checked(entry: Entry): Reading {
  const { number, name, line } = entry;
  if (number.length > LONGEST_NUMBER || name.length > LONGEST_NAME) {
    return { kind: 'too long', text: `${number} ${name}`, line };
  }
  if (/^\d+(?:\.\d+(?:e\+?\d+)?|e\+\d+)$/i.test(number))
    return { kind: 'rounded', text: number, line };
  return entry;
}

/** In a class whose numbers are long and mostly of one length, another length is likely a slip. */
function oddLengths(students: Student[]): Note[] {
  const lengths = students.map(({ number }) => number.length).sort((a, b) => a - b);
  const usual = lengths[lengths.length >> 1];
  const odd = students.filter(({ number }) => number.length !== usual);
  if (usual < 4 || odd.length * 2 > students.length) return [];
  return odd.map(({ number }) => ({ kind: 'odd length', text: number }));
}
