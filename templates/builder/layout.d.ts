// A sheet's layout, as `Layout::export` writes it. docs/sheets.md says what each block means. Lengths are in points.

interface SheetLayout {
  blocks: LayoutBlock[];
  /** For each of `loops`, the types of its own variables where they have labels. */
  variables: (Type | null)[][];
  /** The blocks name these by position. Each takes the variables of the tables that it stands in. */
  formulas: {
    run: number;
    reads: LayoutReading | null;
    /** If it is a record's name, the formula for that record. */
    names: number | null;
    /** If it has no `reads`, how it is worded. */
    words: string | null;
    /** If it has labels for the words of a choice. */
    type: Type | null;
  }[];
  loops: number[];
  /** For each of the loops, whether its turns differ from sheet to sheet. */
  varying: boolean[];
  /** In a translation, the original of each label. */
  originals: Record<string, string>;
}

/** Where a formula's value lives, if it is plainly one value of a record. `record` and `keys` are the script's formulas. */
interface LayoutReading {
  record: number;
  kind: number;
  slot: number;
  keys: number[];
}

interface LayoutValue {
  formula: number;
  type: Type;
  label: string;
  signed: boolean;
  fraction: boolean;
  /** Short, and set in the middle of its box. */
  is_figure: boolean;
  /** A box, ticked or not. */
  is_tick: boolean;
  hint: string | null;
  play: boolean;
}

/** Of a box or a track whose value is all that there is of a resource. */
interface LayoutSpending {
  spent: LayoutValue;
  left: LayoutValue;
}

interface LayoutColumn {
  label: string;
  /** Null leaves it to a pencil. */
  value: LayoutValue | null;
  share: number | null;
  pips: number | null;
  bold: boolean;
}

/** `share` is of the row that it stands in, and `when` is the formula for its condition. */
type LayoutBlock = { share: number; when: number | null } & (
  | { block: "row"; blocks: LayoutBlock[]; across: number | null; gap: number | null }
  | { block: "column"; blocks: LayoutBlock[] }
  | { block: "section"; title: string; together: boolean; blocks: LayoutBlock[] }
  | { block: "title"; text: string; subtitle: string }
  | { block: "text"; text: string; style: "regular" | "bold" | "italic"; size: number }
  | { block: "lines"; count: number | null }
  | { block: "space"; height: number }
  | { block: "break" }
  | { block: "picture"; value: LayoutValue; height: number }
  | { block: "field"; value: LayoutValue; lines: number; size: number }
  | { block: "stat"; value: LayoutValue; current: string | null; resource: LayoutSpending | null; parts: LayoutValue[] }
  | {
      block: "track";
      length: LayoutValue;
      filled: LayoutValue | null;
      resource: LayoutSpending | null;
      most: number;
      shape: "box" | "circle" | "clock";
    }
  | {
      block: "table";
      loops: number;
      columns: LayoutColumn[];
      rows: number;
      stretch: number;
      group: number | null;
      split: number;
      note: number | null;
      under: LayoutBlock[];
      heading: boolean;
    }
);
