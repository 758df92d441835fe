import type { VNode } from 'preact';
import { language, say } from '../app/language.js';
import { termNamed } from '../terms/all-terms.js';

/** A term where a lesson first uses it. A Chinese term has its English beside it. */
export function TermLink({ id, words }: { id: string; words?: string }): VNode {
  const { english, chinese, meaning } = termNamed(id);
  return (
    <>
      <a class="term" href={`#/glossary/${id}`} title={meaning()}>
        {words ?? say(english, chinese)}
      </a>
      {language.value === 'zh' && (
        <span class="term-english">
          （<span lang="en">{english.replace(/ \((.*)\)$/, ', $1')}</span>）
        </span>
      )}
    </>
  );
}
