import { CHANGED_MEANWHILE } from './protocol.ts';

/** Sends a request to the `overscan` command. Rejects with the command's message if it refuses. */
export async function request(route: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(route, init).catch((cause: unknown) => {
    throw new Error('the overscan command is no longer running', { cause });
  });
  if (!response.ok && response.status !== CHANGED_MEANWHILE) throw new Error(await response.text());
  return response;
}
