// Which files a render may read, found without running or even parsing anything. It errs towards more.
import { posix } from 'node:path';
import type { Settings } from '../../../workload/settings.ts';
import { parentOf, ROOT, type Snapshot, withParents } from './snapshot.ts';

export interface Reach {
  /** A change at or below any of these may change the render. */
  readonly paths: readonly string[];
  /** Folders whose files are this app's, and so are no app by themselves. */
  readonly folders: readonly string[];
  /** The same, with the folders below them. */
  readonly trees: readonly string[];
  readonly inflatesCharts: boolean;
}

const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export const inFolder = (folder: string, file: string): string => (folder === ROOT ? file : `${folder}/${file}`);

export const kustomizationOf = ({ files }: Snapshot, folder: string): string | undefined =>
  KUSTOMIZATIONS.map((name) => inFolder(folder, name)).find((file) => files.has(file));

export const isChart = ({ files }: Snapshot, folder: string): boolean => files.has(inFolder(folder, 'Chart.yaml'));

export const resolvePath = (folder: string, path: string): string =>
  posix.join(path.startsWith('/') ? ROOT : folder, path).replace(/(?<=.)\/$/, '');

/** All that could be a path: words, quoted texts, and the rests of lines, since a name may have spaces. */
const PATH_PATTERNS = [
  /([^\s"',=[\]{}]+)/g,
  /["']([^"'\n]+)["']/g,
  /(?:^ *-|:) +([^"'\n]+?)(?: +#.*| *)$/gm,
  /[[,] *([^"'\n,[\]]+?) *(?=[,\]])/g,
];

const mentionsIn = (text: string): Set<string> =>
  new Set(PATH_PATTERNS.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, path = '']) => path)));

export function reachOf(snapshot: Snapshot, folder: string, { source, helm, kustomize }: Settings): Reach {
  const [paths, folders, trees] = [new Set([folder]), new Set([folder]), new Set<string>()];
  const visited = new Set<string>();
  let inflatesCharts = false;

  function follow(path: string): void {
    paths.add(path);
    if (snapshot.files.has(path)) folders.add(parentOf(path));
    if (!snapshot.folders.has(path) || visited.has(path)) return;
    visited.add(path);
    folders.add(path);
    const kustomization = kustomizationOf(snapshot, path);
    if (kustomization) followKustomization(path, snapshot.text(kustomization)?.text ?? '');
    else if (isChart(snapshot, path)) followChart(path);
  }

  function followKustomization(from: string, text: string): void {
    if (/helmCharts|helmChartInflationGenerator/.test(text)) {
      inflatesCharts = true;
      trees.add(inFolder(from, 'charts'));
    }
    // An escape can hide a path, and a chart's home and dependencies can be named in other files.
    if (inflatesCharts || kustomize.enableHelm || /\\[\nxuU/]/.test(text)) paths.add(ROOT);
    for (const mention of mentionsIn(text)) {
      const path =
        mention.includes('.') && !mention.startsWith('/')
          ? resolvePath(from, mention)
          : inFolder(from, mention.replace(/\/+$/, ''));
      if (mention.includes('..') || snapshot.files.has(path) || snapshot.folders.has(path)) follow(path);
    }
  }

  function followChart(from: string): void {
    trees.add(from);
    const text = ['Chart.yaml', 'requirements.yaml']
      .map((name) => snapshot.text(inFolder(from, name))?.text)
      .join('\n');
    for (const [, path = ''] of text.matchAll(/file:\/\/([^"'\n,}#]+)/g)) follow(resolvePath(from, path.trim()));
  }

  follow(folder);
  if (source.type === 'helm') followChart(folder);
  if (source.recurse) trees.add(folder);
  for (const file of [...helm.valueFiles, ...Object.values(helm.setFile), ...kustomize.components]) {
    if (/[$*?[{]/.test(file)) paths.add(ROOT);
    else follow(resolvePath(folder, file));
  }

  const linked = snapshot.links.size > 0 ? withParents(snapshot.links) : undefined;
  const meetsLink =
    linked &&
    ([...paths].some((path) => linked.has(path)) || [...withParents(paths)].some((path) => snapshot.links.has(path)));
  return { paths: meetsLink ? [ROOT, ...paths] : [...paths], folders: [...folders], trees: [...trees], inflatesCharts };
}
