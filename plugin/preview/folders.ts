// Apps that no Application tells of: charts, kustomizations and folders of manifests that are part of no other app.
import { APP_CONFIG_FILE } from '../settings/config-files.ts';
import { isManifestFile } from './repository/discover.ts';
import { inFolder, isChart, kustomizationOf, type Reach } from './repository/reach.ts';
import { parentOf, type Snapshot, withParents } from './repository/snapshot.ts';

const LOOKS_LIKE_MANIFEST = /^[\s{]*["']?apiVersion["']?\s*:|[{,]\s*"apiVersion"\s*:/m;

export function isPartOf(reaches: readonly Reach[]): (folder: string) => boolean {
  const [folders, trees] = [
    new Set(reaches.flatMap((each) => each.folders)),
    new Set(reaches.flatMap((each) => each.trees)),
  ];
  return (folder) =>
    folders.has(folder) || (trees.size > 0 && [...withParents([folder])].some((path) => trees.has(path)));
}

/** `files` are the ones to look into for manifests; charts and kustomizations are known by their names. */
export function appFolders(
  snapshot: Snapshot,
  files: Iterable<string>,
  isWanted: (folder: string) => boolean,
): string[] {
  const isVisible = (folder: string): boolean => !/(^|\/)\.[^/]/.test(folder) && isWanted(folder);
  const marked = [...snapshot.folders].filter(isVisible).filter((folder) => {
    const kustomization = kustomizationOf(snapshot, folder);
    if (kustomization) return !/kind["']?:\s*["']?Component/.test(snapshot.text(kustomization)?.text ?? '');
    return isChart(snapshot, folder) || snapshot.files.has(inFolder(folder, APP_CONFIG_FILE));
  });
  const plain = [...files]
    .filter((file) => isManifestFile(file) && isVisible(parentOf(file)) && !kustomizationOf(snapshot, parentOf(file)))
    .filter((file) => snapshot.links.has(file) || LOOKS_LIKE_MANIFEST.test(snapshot.text(file)?.text ?? ''));
  return [...new Set([...marked, ...plain.map(parentOf)])];
}
