/** Loads a user's module. In the built command, which is a script, the launcher's own takes its place. */
export const importModule = (url: string): Promise<{ default?: unknown }> => import(url);
