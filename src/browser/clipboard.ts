/** Call during a gesture. */
export async function copyText(text: string): Promise<void> {
  return navigator.clipboard?.writeText(text) ?? (await import('./copy-command.ts')).copyByCommand(text);
}
