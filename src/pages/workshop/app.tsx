/** The page's layout. */
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { GENERAL } from './commands.ts';
import { Button, Choice } from './controls.tsx';
import { KeysDialog, OpenDialog } from './dialogs.tsx';
import { MapView } from './map/map-view.tsx';
import { LevelPanel } from './panels/level-panel.tsx';
import { ListsPanel } from './panels/lists-panel.tsx';
import { MapBar, StatusBar } from './panels/map-bars.tsx';
import { Palette } from './panels/palette.tsx';
import { RoutePanel } from './panels/route-panel.tsx';
import { RULESET_OPTIONS, SetPanel } from './panels/set-panel.tsx';
import { SharePanel } from './panels/share-panel.tsx';
import { PlayDialog, playing } from './play.tsx';
import { goToLevel, history, level, set } from './state/draft.ts';
import { attempt, dialog, message, ruleset, tab, tool, type Tab } from './state/view.ts';
import { EDITS_REAL_FILE } from './storage/game-disk.ts';
import { openFiles } from './storage/opening.ts';

const PANELS: Record<Tab, () => JSX.Element> = {
  Level: LevelPanel,
  Lists: ListsPanel,
  Routes: RoutePanel,
  Set: SetPanel,
  Share: SharePanel,
};

effect(() => void (document.title = `${level.value.title} · ${set.value.name} · The Workshop`));
// Another tool or panel has help of its own to show.
for (const choice of [tool, tab]) choice.subscribe(() => (message.value = undefined));

function Header(): JSX.Element {
  const [{ levels, place }, { past, future }] = [set.value, history.value];
  const isStudying = tab.value === 'Routes';
  return (
    <header>
      <h1>{!EDITS_REAL_FILE && <a href="../?game=tworld">Overscan</a>} Workshop</h1>
      <Button {...GENERAL.open} />
      <Button {...GENERAL.save} />
      <Button {...GENERAL.undo} disabled={!isStudying && past.length === 0} />
      <Button {...GENERAL.redo} disabled={!isStudying && future.length === 0} />
      <span class="gap" />
      <Button {...GENERAL.before} disabled={place === 0}>
        ‹
      </Button>
      <Choice
        label="Level"
        hidesLabel
        value={place}
        change={goToLevel}
        options={levels.map(({ number, title }, at) => [at, `${number} ${title}`])}
      />
      <Button {...GENERAL.next} disabled={place === levels.length - 1}>
        ›
      </Button>
      <span class="gap" />
      <Choice
        label="Rules"
        hidesLabel
        value={ruleset.value}
        options={RULESET_OPTIONS}
        change={(rules) => (ruleset.value = rules)}
      />
      <Button {...GENERAL.play} kind="main" />
      <Button {...GENERAL.playHere}>From the pointer</Button>
      <Button {...GENERAL.keys} />
    </header>
  );
}

function Side(): JSX.Element {
  const Panel = PANELS[tab.value];
  return (
    <aside class="side" aria-label="Panels">
      <nav aria-label="Panel">
        {(Object.keys(PANELS) as Tab[]).map((name) => (
          <Button label={name} pressed={tab.value === name} run={() => (tab.value = name)} />
        ))}
      </nav>
      <div class="panel">
        <Panel />
      </div>
    </aside>
  );
}

function Dialogs(): JSX.Element | undefined {
  if (playing.value) return <PlayDialog test={playing.value} />;
  return dialog.value && (dialog.value === 'open' ? <OpenDialog /> : <KeysDialog />);
}

function drop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (playing.value) return;
  dialog.value = undefined;
  void attempt(() => openFiles(files));
}

export function App(): JSX.Element {
  return (
    <div class="workshop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Header />
      <Palette />
      <main>
        <MapBar />
        <MapView />
        <StatusBar />
      </main>
      <Side />
      <Dialogs />
    </div>
  );
}
