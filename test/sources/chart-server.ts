// A chart repository over HTTP and an OCI registry over HTTPS, on loopback, for a folder of packaged charts.
// It runs as a process of its own, because tests block while they wait for the command line.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folder, writeFiles } from '../rig/files.ts';
import { selfSigned } from '../rig/issuer.ts';
import { eventually, start } from '../rig/processes.ts';
import { program } from '../rig/programs.ts';

async function serve(require) {
  const { existsSync, readFileSync } = require('node:fs');
  const { once } = require('node:events');
  const blobs = new Map();
  const describe = (mediaType, content) => {
    const digest = `sha256:${require('node:crypto').createHash('sha256').update(content).digest('hex')}`;
    blobs.set(digest, { mediaType, digest, content });
    return { mediaType, digest, size: Buffer.byteLength(content) };
  };
  const manifestOf = (name, version) => {
    const config = describe('application/vnd.cncf.helm.config.v1+json', JSON.stringify({ name, version }));
    const layer = describe(
      'application/vnd.cncf.helm.chart.content.v1.tar+gzip',
      readFileSync(`${name}-${version}.tgz`),
    );
    const manifest = JSON.stringify({ schemaVersion: 2, config, layers: [layer] });
    return describe('application/vnd.oci.image.manifest.v1+json', manifest).digest;
  };
  const registry = require('node:https').createServer(
    { key: readFileSync('key'), cert: readFileSync('cert') },
    ({ url }, response) => {
      const [name, , reference] = url.split('/').slice(-3);
      const blob = blobs.get(existsSync(`${name}-${reference}.tgz`) ? manifestOf(name, reference) : reference);
      if (!blob) return response.writeHead(404).end();
      const { mediaType, digest, content } = blob;
      const headers = {
        'content-type': mediaType,
        'content-length': Buffer.byteLength(content),
        'docker-content-digest': digest,
      };
      response.writeHead(200, headers).end(content);
    },
  );
  const repository = require('node:http').createServer(({ url }, response) => {
    if (url.startsWith('/hangs/')) return;
    if (existsSync(`.${url}`)) response.end(readFileSync(`.${url}`));
    else response.writeHead(404).end();
  });
  const servers = [repository, registry];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  console.log(JSON.stringify(servers.map((server) => server.address().port)));
}

export async function startChartServer(charts, files = {}) {
  const home = folder();
  const helm = (...args) => execFileSync(program('helm'), args, { cwd: home, env: { HOME: folder() } });
  for (const chart of charts) helm('package', folder(chart));
  helm('repo', 'index', '.');
  writeFiles(home, { ...files, ...selfSigned('IP:127.0.0.1') });
  const server = start(process.execPath, ['--eval', `(${serve})(require)`], { cwd: home });
  const [http, https] = await eventually(() => JSON.parse(server.output()));
  return {
    url: `http://127.0.0.1:${http}`,
    registry: `127.0.0.1:${https}/charts`,
    ca: join(home, 'cert'),
    stop: () => server.stop(),
  };
}
