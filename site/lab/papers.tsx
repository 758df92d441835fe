// The two things that are printed: a student's sheet, and that student's part of the key.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import type { Student } from './roster.js';
import { SheetMap } from './sheet-map.js';
import type { Question, Sheet, Table, Value } from './sheet.js';
import { sheetFor } from './sheets.js';

/** All are plain text, so that typing in the list redraws only the papers that it changes. */
interface PaperProps extends Student {
  lesson: string;
  title: string;
}

function useSheet({ lesson, number }: PaperProps): Sheet {
  return useMemo(() => sheetFor(lesson, number), [lesson, number]);
}

function shown(value: Value): string {
  return typeof value === 'number' ? showNumber(value) : value;
}

function TableOf({ table, isFilled }: { table: Table; isFilled: boolean }): VNode {
  return (
    <table class={isFilled ? undefined : 'to-fill'}>
      <tbody>
        {table.map((values, row) => (
          <tr key={row}>
            {values.map((value, column) =>
              row === 0 || column === 0 ? (
                <th key={column} scope={row === 0 ? 'col' : 'row'}>
                  {value}
                </th>
              ) : (
                <td key={column}>{isFilled && shown(value)}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Answers({ question, isFilled }: { question: Question; isFilled: boolean }): VNode {
  const { given, table, blanks = [] } = question;
  return (
    <div class="answers">
      {given && !isFilled && <TableOf table={given} isFilled />}
      {table && <TableOf table={table} isFilled={isFilled} />}
      {blanks.map(({ label, answer, isLong }) => (
        <p key={label} class={isLong ? 'blank long' : 'blank'}>
          <span>{label + say(':', '：')}</span> {isFilled ? <b>{shown(answer)}</b> : <i />}
        </p>
      ))}
    </div>
  );
}

export function StudentSheet(props: PaperProps): VNode {
  const { title, number, name } = props;
  const sheet = useSheet(props);
  return (
    <article class="paper sheet" data-student={number}>
      <h2>{title}</h2>
      <div class="answers who">
        <p class="blank">
          <span>{say('Student number:', '学号：')}</span> <b>{number}</b>
        </p>
        <p class="blank">
          <span>{say('Name:', '姓名：')}</span> {name ? <b>{name}</b> : <i />}
        </p>
        <p class="blank">
          <span>{say('Mark:', '成绩：')}</span> <i />
        </p>
      </div>
      <div class="setting">
        <SheetMap sheet={sheet} isSolved={false} />
        <ul>
          {sheet.rules().map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </div>
      <ol>
        {sheet.questions().map((question) => (
          <li key={question.text}>
            <p>{question.text}</p>
            <Answers question={question} isFilled={false} />
          </li>
        ))}
      </ol>
    </article>
  );
}

export function StudentKey(props: PaperProps): VNode {
  const { title, number, name } = props;
  const sheet = useSheet(props);
  return (
    <article class="paper key" data-student={number}>
      <h2>
        {number} {name} <small>{say(`Key · ${title}`, `答案 · ${title}`)}</small>
      </h2>
      <div class="setting">
        <SheetMap sheet={sheet} isSolved />
        <ol>
          {sheet.questions().map((question) => (
            <li key={question.text}>
              <Answers question={question} isFilled />
            </li>
          ))}
        </ol>
      </div>
      <p class="caption">{sheet.solution.caption()}</p>
    </article>
  );
}
