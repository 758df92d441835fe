import { expect, test } from 'vitest';
import { MOST_CHARACTERS, MOST_STUDENTS, readRoster } from '../../site/lab/roster.js';

const BARE = ['0023001', '0023002'];
const NAMED = ['0023001 张三', '0023002 李四'];
const ENGLISH = ['s0023001 Ann O’Neil', 's0023002 Bo Li-Wu'];

function read(text) {
  const { students, notes, problems } = readRoster(text);
  const said = (remarks) => remarks.map(({ kind, line }) => (line ? `${kind} ${line}` : kind));
  const list = students.map(({ number, name }) => `${number} ${name}`.trim());
  return { list, notes: said(notes), problems: said(problems) };
}

test.each([
  ['', []],
  ['0023001\n0023002', BARE],
  ['\ufeff0023001\u200b \r\n\r\n\u00a00023002\r\n,,\r\n', BARE],
  ['0023001\r0023002', BARE],
  ['0023001, 0023002,', BARE],
  ['0023001 0023002', BARE],
  ['0023001\t0023002', BARE],
  ['００２３００１，００２３００２。', BARE],
  ['0023001、0023002；', BARE],
  ['\'0023001\n="0023002"', BARE],
  ['- 0023001\n- 0023002', BARE],
  ['8, 9, 10\n11', ['8', '9', '10', '11']],
  ['21-0345\n21-0346', ['21-0345', '21-0346']],
  ['2023-01-001\n2023-01-002', ['2023-01-001', '2023-01-002']],
  ['0023001\t张三\n0023002\t李四', NAMED],
  ['张三\t0023001\n李四\t0023002', NAMED],
  ['0023001张三，0023002李四', NAMED],
  ['张三（0023001）、李四（0023002）', NAMED],
  ['张三（0023001）\n李四：0023002', NAMED],
  ['"0023001","张三"\n"0023002","李四"', NAMED],
  ['s0023001 Ann O’Neil\nBo Li-Wu, s0023002', ENGLISH],
  ['学号\n0023001\n0023002', BARE, ['heading 1']],
  ['学号：0023001、0023002', BARE],
  ['Student numbers: 0023001, 0023002', BARE],
  ['2023级1班名单\n0023001 张三\n0023002 李四', NAMED, ['heading 1']],
  ['点名册\n学号\n0023001\n0023002', BARE, ['heading 1', 'heading 2']],
  ['学号 姓名\n0023001 张三\n0023002 李四', NAMED, ['heading 1']],
  ['学号，姓名\n0023001，张三\n学号，姓名\n0023002，李四', NAMED, ['heading 1']],
  ['学号\t姓名\n0023001\t张三\n0023002 李四', NAMED, ['heading 1']],
  ['1\t0023001\t张三\n2\t0023002\t李四', NAMED, ['row numbers']],
  ['1.0023001 张三\n2. 0023002 李四', NAMED, ['row numbers']],
  ['1、张三 0023001\n2、李四 0023002', NAMED, ['row numbers']],
  [
    '2026年数据结构名单\n序号\t班级\t学号\t姓名\t电话\n1\t计科2301\t0023001\t张三\t5550101\n2\t\t0023002\t李四\t',
    NAMED,
    ['heading 1', 'heading 2'],
  ],
  ['No.,Name,Student ID,Mark\n1,"Li, Bo",007,91', ['007 Li, Bo'], ['heading 1']],
  ['First name;Last name;ID\nAnn;O’Neil;s0023001\nBo;Li-Wu;s0023002', ENGLISH, ['heading 1']],
  ['ID Name\ns0023001 Ann O’Neil\ns0023002 Bo Li-Wu', ENGLISH, ['heading 1']],
  ['Student ID\n0023001\n0023002', BARE, ['heading 1']],
  ['Name Student number\nAnn O’Neil s0023001\nBo Li-Wu s0023002', ENGLISH, ['heading 1']],
  ['0023001张三，0023002班超', ['0023001 张三', '0023002 班超']],
  ['Student number, Name\n2301-2340, 张三', ['2301-2340 张三'], ['heading 1']],
  ['0023001\n0023002 李四\n0023001 张三', NAMED, ['repeated 3']],
  ['b01\nB01', ['b01'], ['repeated 2']],
  ['0023001\n0023002\n23003', [...BARE, '23003'], ['odd length']],
])('reads %j', (text, list, notes = []) => {
  expect(read(text)).toEqual({ list, notes, problems: [] });
});

test.each([
  ['0023001 张三\n李四', 'no number 2'],
  ['张三', 'no number 1'],
  ['学号\t姓名\n\t张三', 'no number 2'],
  ['20230101001 张三 13000000000', 'several numbers 1'],
  ['20230101001\t13000000000\n20230101002', 'several numbers 1'],
  ['0023001,91\n0023002', 'several numbers 1'],
  ['0023001 张三 计科2301', 'several numbers 1'],
  ['0023001 张三\n学号 姓名\n0023002 李四', 'above heading 1'],
  ['No.,Name,Code\n1,Ann,0023001', 'several numbers 2'],
  ['2.02301E+11', 'rounded 1'],
  ['学号\t姓名\n2E+11\t张三', 'rounded 2'],
  ['2023001.0', 'rounded 1'],
  ['2023001-2023040', 'range 1'],
  ['2023001～2023040', 'range 1'],
  ['2023001至2023040', 'range 1'],
  ['2023001 - 2023040', 'range 1'],
  ['1-40', 'range 1'],
  ['0023001 张三\n0023001 李四', 'two names 2'],
  ['1'.repeat(31), 'too long 1'],
  [`1 ${'张'.repeat(61)}`, 'too long 1'],
])('refuses %j', (text, problem) => {
  expect(read(text)).toEqual({ list: [], notes: [], problems: [problem] });
});

test('keeps to its limits', () => {
  const numbers = (length) => Array.from({ length }, (_, index) => 1000 + index).join('\n');
  expect(read(numbers(MOST_STUDENTS)).list).toHaveLength(MOST_STUDENTS);
  expect(read(numbers(MOST_STUDENTS + 1)).problems).toEqual(['too many']);
  expect(read('1'.padEnd(MOST_CHARACTERS + 1)).problems).toEqual(['too much text']);
});
