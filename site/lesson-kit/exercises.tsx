import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { language, say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/inputs.js';
import type { Workspace } from '../workspace/workspace.js';
import { AnswerSheet } from './answer-sheet.js';
import { ExerciseMap } from './exercise-map.js';
import {
  type ExercisePlan,
  type Option,
  type Question,
  isRightNumber,
  letterOf,
  readTyped,
} from './exercise.js';

interface ExercisesProps {
  plans: readonly ExercisePlan[];
  workspace: Workspace;
}

/** Questions made from the reader's map, one at a time. */
export function Exercises({ plans, workspace }: ExercisesProps): VNode {
  const sheet = AnswerSheet.of(workspace.plan.page);
  const plan = plans.find(({ id }) => id === sheet.exercise) ?? plans[0];
  const question = plan.ask(sheet.round);
  const reply = question && sheet.replyTo(plan.id, question);
  const { typed = '', given = null } = reply ?? {};
  const write = (entry: { typed?: string; given?: number }): void => {
    if (question) sheet.write(plan.id, question, entry);
  };
  const give = (answer: number): void => {
    write({ given: answer });
  };
  // The sheet learns the question's words in this language, to notice if an edit changes them.
  useLayoutEffect(() => {
    if (reply && !(language.value in reply.wordings)) write({});
  });
  return (
    <section class="exercises" aria-labelledby="exercises-title" data-exercise={plan.id}>
      <h2 id="exercises-title">{say('Predict, then see', '先预测，再验证')}</h2>
      <div class="exercise-asking">
        <Choice
          label={say('Exercise', '练习')}
          isLabelHidden
          value={plan}
          options={plans.map((each) => [each, each.title()])}
          onChange={(chosen) => {
            sheet.open(chosen.id);
          }}
        />
        <p class="prose prompt" aria-live="polite">
          {question?.prompt ??
            say(
              'Your map offers no question of this kind. Change it or restore it in any figure above.',
              '你现在的地图出不了这类题。请在上面任意一幅图里修改或还原地图。',
            )}
        </p>
      </div>
      {question && <ExerciseMap question={question} isAnswered={given !== null} />}
      {question && (
        <div class="exercise-answering">
          {typeof question.answer === 'number' ? (
            <NumberForm
              typed={typed}
              isMarked={given !== null}
              onType={(text) => {
                write({ typed: text });
              }}
              onAnswer={give}
            />
          ) : (
            <OptionButtons options={question.answer} given={given} onAnswer={give} />
          )}
          <div class="marking" aria-live="polite">
            {given !== null && <Marking question={question} given={given} typed={typed} />}
          </div>
          <Button
            label={say('Another question', '换一题')}
            onClick={() => {
              sheet.askAnother(plan.id);
            }}
          />
        </div>
      )}
    </section>
  );
}

interface MarkingProps {
  question: Question;
  given: number;
  typed: string;
}

function Marking({ question, given, typed }: MarkingProps): VNode {
  const { answer, reason } = question;
  const number = readTyped(typed);
  const isRight =
    typeof answer === 'number'
      ? number !== null && isRightNumber(answer, number)
      : answer.at(given)?.isRight;
  const right =
    typeof answer === 'number'
      ? showNumber(answer)
      : answer.flatMap((option, index) => (option.isRight ? letterOf(index) : [])).join(' / ');
  return (
    <p data-marked={isRight ? 'right' : 'wrong'}>
      <strong class={isRight ? 'verdict pass' : 'verdict fail'}>
        {isRight ? say('✓ Right.', '✓ 答对了。') : say(`✗ It is ${right}.`, `✗ 答案是 ${right}。`)}
      </strong>{' '}
      {reason}
    </p>
  );
}

interface OptionButtonsProps {
  options: readonly Option[];
  given: number | null;
  onAnswer: (index: number) => void;
}

function OptionButtons({ options, given, onAnswer }: OptionButtonsProps): VNode {
  return (
    <div class="options" role="group" aria-label={say('Your answer', '你的答案')}>
      {options.map(({ label, isRight }, index) => (
        <button
          key={index}
          type="button"
          class="button"
          data-outcome={
            given === null ? undefined : isRight ? 'right' : given === index ? 'wrong' : undefined
          }
          aria-disabled={given !== null && given !== index}
          onClick={() => {
            if (given === null) onAnswer(index);
          }}
        >
          {`${letterOf(index)}. ${label}`}
        </button>
      ))}
    </div>
  );
}

interface NumberFormProps {
  typed: string;
  isMarked: boolean;
  onType: (text: string) => void;
  onAnswer: (number: number) => void;
}

function NumberForm({ typed, isMarked, onType, onAnswer }: NumberFormProps): VNode {
  const number = readTyped(typed);
  return (
    <form
      class="options"
      onSubmit={(event) => {
        event.preventDefault();
        if (number) onAnswer(number.value);
      }}
    >
      <label class="field">
        <span>{say('Your answer', '你的答案')}</span>
        <input
          inputMode="decimal"
          value={typed}
          readOnly={isMarked}
          onInput={(event) => {
            onType(event.currentTarget.value);
          }}
        />
      </label>
      <button class="button" aria-disabled={!number || isMarked}>
        {say('Check', '提交')}
      </button>
      {!number && typed.trim() !== '' && (
        <span class="hint" role="alert">
          {say('Type a number, such as 1200 or 3.4.', '请输入一个数，例如 1200 或 3.4。')}
        </span>
      )}
    </form>
  );
}
