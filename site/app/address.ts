import { signal } from '@preact/signals';
import { language } from './language.js';
import { notice } from './notice.js';
import { enter, leave } from './places.js';

/** What the URL asks for: `#/PAGE/SECTION?map=…&lang=…&embed`. The last two may come before the `#`. */
export interface Address {
  page: string;
  /** A part of a lesson, or a term of the glossary. Its element has the id `part-SECTION`. */
  section: string;
  map: string | null;
  language: string | null;
  isEmbedded: boolean;
}

/** What a link picks up from the end of a sentence. Chinese marks arrive percent-encoded. */
const PUNCTUATION = /(?:[.,;:!)\]'"]|%(?:22|3E|E3%80%\w\w|EF%BC%\w\w|E2%80%\w\w)){1,9}$/i;

function readAddress(): Address {
  const [path, query = ''] = location.hash
    .replace(/^#\/?/, '')
    .replace(PUNCTUATION, '')
    .split('?', 2);
  const [page, section = ''] = path.split('/');
  const parameters = new URLSearchParams(`${query}&${location.search.slice(1)}`);
  return {
    page,
    section,
    map: parameters.get('map'),
    language: parameters.get('lang'),
    isEmbedded: parameters.has('embed'),
  };
}

export const address = signal(readAddress());
enter();
// Unlike `hashchange`, this also comes when the two entries differ before the `#`.
addEventListener('popstate', () => {
  leave();
  // Going back to a link must not undo a language that the reader has chosen since.
  if (enter()) writeLanguage();
  notice.value = null;
  address.value = readAddress();
});

/** Where the URL names a language, makes it the one shown, so that a reload keeps it. */
export function writeLanguage(): void {
  rewrite(location.href.replace(/([?&]lang=)[^&#]*/g, `$1${language.peek()}`));
}

/** Keeps the entry's state, by which the reader's place is found again. */
function rewrite(url: string): void {
  if (url !== location.href) history.replaceState(history.state, '', url);
}

/** Takes a link's map out of the URL, so that a reload shows the work done on it since. */
export function forgetLinkedMap(): void {
  const url = new URL(location.href);
  url.searchParams.delete('map');
  url.hash = url.hash.replace(/([?&])map=[^&]*&?/, '$1').replace(/[?&]$/, '');
  rewrite(url.href);
}

/** Shows a part of the lesson, and keeps the rest of the URL. */
export function goToPart(part: string): void {
  rewrite(location.hash.replace(/^(#\/?[^/?]*)[^?]*/, `$1/${part}`));
  document.getElementById(`part-${part}`)?.scrollIntoView();
  document.getElementById(`title-${part}`)?.focus({ preventScroll: true });
}

export function linkTo(path: string, query: string): string {
  return `${location.href.split(/[?#]/)[0]}#/${path}?${query}`;
}
