export interface Concern {
  readonly code: string;
  readonly blocks: boolean;
  readonly subject?: string;
  readonly message: string;
}
