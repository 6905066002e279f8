/** Runs a twin off the page's thread, since the first frame in a mode can take longer than a frame of the game lasts. */
import { Twin } from './twin.ts';

export class WorkerTwin extends Twin {
  async png(mode: string, width: number, height: number): Promise<Blob> {
    const { rgba } = await this.picture(mode, width, height);
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, width), 0, 0);
    return canvas.convertToBlob();
  }
}

const twin = new WorkerTwin();

async function call(name: keyof WorkerTwin, args: unknown[]): Promise<unknown> {
  return Reflect.apply(twin[name], twin, args);
}

addEventListener('message', ({ data: { name, args }, ports: [port] }) => {
  call(name, args).then(
    (result) => port.postMessage({ result }),
    (error: unknown) => port.postMessage({ error }),
  );
});
