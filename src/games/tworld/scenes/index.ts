/** Builds each scene from its state. */
import { drawConsole, onAnyKey } from '../../../system/index.ts';
import { helpTopics } from '../help.ts';
import { levelScene } from '../level/index.ts';
import type { Scene } from '../scene.ts';
import type { SceneState } from '../state.ts';
import { creditsScene } from './credits.ts';
import { endingScene } from './ending.ts';
import { helpList, scoreList, solutionFileList } from './lists.ts';
import { menuScene } from './menu.ts';
import { offerScene } from './offer.ts';
import { promptScene } from './prompt.ts';
import { questionsIn } from './questions.ts';
import { readingScene } from './reading.ts';
import { setListScene } from './set-list.ts';
import type { SetHost, SetSession } from './set-session.ts';

/** `output` is what the program printed as it ended. Throws if the scene belongs in a set, and there is none. */
export function buildScene(host: SetHost, set: SetSession | undefined, scene: SceneState, output: string): Scene {
  if (scene.name === 'sets') return setListScene(host, scene);
  if (scene.name === 'help') return menuScene(host, scene, helpList(host));
  if (scene.name === 'topic')
    return readingScene(
      host,
      scene,
      helpTopics(host.system.keymap, host.system.kiosk).at(scene.topic) ?? { title: '', passages: [] },
    );
  if (scene.name === 'credits') return creditsScene(host, scene);
  if (scene.name === 'quit') return quitScene(host, output);
  if (!set) throw new Error('its level set is damaged');
  if (scene.name === 'scores') return menuScene(host, scene, scoreList(set));
  if (scene.name === 'solution-files') return menuScene(host, scene, solutionFileList(set));
  if (scene.name === 'prompt') return promptScene(host, scene.line, questionsIn(set)[scene.question]);
  if (scene.name === 'offer') return offerScene(host, scene, () => set.showBuiltInSolution());
  if (scene.name === 'ending') return endingScene(set, scene);
  if (scene.name !== 'story') return levelScene(set.current, scene)!;
  const { isAfterWin, cause } = scene;
  const pages = [...(cause === 'asked' && isAfterWin ? set.story(false) : []), ...set.story(isAfterWin)];
  const story = {
    title: `Level ${set.level.number}: ${set.level.title}`,
    passages: pages.map((text) => ({ text, startsPage: true })),
  };
  return readingScene(
    host,
    scene,
    story,
    () => isAfterWin && cause !== 'asked' && set.goOn(cause !== 'playback', true),
  );
}

/** What is left when the program has ended. A page has no prompt to go back to. */
function quitScene(host: SetHost, output: string): Scene {
  const text = `${output}Thank you for playing Tile World.\n${host.system.keymap.reword('Press any key', 'Tap')} to start again. `;
  return {
    hints: [],
    press: (press) => onAnyKey(press, () => host.showSets()),
    point: () => host.showSets(),
    draw(canvas) {
      canvas.surface.effects.screen = 'quit';
      drawConsole(canvas.surface, text, canvas.inks.text, canvas.inks.paper);
      canvas.hotspot({ kind: 'screen' });
    },
  };
}
