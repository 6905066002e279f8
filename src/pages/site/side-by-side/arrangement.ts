/** How to lay out the screens so that they are as large as the window allows. Lengths are in CSS pixels. */

const GAP = 14;
/** The room that a label takes under its screen, or beside it. */
const LABEL = { height: 53, width: 230 };
/** A narrower screen cannot be read, so the page scrolls instead. */
const NARROWEST = 170;

export interface Arrangement {
  readonly columns: number;
  readonly screenWidth: number;
  /** Whether each label is beside its screen. */
  readonly isBeside: boolean;
}

export function arrange(count: number, width: number, height: number): Arrangement {
  const share = (length: number, parts: number): number => (length + GAP) / parts - GAP;
  const ways = Array.from({ length: count }, (_, at) => at + 1).flatMap((columns): Arrangement[] => {
    const [across, down] = [share(width, columns), share(height, Math.ceil(count / columns))];
    return [
      { columns, isBeside: false, screenWidth: Math.min(across, ((down - LABEL.height) * 4) / 3) },
      { columns, isBeside: true, screenWidth: Math.min(across - LABEL.width, (down * 4) / 3) },
    ];
  });
  // A label beside its screen tells a story, which needs some height.
  const [best] = ways
    .filter(({ isBeside, screenWidth }) => screenWidth >= (isBeside ? 300 : NARROWEST))
    .toSorted((one, other) => other.screenWidth - one.screenWidth);
  if (best) return { ...best, screenWidth: Math.floor(best.screenWidth) };
  const columns = Math.min(Math.max(Math.floor((width + GAP) / (NARROWEST + GAP)), 1), count);
  return { columns, isBeside: false, screenWidth: Math.floor(share(width, columns)) };
}
