// Without a container engine: the Dockerfile's last stage is laid out in a folder, and run from there.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { rayCluster } from '../fixtures.ts';
import { toDocuments, withObjects } from '../rig/cli.ts';
import { writeFiles } from '../rig/files.ts';
import { lacks, program, ROOT } from '../rig/programs.ts';
import { PLATFORM } from './examples.ts';

const STAGE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8')
  .split(/^FROM /m)
  .at(-1);
const [uid, gid] = /^USER (\d+):(\d+)$/m.exec(STAGE).slice(1).map(Number);
const MANIFEST = toDocuments(rayCluster());
const APPS = {
  folder: { 'ray.yaml': MANIFEST },
  chart: { 'Chart.yaml': { apiVersion: 'v2', name: 'ray', version: '1.0.0' }, 'templates/ray.yaml': MANIFEST },
  kustomization: { 'kustomization.yaml': { resources: ['ray.yaml'] }, 'ray.yaml': MANIFEST },
};

describe.skipIf(lacks('helm', 'kustomize'))('the image, as a user who can write only to /tmp', () => {
  let root;
  let plugin;

  beforeAll(() => {
    // The rig's folders are closed to other users.
    root = mkdtempSync(join(tmpdir(), 'argocd-ray-image-'));
    const copy = (from, to) => cpSync(realpathSync(from), join(root, to), { recursive: true });
    copy(process.execPath, '/usr/local/bin/node');
    for (const [, stage, from, to] of STAGE.matchAll(/^COPY --from=(\w+) (\S+) (\S+)$/gm)) {
      copy(stage === 'build' ? from.replace('/src', ROOT) : program(basename(from)), to);
    }
    for (const [, target, link] of STAGE.matchAll(/ln -s (\S+) (\S+)/g))
      symlinkSync(join(root, target), join(root, link));
    copy(PLATFORM, '/etc/argocd-ray/platform.yaml');
    for (const [name, files] of Object.entries(APPS)) writeFiles(join(root, 'apps', name), files);
    execFileSync('chmod', ['-R', 'a+rX,a-w', root]);
    execFileSync('chmod', ['u+w', root]);
    mkdirSync(join(root, 'tmp'));
    execFileSync('chmod', ['1777', join(root, 'tmp')]);
    plugin = parse(readFileSync(join(root, '/home/argocd/cmp-server/config/plugin.yaml'), 'utf8')).spec;
  });
  afterAll(() => {
    execFileSync('chmod', ['-R', 'u+w', root]);
    rmSync(root, { recursive: true });
  });

  const run = ([command, ...args], app = 'folder') =>
    spawnSync(command, args, {
      // Only root can become the image's user; anyone else is kept out by the files' modes.
      ...(process.getuid() === 0 && { uid, gid }),
      cwd: join(root, 'apps', app),
      encoding: 'utf8',
      env: {
        PATH: join(root, '/usr/local/bin'),
        // Some builds of Node keep their code in a library beside the program.
        LD_LIBRARY_PATH: join(realpathSync(process.execPath), '../../lib'),
        HOME: join(root, /^ENV HOME=(\S+)$/m.exec(STAGE)[1]),
        TMPDIR: join(root, 'tmp'),
        ARGOCD_RAY_CONFIG: join(root, '/etc/argocd-ray/platform.yaml'),
        ARGOCD_APP_NAME: 'app',
        ARGOCD_APP_NAMESPACE: 'ml',
      },
    });

  it("has Argo CD's user, whose home is read-only", () => {
    expect(uid).toBe(999);
    expect(run(['node', '--eval', 'fs.writeFileSync(os.homedir() + "/x", "")']).stderr).toContain('EACCES');
  });

  it.each(Object.keys(APPS))("renders a %s with plugin.yaml's command", (app) => {
    const { status, stderr, get } = withObjects(run(plugin.generate.command, app));
    expect(status, stderr).toBe(0);
    expect(get('Ingress')).toBeDefined();
  });

  it('announces parameters, and runs the health checks', () => {
    expect(JSON.parse(run(plugin.parameters.dynamic.command).stdout)).not.toHaveLength(0);
    expect(run(['argocd-ray', 'health', 'ray.yaml']).stdout).toContain('Progressing');
  });
});
