// Writes docs/reference from the comments of the package's exports. With a folder, it writes there.
import { Application, Converter } from 'typedoc';
import { ENTRIES } from './entries.js';

const nameOf = (specifier) => specifier.split('/').at(-1);
const sourceOf = (file) => file.replace(/dist(.+)js$/, 'src$1ts');

const app = await Application.bootstrapWithPlugins({
  plugin: ['typedoc-plugin-markdown'],
  entryPoints: ENTRIES.map(({ file }) => sourceOf(file)),
  out: process.argv[2] ?? 'docs/reference',
  name: 'Reference, generated from the source',
  readme: 'none',
  router: 'module',
  logLevel: 'Warn',
  // The build and the linter check the types.
  skipErrorChecking: true,
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  validation: false,
  groupOrder: ['Functions', 'Classes', '*'],
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const module of project.children) {
    const { specifier } = ENTRIES.find(({ file }) => file.includes(`/${module.name}/`));
    module.name = nameOf(specifier);
  }
});
await app.generateOutputs(await app.convert());
process.exitCode = app.logger.hasErrors() ? 1 : 0;
