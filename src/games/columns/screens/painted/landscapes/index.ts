import { aqueduct } from './aqueduct.ts';
import { atlantis } from './atlantis.ts';
import { babylon } from './babylon.ts';
import { cape } from './cape.ts';
import { henge } from './henge.ts';
import { jungle } from './jungle.ts';
import type { Landscape } from './landscape.ts';
import { nile } from './nile.ts';
import { olympus } from './olympus.ts';
import { pharos } from './pharos.ts';
import { volcano } from './volcano.ts';

/** One for each level. */
export const LANDSCAPES: readonly Landscape[] = [
  nile,
  cape,
  pharos,
  aqueduct,
  babylon,
  atlantis,
  jungle,
  henge,
  volcano,
  olympus,
];
