/** The fields of the public structs, in the header's order. They are never moved, only added to. */

export interface FieldTypes {
  bool: boolean;
  int: number;
  pointer: number;
  /** A null pointer reads as empty. */
  text: string;
  uint64: number;
  double: number;
}

export type Struct = Readonly<Record<string, keyof FieldTypes>>;
export type Fields<Layout extends Struct> = { [Name in keyof Layout]: FieldTypes[Layout[Name]] };

/** In wasm32. Each type is aligned to its size. */
export const FIELD_BYTES = { bool: 1, int: 4, pointer: 4, text: 4, uint64: 8, double: 8 } as const;

export const ERROR = { code: "int", cell: "int", line: "uint64" } as const;
export const ERROR_BYTES = { beforeMessage: 16, all: 256 } as const;
export const ANSWER = { moves: "text" } as const;

export const PROBLEM = {
  rows: "int",
  cols: "int",
  board: "pointer",
  goalRows: "int",
  goalCols: "int",
  goal: "pointer",
  names: "pointer",
  nameCount: "int",
} as const;

export const PROGRESS = {
  event: "int",
  moves: "text",
  message: "text",
  length: "uint64",
  lowerBound: "uint64",
  nodes: "uint64",
  seconds: "double",
  fraction: "double",
} as const;

export const RESULT = {
  status: "int",
  moves: "text",
  length: "uint64",
  lowerBound: "uint64",
  nodes: "uint64",
  seconds: "double",
} as const;

export const MERGE_RESULT = {
  status: "int",
  fewest: "bool",
  moves: "text",
  length: "uint64",
  value: "uint64",
  upperBound: "uint64",
  nodes: "uint64",
  seconds: "double",
} as const;

export const LOSS_BYTES = 48;
export const LOSS = {
  move: "uint64",
  offset: "uint64",
  played: "text",
  better: "text",
  line: "text",
  cost: "uint64",
  proved: "bool",
} as const;

export const REVIEW = {
  status: "int",
  played: "uint64",
  finish: "text",
  length: "uint64",
  moves: "text",
  best: "uint64",
  lowerBound: "uint64",
  losses: "pointer",
  lossCount: "int",
  unreviewed: "uint64",
  seconds: "double",
} as const;

export const MERGE_REVIEW = {
  status: "int",
  played: "uint64",
  value: "uint64",
  finish: "text",
  reachable: "uint64",
  moves: "text",
  best: "uint64",
  upperBound: "uint64",
  losses: "pointer",
  lossCount: "int",
  seconds: "double",
} as const;

export const ESTIMATES_BYTES = 56;
export const ESTIMATES = {
  solvable: "bool",
  misplaced: "uint64",
  manhattan: "uint64",
  linearConflict: "uint64",
  lowerBound: "uint64",
  fromTables: "bool",
  network: "double",
} as const;

export const READING_BYTES = { beforeCorners: 64 } as const;
export const READING = {
  rows: "int",
  cols: "int",
  board: "pointer",
  goalRows: "int",
  goalCols: "int",
  goal: "pointer",
  alikeRows: "int",
  alikeCols: "int",
  alikeBoard: "pointer",
  alikeGoalRows: "int",
  alikeGoalCols: "int",
  alikeGoal: "pointer",
  names: "pointer",
  nameCount: "int",
  doubtful: "pointer",
} as const;
