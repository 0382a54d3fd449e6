export type Content = string | Uint8Array;

export type Resource = { make: () => Content | Promise<Content> } | { file: string };
