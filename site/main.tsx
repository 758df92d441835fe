import { render } from 'preact';
import { App } from './frame/app.js';
import { applyPreferences } from './app/preferences.js';
import './styles/colours.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/figure.css';
import './styles/lesson.css';
import './styles/part.css';
import './styles/exercises.css';
import './styles/home.css';
import './styles/playground.css';

applyPreferences();
render(<App />, document.body.appendChild(document.createElement('div')));
