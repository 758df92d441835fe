import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { language } from '../app/language.js';
import { parseStored, recall, remember, whenChangedElsewhere } from '../app/storage.js';
import type { Question } from './exercise.js';

const Reply = z.object({
  round: z.int().check(z.minimum(0)),
  /** What tells the question from others in any language, and its words in each language seen. */
  facts: z.string(),
  wordings: z.record(z.string(), z.string()),
  typed: z.string(),
  /** The option chosen, or the number typed. Null until the answer is handed in. */
  given: z.nullable(z.number()),
});
type Reply = z.infer<typeof Reply>;

const Sheet = z.object({
  exercise: z.string(),
  round: Reply.shape.round,
  replies: z.record(z.string(), z.optional(Reply)),
});
type Sheet = z.infer<typeof Sheet>;

const BLANK: Sheet = { exercise: '', round: 0, replies: {} };

/** Which of a lesson's questions is open, and the reader's latest reply to each exercise. */
export class AnswerSheet {
  private static readonly sheets = new Map<string, AnswerSheet>();
  private readonly sheet;

  private constructor(private readonly key: string) {
    this.sheet = signal(parseStored(Sheet, recall(key)) ?? BLANK);
    whenChangedElsewhere(key, (text) => (this.sheet.value = parseStored(Sheet, text) ?? BLANK));
  }

  static of(page: string): AnswerSheet {
    const sheet = this.sheets.get(page) ?? new AnswerSheet(`${page}.answers`);
    this.sheets.set(page, sheet);
    return sheet;
  }

  /** The id of the exercise that is open. */
  get exercise(): string {
    return this.sheet.value.exercise;
  }

  get round(): number {
    return this.sheet.value.round;
  }

  /** An exercise that has a reply opens at that reply's question. */
  open(exercise: string): void {
    this.change({ exercise, round: this.sheet.value.replies[exercise]?.round ?? this.round });
  }

  askAnother(exercise: string): void {
    const replies = { ...this.sheet.value.replies, [exercise]: undefined };
    this.change({ round: this.round + 1, replies });
  }

  /** A reply to another question is passed over but kept, so that Undo brings it back. */
  replyTo(exercise: string, question: Question): Reply | undefined {
    const reply = this.sheet.value.replies[exercise];
    const wording = wordingOf(question);
    const isSame =
      reply?.facts === factsOf(question) && (reply.wordings[language.value] ?? wording) === wording;
    return isSame ? reply : undefined;
  }

  /** Changes nothing in a reply that has been handed in, but notes its wording in this language. */
  write(
    exercise: string,
    question: Question,
    entry: Partial<Pick<Reply, 'typed' | 'given'>>,
  ): void {
    const old = this.replyTo(exercise, question) ?? { typed: '', given: null, wordings: {} };
    const reply = {
      ...old,
      ...(old.given === null && entry),
      round: this.round,
      facts: factsOf(question),
      wordings: { ...old.wordings, [language.value]: wordingOf(question) },
    };
    this.change({ replies: { ...this.sheet.value.replies, [exercise]: reply } });
  }

  private change(changes: Partial<Sheet>): void {
    this.sheet.value = { ...this.sheet.value, ...changes };
    remember(this.key, JSON.stringify(this.sheet.value));
  }
}

function factsOf({ answer, focus }: Question): string {
  const solution =
    typeof answer === 'number' ? answer : answer.map(({ cell, isRight }) => [cell, isRight]);
  return JSON.stringify([solution, focus]);
}

function wordingOf({ prompt, answer }: Question): string {
  const labels = typeof answer === 'number' ? [] : answer.map(({ label }) => label);
  return [prompt, ...labels].join('\n');
}
