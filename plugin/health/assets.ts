// The files that the build puts beside the bundles.
import type { RayKind } from '../../workload/workload.ts';

export const WASM_FILE = 'liblua5.1.wasm';
export const scriptFile = (kind: RayKind): string => `${kind}.lua`;
