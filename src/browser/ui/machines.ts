import { ADAPTERS, DISPLAY_MODES, type Adapter, type DisplayMode } from '../../../display-modes/index.ts';

const NAMES: Readonly<Record<Adapter, string>> = {
  cga: 'CGA',
  tandy: 'Tandy',
  ega: 'EGA',
  vga: 'VGA',
  hercules: 'Hercules',
  amiga: 'Amiga',
};

export interface MachineModes {
  readonly adapter: Adapter;
  readonly name: string;
  readonly modes: readonly DisplayMode[];
}

/** The display modes as the pickers group them. */
export const MACHINES: readonly MachineModes[] = ADAPTERS.map((adapter) => ({
  adapter,
  name: NAMES[adapter],
  modes: DISPLAY_MODES.filter((mode) => mode.adapter === adapter),
}));
