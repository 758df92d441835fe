import type { Source } from './source.js';
import type { ReadMapOptions } from './options.js';
import type { LoadedMap } from './types.js';

export interface Reader {
  /** A quick look at the content and the name. It may be called on any file, however large. */
  recognises: (source: Source) => boolean;
  /** Throws only FormatError. With `format` set, it is called on files that it does not recognise. */
  read: (source: Source, options: ReadMapOptions) => LoadedMap;
}
