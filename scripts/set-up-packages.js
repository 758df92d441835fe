// Installs what is missing, and builds nothing.
import { install } from './ready.js';

install();
