/** The catalogue's phrases by key, which the compiler writes ahead of the scripts that use them. */
declare const PHRASES: Record<string, string>;

/** `plurals` has a digit for each count below 200: the place in `forms` of the ending that its phrases' keys have. */
declare const LANGUAGE: { forms: string[]; plurals: string; mark: string; capitalNouns: boolean };
