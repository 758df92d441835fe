// Compiles src to dist as `tsc` does, but for two things that an app's minifier cannot do: it gives
// the members of the core's internal types short names, and writes numeric constants in place.
// The rewritten source is type-checked, so a use that the renaming cannot follow fails the build.
import ts from 'typescript';
import { inlinedConstants } from './compile/constants.js';
import { publicTypes } from './compile/public-types.js';
import { shortNames } from './compile/short-names.js';
import { descendants, rewrite } from './compile/syntax.js';
import { ENTRIES } from './entries.js';

const CORE = /^\/(collections|grid|search|kernels|prepared|queries)\//;
const ADVICE = `These errors appear only once internal names are shortened. Give each object literal
a declared type, and name no internal member by a string. See docs/architecture.md.`;

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const written = ts.createProgram(fileNames, options);
const checker = written.getTypeChecker();
const nodes = fileNames.flatMap((name) => descendants(written.getSourceFile(name)));
const coreNodes = nodes.filter((node) =>
  CORE.test(node.getSourceFile().fileName.slice(options.rootDir.length)),
);
const shown = publicTypes(
  checker,
  ENTRIES.map(({ file }) => written.getSourceFile(file.replace(/dist(.+)js$/, 'src$1ts'))),
);
const internalTypes = coreNodes.filter(
  (node) => (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) && !shown.has(node),
);
const texts = rewrite([
  ...shortNames(checker, nodes, internalTypes),
  ...inlinedConstants(checker, coreNodes),
]);

const host = ts.createCompilerHost(options);
host.readFile = (name) => texts.get(name) ?? ts.sys.readFile(name);
const shortened = ts.createProgram(fileNames, options, host);
const errors = ts.getPreEmitDiagnostics(shortened);
if (errors.length > 0) {
  const ownErrors = ts.getPreEmitDiagnostics(written);
  console.error(ts.formatDiagnostics(ownErrors.length > 0 ? ownErrors : errors, host));
  if (ownErrors.length === 0) console.error(ADVICE);
  process.exit(1);
}
shortened.emit();
