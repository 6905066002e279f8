/** What became of one file that the player added. */
export type ImportResult =
  | { readonly type: 'copied'; readonly path: string; readonly oldKeptAs?: string; readonly note?: string }
  | { readonly type: 'merged'; readonly message: string }
  | { readonly type: 'refused'; readonly name: string; readonly cause: string };
