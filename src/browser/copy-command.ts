/** Plain http has no `navigator.clipboard`, but `execCommand` still copies there, for a few seconds after a gesture. */
export function copyByCommand(text: string): void {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  if (!copied) throw new Error('the browser refused');
}
