// A leaderboard that believes no score: it plays each replay itself. Run `node server.js [PORT]`.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { verifyReplay } from 'overscan/columns';

/** One line of JSON for each game, in the current folder. */
const FILE = 'scores.jsonl';
const [LONGEST_BODY, LONGEST_NAME, SHOWN] = [100_000, 24, 20];

const stored = () => (existsSync(FILE) ? readFileSync(FILE, 'utf8') : '');

/** A line that a crash has cut short stays in the file, and is passed over. */
function entriesIn(line, at) {
  try {
    return line.trim() ? [JSON.parse(line.trim())] : [];
  } catch {
    console.warn(`${FILE}: line ${at + 1} is not JSON, and is passed over`);
    return [];
  }
}

const entries = stored().split('\n').flatMap(entriesIn);
const ranked = () => entries.toSorted((one, other) => other.score - one.score);

/** Returns what to tell the player, or throws the cause. */
function enter({ name, replay }) {
  if (typeof name !== 'string' || !name.trim() || Array.from(name).length > LONGEST_NAME)
    throw new Error(`A name has from 1 to ${LONGEST_NAME} characters.`);
  const { score, seed, challenge } = verifyReplay(replay);
  if (challenge) throw new Error('A challenge has no place on this board.');
  // Replays are public, and a copy with one more move is other text. Its seed is still the same.
  if (entries.some((entry) => entry.seed === seed)) throw new Error('That game has been entered already.');
  const entry = { name, score, seed, replay };
  // An editor or a crash may have left the last line without its end.
  const gap = /[^\n]$/.test(stored()) ? '\n' : '';
  appendFileSync(FILE, `${gap}${JSON.stringify(entry)}\n`);
  entries.push(entry);
  return `Verified: ${score} points, for place ${ranked().indexOf(entry) + 1}.`;
}

async function bodyOf(request) {
  let body = '';
  for await (const text of request.setEncoding('utf8'))
    if ((body += text).length > LONGEST_BODY) throw new Error('That is too long.');
  return JSON.parse(body);
}

/** Gives the status, the content's type and the content. */
async function answer(request) {
  const [path] = request.url.split('?');
  if (path === '/') return [200, 'text/html', readFileSync(new URL('index.html', import.meta.url))];
  if (path === '/scores' && request.method === 'POST') return [200, 'text/plain', enter(await bodyOf(request))];
  if (path === '/scores') return [200, 'application/json', JSON.stringify(ranked().slice(0, SHOWN))];
  const script = /^\/embed\/[\w-]+\.js$/.test(path) && new URL(import.meta.resolve(`overscan${path}`));
  if (script && existsSync(script)) return [200, 'text/javascript', readFileSync(script)];
  return [404, 'text/plain', 'Not found.'];
}

const server = createServer(async (request, response) => {
  const [status, type, content] = await answer(request).catch((error) => [400, 'text/plain', error.message]);
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(content);
});

server.listen(Number(process.argv[2] ?? 8090), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
