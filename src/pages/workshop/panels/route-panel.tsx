/** Playing with time stopped, beside the list of moves. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onlyMoves, playRoute } from '../../../games/tworld/routes/move-string.ts';
import { routeFile, routeFileName, STEPS } from '../../../games/tworld/routes/route-file.ts';
import type { RouteMoment } from '../../../games/tworld/routes/stepping.ts';
import { directionIndex } from '../../../games/tworld/rules/geometry.ts';
import { RULESET_NAMES } from '../../../games/tworld/rules/level.ts';
import { BOOTS, figureTile, KEYS, Tile } from '../../../games/tworld/rules/tiles.ts';
import { FACINGS } from '../../../games/tworld/levels/legend.ts';
import { exactTime } from '../../../games/tworld/score.ts';
import { solutionFileFor } from '../../../games/tworld/workshop/set-solutions.ts';
import { placeName, tileName } from '../../../games/tworld/workshop/tile-names.ts';
import { defaultSolutionFile } from '../../../games/tworld/files/set-names.ts';
import { downloadFile } from '../../../browser/download.ts';
import { MOVES, SEEKING } from '../commands.ts';
import { Button, Buttons, Choice, NumberField, Section, TextField } from '../controls.tsx';
import { keepSolution, level, set } from '../state/draft.ts';
import {
  addRoute,
  chooseRoute,
  editRoute,
  editRoutes,
  goTo,
  moment,
  place,
  refusal,
  rival,
  rivalAt,
  route,
  routeAt,
  routes,
} from '../state/routes.ts';
import { attempt, say } from '../state/view.ts';
import { nameUnder } from '../storage/saving.ts';
import { TileImage } from './palette.tsx';
import { SeedSearchPanel } from './seed-search.tsx';
import { RULESET_OPTIONS } from './set-panel.tsx';

const endText = ({ end }: RouteMoment): string =>
  `${{ won: 'wins', lost: 'loses', playing: 'stops' }[end.outcome]} at ${exactTime(level.value, end.clock)}`;

/** The caret is the moment that the map shows. */
function MoveList(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [{ moves }, at] = [route.value, place.value];
  useLayoutEffect(() => {
    if (box.current!.selectionEnd !== at) box.current!.setSelectionRange(at, at);
  });
  function edit(): void {
    const { value, selectionEnd } = box.current!;
    if (onlyMoves(value) !== value.replace(/\s/g, ''))
      say('Only u, l, d, r, diagonal arrows, clicks and - are moves, so the rest was left out.');
    void attempt(() => editRoute({ moves: onlyMoves(value) }, onlyMoves(value.slice(0, selectionEnd)).length));
  }
  const follow = (): void => goTo(box.current!.selectionEnd);
  return (
    <div class="moves">
      <div aria-hidden="true">
        <mark>{moves.slice(0, at)}</mark>
        {`${moves.slice(at)} `}
      </div>
      <textarea
        ref={box}
        aria-label="Moves"
        value={moves}
        spellcheck={false}
        autocapitalize="off"
        onInput={edit}
        onKeyUp={follow}
        onClick={follow}
      />
    </div>
  );
}

function Standing({ now }: { now: RouteMoment }): JSX.Element {
  const { clock, chipsLeft, keys, boots } = now.view;
  const held = [
    ...KEYS.flatMap((tile, at) => (keys[at] ? [[tile, keys[at]]] : [])),
    ...BOOTS.flatMap((tile, at) => (boots[at] ? [[tile, 1]] : [])),
  ];
  return (
    <div class="standing">
      <b>{exactTime(level.value, clock)}</b>
      <span>
        tick {clock + 1}, chips left {chipsLeft}
      </span>
      {held.map(([tile, count]) => (
        <span role="img" aria-label={`${count} ${tileName(tile)}`}>
          <TileImage tile={tile} />
          {count > 1 && count}
        </span>
      ))}
      <p role="status" class={{ won: 'good', lost: 'bad', playing: undefined }[now.end.outcome]}>
        This route {endText(now)}.{rival.value && ` The other ${endText(rival.value)}.`}
      </p>
    </div>
  );
}

function Branches(): JSX.Element {
  const [now, all] = [route.value, routes.value];
  const names = all.map(({ name }, at) => [at, name] as const);
  return (
    <section aria-label="Routes">
      <div class="row">
        <Choice label="Route" value={routeAt.value} options={names} change={chooseRoute} />
        <Choice
          label="Compare with"
          value={rivalAt.value ?? -1}
          options={[[-1, 'None'], ...names]}
          change={(at) => (rivalAt.value = at)}
        />
        <TextField label="Name" value={now.name} change={(name) => editRoute({ name })} />
      </div>
      <div class="row">
        <Button label="Branch here" run={() => addRoute(now, `Route ${all.length + 1}`, place.value)} />
        <Button label="New route" run={() => addRoute({ ...now, moves: '' }, `Route ${all.length + 1}`)} />
        <Button label="Cut the rest" run={() => editRoute({ moves: now.moves.slice(0, place.value) })} />
        <Button label="Delete route" run={() => editRoutes(all.filter((one) => one !== now))} />
      </div>
    </section>
  );
}

function Conditions(): JSX.Element {
  const { ruleset, seed, stepping, slideDirection } = route.value;
  const steps = STEPS.map((name, at) => [at, name.toLowerCase()] as const).filter(
    ([at]) => ruleset === 'lynx' || at % 4 === 0 || at === stepping,
  );
  return (
    <section class="row" aria-label="Conditions">
      <Choice
        label="Route's rules"
        value={ruleset}
        options={RULESET_OPTIONS}
        change={(rules) => editRoute({ ruleset: rules })}
      />
      <NumberField label="Seed" max={2 ** 32 - 1} value={seed} change={(value) => editRoute({ seed: value })} />
      <Choice label="Step" value={stepping} options={steps} change={(value) => editRoute({ stepping: value })} />
      {ruleset === 'lynx' && (
        <Choice
          label="First push"
          value={slideDirection}
          options={[
            [1, 'east'],
            [8, 'south'],
            [4, 'west'],
            [2, 'north'],
          ]}
          change={(value) => editRoute({ slideDirection: value })}
        />
      )}
    </section>
  );
}

function Saving({ wins }: { wins: boolean }): JSX.Element {
  const [now, { ruleset }] = [route.value, route.value];
  function keep(): void {
    const name = `${RULESET_NAMES[ruleset]} solution`;
    say(
      keepSolution(playRoute(level.value, now).solution, ruleset)
        ? `Kept as the ${name}.`
        : `The ${name} is already as fast.`,
    );
  }
  function downloadSolution(): void {
    const name = nameUnder(set.value, ruleset);
    const { solution } = playRoute(level.value, now);
    downloadFile(
      defaultSolutionFile(name),
      solutionFileFor({ name, levels: [level.value] }, ruleset, () => solution),
    );
  }
  return (
    <section class="row" aria-label="Saving">
      <Button label="Keep as the solution" disabled={!wins} run={keep} />
      <Button label="Download .tws" disabled={!wins} run={downloadSolution} />
      <Button
        label="Download for SuperCC"
        run={() => downloadFile(routeFileName(level.value, ruleset), routeFile(now))}
      />
    </section>
  );
}

function Actors({ now: { view } }: { now: RouteMoment }): JSX.Element {
  const monsters = view.actors.slice(1).filter(({ kind }) => kind !== Tile.Block && kind < Tile.Splash);
  return (
    <div class="row actors">
      <Section title={`monsters: ${monsters.length}`}>
        <ol>
          {monsters.map(({ cell, kind, facing }) => (
            <li>
              {placeName(cell)} {tileName(figureTile(kind, facing))}
            </li>
          ))}
        </ol>
      </Section>
      {route.value.ruleset === 'ms' && (
        <Section title={`sliding: ${view.sliding.length}`}>
          <ol>
            {view.sliding.map(({ cell, direction }) => (
              <li>
                {placeName(cell)} {FACINGS[directionIndex(direction)]}
              </li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}

export function RoutePanel(): JSX.Element {
  const now = moment.value;
  return (
    <>
      <section aria-label="Moves">
        {now ? <Standing now={now} /> : <p class="bad">{refusal.value}</p>}
        <MoveList />
        <input
          type="range"
          aria-label="Time"
          max={route.value.moves.length}
          value={place.value}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <div class="steering">
          <Buttons kind={`pad ${route.value.ruleset}`} of={MOVES} />
          <Buttons of={SEEKING} />
        </div>
      </section>
      <Branches />
      <Conditions />
      <Saving wins={now?.end.outcome === 'won'} />
      <SeedSearchPanel />
      {now && <Actors now={now} />}
    </>
  );
}
