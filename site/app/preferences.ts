import { effect, signal } from '@preact/signals';
import { address, writeLanguage } from './address.js';
import { language, say } from './language.js';
import { recall, remember } from './storage.js';

const darkScreen = matchMedia('(prefers-color-scheme: dark)');
const stillScreen = matchMedia('(prefers-reduced-motion: reduce)');

function isDarkWanted(): boolean {
  const chosen = recall('theme');
  return chosen === null ? darkScreen.matches : chosen === 'dark';
}

export const isDark = signal(isDarkWanted());
darkScreen.addEventListener('change', () => (isDark.value = isDarkWanted()));

export function prefersStillness(): boolean {
  return stillScreen.matches;
}

export function switchTheme(): void {
  isDark.value = !isDark.value;
  remember('theme', isDark.value ? 'dark' : 'light');
}

export function switchLanguage(): void {
  language.value = say('zh', 'en');
  remember('language', language.value);
  writeLanguage();
}

export function applyPreferences(): void {
  const browserLanguage = navigator.languages.find((tag) => /^(en|zh)/.test(tag));
  const follow = (tag: string | undefined): void => {
    language.value = tag?.startsWith('zh') ? 'zh' : 'en';
  };
  follow(recall('language') ?? browserLanguage);
  effect(() => {
    if (address.value.language !== null) follow(address.value.language);
  });
  effect(() => {
    document.documentElement.lang = say('en', 'zh-CN');
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  });
}
