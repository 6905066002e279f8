// npm runs this to pack or link the package, or to install it from git. It also runs it after `npm ci` in a checkout,
// and for `npx overscan` there, where a build would only cost time.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';

const { npm_command: command, npm_config_global: isGlobal, npm_config_local_prefix: project = '.' } = process.env;
const isInCheckout = relative(project, '.') === '' && isGlobal !== 'true';

if (!isInCheckout || ['pack', 'publish', 'link'].includes(command)) {
  // The outer command's options are not for these, and its standard output may be JSON.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false', npm_config_json: 'false' };
  const options = { env, shell: true, stdio: ['ignore', 2, 2] };
  process.exitCode = spawnSync('npm run --silent setup && npm run --silent build', options).status ?? 1;
}
