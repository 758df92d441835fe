import { Moon, Sun } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import { MENU, type Page } from './pages.js';
import { isDark, switchLanguage, switchTheme } from '../app/preferences.js';
import './header.css';

export function Header(): VNode {
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        floodpath
      </a>
      <nav aria-label={say('Pages', '页面')}>
        <div class="course-links">
          <span class="course-label">{say('Lesson', '课程')}</span>
          {MENU.filter(({ lesson }) => lesson !== undefined).map(linkTo)}
        </div>
        <div>{MENU.filter(({ lesson }) => lesson === undefined).map(linkTo)}</div>
      </nav>
      <div class="buttons">
        <button type="button" class="button" lang={say('zh-CN', 'en')} onClick={switchLanguage}>
          {say('中文', 'English')}
        </button>
        <Button
          icon={isDark.value ? Sun : Moon}
          label={isDark.value ? say('Light colours', '浅色') : say('Dark colours', '深色')}
          isCompact
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}

function linkTo({ path, title, lesson }: Page): VNode {
  return (
    <a
      key={path}
      href={`#/${path}`}
      title={title()}
      aria-current={path === address.value.page ? 'page' : undefined}
    >
      {lesson === undefined ? (
        title()
      ) : (
        <>
          <span class="lesson-number">{lesson}</span> <span class="lesson-title">{title()}</span>
        </>
      )}
    </a>
  );
}
