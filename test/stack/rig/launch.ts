// Installs the programs while there is a network, then runs vitest where there is none. Arguments go to vitest.
import { join } from 'node:path';
import { installPrograms, ROOT } from '../../rig/programs.ts';
import { obstacle, runInNamespace } from './namespace.ts';

const reason = obstacle();
if (reason) {
  process.stderr.write(`Skipping all stack tests: ${reason}.\n`);
  process.exit(process.env.CI === 'true' ? 1 : 0);
}

installPrograms(['etcd', 'kube-apiserver', 'kubectl', 'oauth2-proxy', 'traefik', 'prometheus', 'ray']);
// Ctrl-C reaches vitest too. Outliving it lets this process remove the temporary files.
process.on('SIGINT', () => {});
const vitest = [join(ROOT, 'node_modules/.bin/vitest'), 'run', '--project=stack', ...process.argv.slice(2)];
process.exit(runInNamespace(vitest, 'inherit').status ?? 1);
