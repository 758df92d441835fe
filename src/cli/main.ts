#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { addCheck } from './check.js';
import { addConvert } from './convert.js';
import { addField } from './field.js';
import { addGenerate } from './generate.js';
import { addInfo } from './info.js';
import { EXIT_BAD_INPUT, complain, leaveWhenOutputFails, write } from './output.js';
import { addPrepare } from './prepare.js';
import { addScen } from './scen.js';
import { addServe } from './serve.js';
import { addSolve } from './solve.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const program = new Command('floodpath')
  .description('Find routes on grid maps.')
  .version(version)
  .exitOverride()
  .configureOutput({
    writeOut: write,
    outputError: (message) => {
      complain(message.replace(/^error: /, ''));
    },
  })
  .addHelpText(
    'after',
    `
Examples:
  floodpath solve maze.txt
  floodpath solve maze.png --out solved.png
  floodpath check maze.txt answers/*.txt
  floodpath info town.tmx
  floodpath field maze.txt --from 1,1
  floodpath scen arena.map.scen
  floodpath generate wilson --size 41x21
  floodpath serve
  floodpath solve --help

Exit status: 0 for success, 1 for no route, a wrong answer or a scenario mismatch,
2 for bad input.`,
  );
addSolve(program);
addCheck(program);
addField(program);
addInfo(program);
addConvert(program);
addPrepare(program);
addScen(program);
addGenerate(program);
addServe(program);

leaveWhenOutputFails();
try {
  await program.parseAsync(process.argv);
} catch (error) {
  // Commander has already spoken, and it also throws after --help and --version.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    complain(error instanceof Error ? error.message : String(error));
    process.exitCode = EXIT_BAD_INPUT;
  }
}
