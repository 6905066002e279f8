import type { WorkerTwin as Twin } from './twin.worker.ts';

type Result<Name extends keyof Twin> = Awaited<ReturnType<Twin[Name]>>;

/** A twin in a worker of its own. */
export class RemoteTwin {
  readonly #worker = new Worker(new URL('./twin.worker.ts', import.meta.url), { type: 'module' });
  #failure: Error | undefined;
  #giveUp: (failure: Error) => void = () => {};

  constructor() {
    this.#worker.addEventListener('error', () => this.end());
  }

  /** Calls one of the twin's methods. Wait for each call before making the next. */
  call<Name extends keyof Twin>(name: Name, ...args: Parameters<Twin[Name]>): Promise<Result<Name>> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ name, args }, [port2]);
    return new Promise<Result<Name>>((resolve, reject) => {
      this.#giveUp = reject;
      port1.onmessage = ({ data }) => ('error' in data ? reject(data.error) : resolve(data.result));
    }).finally(() => port1.close());
  }

  end(): void {
    this.#worker.terminate();
    this.#giveUp((this.#failure = new Error('The twin has ended')));
  }
}
