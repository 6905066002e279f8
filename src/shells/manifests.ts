import { manifestOf } from '../games/manifests.ts';
import type { Manifest } from '../system/manifest.ts';

export const SHELL_MANIFESTS: readonly Manifest[] = [
  {
    id: 'dos',
    title: 'DOS',
    platform: 'prompt',
    prompt: 'C:\\>',
    example: 'DIR /W',
    blurb:
      'Type the name of a game, with any of its switches, and press Enter. Quitting it brings you back here. DIR, CD ' +
      'and TYPE look round your own disk, Tab completes a name, and HELP lists the rest. Nothing here deletes a file.',
    fileKinds: [],
  },
  {
    id: 'workbench',
    title: 'Workbench',
    platform: 'desktop',
    prompt: '1>',
    example: 'DIR',
    blurb:
      'Double-click the disk, and then a game. Quitting it brings you back here. Hold the right button, or click the ' +
      "top bar, for the menus: Info shows an icon's tool types. The CLI takes a command line.",
    fileKinds: [],
  },
];

/** The manifest of a game or a shell. */
export function programManifest(id: string): Manifest {
  return SHELL_MANIFESTS.find((shell) => shell.id === id) ?? manifestOf(id);
}
