import { element } from './dom.ts';

/** Hands the browser a file to save. */
export function download(content: Blob, name: string): void {
  const url = URL.createObjectURL(content);
  element('a', { href: url, download: name }).click();
  // Safari reads the URL only once the user has agreed.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Downloads a file of the disk, named by the last part of its path. */
export function downloadFile(path: string, bytes: Uint8Array): void {
  download(new Blob([Uint8Array.from(bytes)], { type: 'application/octet-stream' }), path.replace(/.*\//, ''));
}
