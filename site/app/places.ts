// Where the reader was on each entry of the browser's history. The browser cannot restore this
// itself, because a page is drawn only after its address has changed.
import * as z from 'zod/mini';
import { parseStored, recall, remember } from './storage.js';

const MOST_PLACES = 100;

/** Measured from a part of the page, since what lies above it may have been folded meanwhile. */
const Place = z.object({ entry: z.string(), anchor: z.string(), offset: z.number() });
const EntryState = z.object({ entry: z.string() });

let places = parseStored(z.array(Place), recall('places', 'tab')) ?? [];
let entry = '';

/** Names the entry now shown, and says whether it has been shown before. */
export function enter(): boolean {
  const known = EntryState.safeParse(history.state).data?.entry;
  entry = known ?? Math.random().toString(36).slice(2);
  if (known === undefined) history.replaceState({ entry }, '');
  return known !== undefined;
}

/** Notes the reader's place, while the page that they are leaving still stands. */
export function leave(): void {
  const parts = [...document.querySelectorAll('[id^=part-]')];
  const part = parts.findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
  const place = { entry, anchor: part?.id ?? '', offset: -topOf(part) };
  places = [...places.filter((other) => other.entry !== entry), place].slice(-MOST_PLACES);
  remember('places', JSON.stringify(places), 'tab');
}

/** Says whether there was a place to return to. */
export function returnToPlace(): boolean {
  const place = places.find((each) => each.entry === entry);
  if (place) scrollBy(0, topOf(document.getElementById(place.anchor)) + place.offset);
  return place !== undefined;
}

function topOf(element: Element | null | undefined): number {
  return (element ?? document.documentElement).getBoundingClientRect().top;
}

history.scrollRestoration = 'manual';
addEventListener('pagehide', leave);
