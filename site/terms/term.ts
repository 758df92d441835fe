export interface Term {
  /** Its address in the glossary, and its name in a lesson's text. */
  id: string;
  english: string;
  chinese: string;
  meaning: () => string;
}
