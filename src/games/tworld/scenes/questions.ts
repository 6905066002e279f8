/** What the player is asked in a set, and what each answer does. */
import { bestTime } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import { confirmation, type Question } from './prompt.ts';
import type { SetSession } from './set-session.ts';

export function questionsIn(set: SetSession): Record<SceneState<'prompt'>['question'], Question> {
  const { feedback } = set.host;
  function usePassword(answer: string): void {
    const place = set.access.find(({ password }) => password.toUpperCase() === answer);
    if (place !== undefined) set.goTo(place);
    else if (answer) feedback.refuse(`No level has the password ${answer}.`);
  }
  return {
    password: { heading: 'Password', text: 'Type its four letters.', letters: 4, answered: usePassword },
    delete: confirmation('Delete?', describeDeletion(set), (agreed) => {
      if (!agreed) return;
      set.progress.remove(set.level);
      feedback.say('The solution is deleted.');
    }),
    skip: confirmation('Skip it?', 'You have lost here ten times. You can come back to it later.', (agreed) =>
      agreed && !set.access.isLast(set.state.place) ? set.goTo(set.state.place + 1) : set.current.restart(),
    ),
  };
}

/** A level may have an unaided and an assisted solution, so the question says which would go. */
function describeDeletion({ best, level, progress }: SetSession): string {
  if (!best) return '';
  const [own, assisted] = [progress.own, progress.assisted].map(({ file }) => file.ticks(level) !== undefined);
  if (!own && !assisted) return "The page's solution to this level will be hidden.";
  const gone = `Your ${own ? 'unaided' : 'assisted'} solution, best ${bestTime(level, best)}, will be gone for good.`;
  return own && assisted ? `${gone} The assisted one stays.` : gone;
}
