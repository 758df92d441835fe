import { computed, signal } from '@preact/signals';
import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { counted } from '../app/wording.js';
import { COURSE } from '../lessons/course.js';
import { Button } from '../ui/button.js';
import { Choice, Select } from '../ui/inputs.js';
import { StudentKey, StudentSheet } from './papers.js';
import { wordsFor } from './remarks.js';
import { MOST_STUDENTS, type Note, type Problem, readRoster } from './roster.js';
import './lab.css';

const MOST_REMARKS = 10;

// These outlast a visit to a lesson. A class list is private, so it is never stored.
const lessonIndex = signal(0);
const pasted = signal('');
const isKey = signal(false);
const roster = computed(() => readRoster(pasted.value));

function titleOf(index: number): string {
  const title = COURSE[index].title();
  return say(`Lesson ${index + 1}: ${title}`, `第 ${index + 1} 课：${title}`);
}

function Remarks({ remarks }: { remarks: readonly (Note | Problem)[] }): VNode {
  const more = remarks.length - MOST_REMARKS;
  return (
    <ul>
      {remarks.slice(0, MOST_REMARKS).map((remark, index) => (
        <li key={index}>{wordsFor(remark)}</li>
      ))}
      {more > 0 && <li>{say(`And ${more} more.`, `另有 ${more} 条。`)}</li>}
    </ul>
  );
}

function Reading(): VNode {
  const { students, notes, problems } = roster.value;
  const count = students.length;
  return (
    <div class="lab-reading" role="status">
      {problems.length > 0 ? (
        <div class="lab-problems">
          <p>
            {say(
              'Put the list right, and the sheets will appear.',
              '请先修改名单，才能生成实验单。',
            )}
          </p>
          <Remarks remarks={problems} />
        </div>
      ) : (
        count > 0 && <p>{say(`${counted(count, 'student')}.`, `共 ${count} 名学生。`)}</p>
      )}
      {notes.length > 0 && <Remarks remarks={notes} />}
    </div>
  );
}

function Form(): VNode {
  return (
    <div class="lab-form">
      <Select
        label={say('Lesson', '课程')}
        value={lessonIndex.value}
        options={COURSE.map((_, index) => [index, titleOf(index)])}
        onChange={(index) => (lessonIndex.value = index)}
      />
      <label class="field">
        <span>{say('Student numbers', '学号名单')}</span>
        <textarea
          rows={7}
          spellcheck={false}
          placeholder={'20260101\n20260102\n20260103'}
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </label>
      <p class="hint">
        {say(
          `One a line, or separated by commas, or copied from a spreadsheet with its heading row and the names. At most ${MOST_STUDENTS} at a time. The list stays on this page, and is not saved.`,
          `每行一个，或用逗号、顿号隔开，也可以从表格里连同表头和姓名一起复制。一次最多 ${MOST_STUDENTS} 人。名单只留在本页，不会上传，也不会保存。`,
        )}
      </p>
      <Reading />
      <div class="toolbar">
        <Choice
          label={say('Show', '显示')}
          value={isKey.value}
          options={[
            [false, say('Sheets', '实验单')],
            [true, say('Key', '答案')],
          ]}
          onChange={(value) => (isKey.value = value)}
        />
        <Button
          icon={Printer}
          label={
            isKey.value ? say('Print the key', '打印答案') : say('Print the sheets', '打印实验单')
          }
          isPrimary
          isDisabled={roster.value.students.length === 0}
          onClick={() => {
            print();
          }}
        />
      </div>
    </div>
  );
}

export function LabPage(): VNode {
  const Paper = isKey.value ? StudentKey : StudentSheet;
  const lesson = COURSE[lessonIndex.value].workspace.plan.page;
  const title = titleOf(lessonIndex.value);
  return (
    <div class="lesson lab">
      <header class="lesson-head">
        <h1>{say('Lab sheets', '实验单')}</h1>
        <div class="prose">
          <p>
            {say(
              'Pick a lesson and paste your class list. Each student gets one A4 page, with a map of their own and questions to work by hand. The key is printed apart.',
              '选一课，粘贴学生名单。每个学生得到一页 A4 实验单，上面有一张地图和几道手算题，各人的地图互不相同。答案单独打印。',
            )}
          </p>
          <p>
            {say(
              'The same number and lesson always give the same sheet, so you can print the key later. A student who opens this page can see the key too, so set marked work in class.',
              '学号和课程相同，题目就相同，所以答案不必当时就打印。学生打开本页同样能看到答案，计分的练习请在课堂上完成。',
            )}
          </p>
        </div>
      </header>
      <Form />
      <div class="papers">
        {roster.value.students.map((student) => (
          <Paper key={student.number} lesson={lesson} title={title} {...student} />
        ))}
      </div>
    </div>
  );
}
