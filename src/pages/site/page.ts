/** An element of index.html. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found as Kind;
}

/** Makes `work` safe to ask for at any rate: one run at a time, and one more if it was asked for meanwhile. */
export function coalesced(work: () => Promise<void>, report: (error: unknown) => void): () => void {
  let running = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    running = running
      .then(() => {
        isWaiting = false;
        return work();
      })
      .catch(report);
  };
}

/** Calls `handBack` after a pointer has changed a list or slider in `container`, but not after the keys have. */
export function afterPointerChange(container: HTMLElement, handBack: () => void): void {
  let byPointer = false;
  container.addEventListener('pointerdown', () => (byPointer = true));
  container.addEventListener('keydown', () => (byPointer = false));
  container.addEventListener('change', () => byPointer && handBack());
}
