import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { Button } from '../ui/button.js';
import { CopyButton } from '../ui/copy-button.js';
import { download } from '../ui/download.js';
import { CodeLine, LanguageTabs, endingShown } from './code.js';
import { type Ending, type ProgramTexts, endingsOf, listingOf, textOf } from './listing.js';
import type { Inputs } from './program.js';
import './program.css';

export interface FilledProgram {
  program: ProgramTexts;
  inputs: Inputs;
}

/** A whole program with the reader's map in it, to copy or download. */
export function Takeaway({ program, inputs }: FilledProgram): VNode {
  const shown = endingShown(program);
  const file = `${program.name}.${shown}`;
  const text = textOf(listingOf(program, shown, inputs));
  return (
    <div class="program">
      <div class="program-bar">
        <h3>{file}</h3>
        <LanguageTabs program={program} />
      </div>
      <div class="program-bar">
        <div class="buttons">
          <Button
            icon={Download}
            label={say('Download', '下载')}
            onClick={() => {
              download(file, new Blob([text], { type: 'application/octet-stream' }));
            }}
          />
          <CopyButton text={text} />
        </div>
        <p class="hint">
          {say('Run it with ', '运行方法：')}
          <code>{commandFor(program.name, shown)}</code>
        </p>
      </div>
      {endingsOf(program).map((ending) => (
        <pre key={ending} data-program={`${program.name}.${ending}`} hidden={ending !== shown}>
          {listingOf(program, ending, inputs).map((line, index) => (
            <CodeLine key={index} text={line.text} ending={ending} />
          ))}
        </pre>
      ))}
    </div>
  );
}

function commandFor(name: string, ending: Ending): string {
  return {
    js: `node ${name}.js`,
    c: `gcc -std=c99 ${name}.c -o ${name} && ./${name}`,
    py: `python3 ${name}.py`,
  }[ending];
}
