/*
 * A Vite plugin. Importing `course/queue.js?traced` gives that program as a function which reports
 * each line before it runs it, so that a lesson can step through the very file that it shows. This
 * happens at build time because the page's security policy forbids `eval`.
 */
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const SUFFIX = '?traced';

export const tracePrograms = {
  name: 'trace-programs',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const path = id.slice(0, -SUFFIX.length);
    this.addWatchFile(path);
    return traced(readFileSync(path, 'utf8'));
  },
};

/** The module for a program's text. `TracedProgram` in site/program/program.ts is its type. */
function traced(text) {
  const file = ts.createSourceFile('program.js', text, ts.ScriptTarget.Latest, true);
  const lineOf = (node) => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const insertions = [];
  const report = (line, place) => {
    const getters = namesAt(place).map((name) => `${name}: () => ${name}`);
    const owner = ts.findAncestor(place.parent, ts.isFunctionDeclaration)?.name.text ?? '';
    return `$report(${line}, '${owner}', () => ({ ${getters.join(', ')} }))`;
  };

  const visit = (node) => {
    if (ts.isArrowFunction(node)) return;
    if (isInput(node)) {
      insertions.push([node.initializer.getStart(), `$inputs.${node.name.text} ?? `]);
    } else if (ts.isWhileStatement(node) || isElseIf(node)) {
      insertions.push([node.expression.getStart(), `${report(lineOf(node), node)}, `]);
    } else if (ts.isIterationStatement(node, false) && ts.isBlock(node.statement)) {
      const body = node.statement;
      insertions.push([body.getStart() + 1, `${report(lineOf(node), body)};`]);
    } else if (ts.isStatement(node) && 'statements' in node.parent) {
      if (!ts.isFunctionDeclaration(node)) {
        insertions.push([node.getStart(), `${report(lineOf(node), node)};`]);
      }
    }
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(file, visit);

  const body = insertions
    .sort(([a], [b]) => b - a)
    .reduce((code, [at, added]) => code.slice(0, at) + added + code.slice(at), text);
  return `export default { text: ${JSON.stringify(text)}, run($inputs, $report, console) {${body}\n} };`;
}

/** A program's inputs are its constants in capitals. */
function isInput(node) {
  return ts.isVariableDeclaration(node) && /^[A-Z][A-Z_]*$/.test(node.name.getText());
}

function isElseIf(node) {
  return ts.isIfStatement(node) && node.parent.elseStatement === node;
}

/** The variables in scope at a node, outermost first. Some may not have been given a value yet. */
function namesAt(node) {
  const scope = node.parent;
  if (!scope) return [];
  // A function may run after the declarations that follow it.
  const statements = (scope.statements ?? []).filter(
    ({ pos }) => pos <= node.pos || ts.isFunctionDeclaration(node),
  );
  const declarations = [
    ...(scope.parameters ?? []),
    ...(scope.initializer?.declarations ?? []),
    ...statements.flatMap((each) => each.declarationList?.declarations ?? []),
  ].filter(({ initializer }) => !initializer || !ts.isArrowFunction(initializer));
  return [...new Set([...namesAt(scope), ...declarations.flatMap(namesBoundBy)])];
}

function namesBoundBy({ name }) {
  if (!name) return [];
  return ts.isIdentifier(name) ? [name.text] : name.elements.flatMap(namesBoundBy);
}
