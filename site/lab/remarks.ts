// What the page says about a pasted list.
import { say } from '../app/language.js';
import {
  LONGEST_NAME,
  LONGEST_NUMBER,
  MOST_CHARACTERS,
  MOST_STUDENTS,
  type Note,
  type Problem,
} from './roster.js';

const LONGEST_QUOTE = 60;

export function wordsFor({ kind, text, line }: Note | Problem): string {
  const plain = text.trim().replace(/\s+/g, ' ');
  const quote = plain.length > LONGEST_QUOTE ? `${plain.slice(0, LONGEST_QUOTE)}…` : plain;
  const place = line === undefined ? '' : say(`Line ${line}: `, `第 ${line} 行：`);
  return place + sentenceFor(kind, quote);
}

function sentenceFor(kind: (Note | Problem)['kind'], text: string): string {
  switch (kind) {
    case 'heading':
      return say(`“${text}” is taken as a heading.`, `“${text}”按表头处理。`);
    case 'row numbers':
      return say(
        'The 1, 2, 3… that begin the lines are taken as row numbers.',
        '每行开头的 1、2、3……按序号处理。',
      );
    case 'repeated':
      return say(`${text} is repeated, and gets one sheet.`, `${text} 重复出现，只生成一份。`);
    case 'odd length':
      return say(
        `${text} is not the same length as most of the numbers. Check it: a spreadsheet may have dropped a leading zero.`,
        `${text} 的位数与多数学号不同，请核对：表格软件可能去掉了开头的 0。`,
      );
    case 'no number':
      return say(
        `“${text}” has no student number. Add one, or remove the line.`,
        `“${text}”中没有学号。请补上，或删去这一行。`,
      );
    case 'several numbers':
      return say(
        `“${text}” may be several students, or one with other columns. Put each student on a line, and either leave the other columns out or add a heading row with “Student number” over the right one.`,
        `“${text}”既可能是几个学生，也可能是一个学生的几列信息。请每行只写一个学生，并删去多余的列，或者加一行表头，用“学号”标明是哪一列。`,
      );
    case 'above heading':
      return say(
        `“${text}” is above the heading row. Move it below if it is a student, or else remove it.`,
        `“${text}”在表头之上。如果是学生，请移到表头之下；否则请删去。`,
      );
    case 'rounded':
      return say(
        `${text} looks like a number that a spreadsheet has reformatted. Set the column’s format to text, check the digits, and copy it again.`,
        `${text} 像是被表格软件改成了小数或科学记数法。请把这一列设为文本格式，核对后重新复制。`,
      );
    case 'range':
      return say(
        `“${text}” looks like a range. List every number. If it is one student’s, add a heading row such as “Student number, Name”.`,
        `“${text}”像是一个范围，请把学号逐个列出。如果这确实是一个学号，请加一行表头，如“学号,姓名”。`,
      );
    case 'two names':
      return say(`one number has two names: ${text}.`, `同一个学号对应两个姓名：${text}。`);
    case 'too long':
      return say(
        `“${text}” is too long. A number may have ${LONGEST_NUMBER} characters, and a name ${LONGEST_NAME}.`,
        `“${text}”太长了。学号最多 ${LONGEST_NUMBER} 个字符，姓名最多 ${LONGEST_NAME} 个。`,
      );
    case 'too many':
      return say(
        `The list has ${text} students, and the limit is ${MOST_STUDENTS}. Print it in parts: each student’s sheet stays the same.`,
        `名单里有 ${text} 人，一次最多 ${MOST_STUDENTS} 人。请分批打印，每个人的题目不会因此改变。`,
      );
    case 'too much text':
      return say(
        `The list has more than ${MOST_CHARACTERS} characters. Paste only the numbers and names.`,
        `名单超过了 ${MOST_CHARACTERS} 个字符。请只粘贴学号和姓名。`,
      );
  }
}
