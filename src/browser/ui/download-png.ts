import { element } from '../dom.ts';
import { download } from '../download.ts';

export async function downloadPng(picture: HTMLCanvasElement | ImageData, name: string): Promise<void> {
  const { width, height } = picture;
  const canvas = picture instanceof ImageData ? Object.assign(element('canvas'), { width, height }) : picture;
  if (picture instanceof ImageData) canvas.getContext('2d')?.putImageData(picture, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('the browser gave no PNG');
  download(png, `${name}.png`);
}
