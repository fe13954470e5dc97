// What the compiler writes ahead of these scripts.

declare const VERSION: string;
declare const MODEL: Model;
declare const FORMULAS: Model;

declare const GAME: {
  id: string;
  title: string;
  formerTitles: string[];
  /** The kind that this builder makes: its name, and the word for one of it. */
  kind: string;
  named: { noun: string; form: string };
  /** All that have a builder. */
  kinds: string[];
  starters: DataMap[];
  /** Empty if the author gave none. Here and below a field is given by its name. */
  steps: { title: string; fields: string[] }[];
  /** Slots. */
  pinned: number[];
  /** For each check, the fields that it reads most directly. */
  checks: Record<string, string[]>;
  /** `value` and `most` are formulas. With no `most`, the value is what is left. */
  budgets: { label: string; value: number; most: number | null; fields: string[] }[];
  /** The dice among the game's constants. */
  dice: string[];
  layout: SheetLayout;
  worker: string;
};

/** For the service worker: each address that it keeps, and a text that the right version of it holds. */
declare const KEPT_FILES: [string, string][];
